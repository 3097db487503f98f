/* How large a game and a file may become: by the layout, the counts and the bounds. */
#include "layout.h"

void check_sizes(const Progress *progress, Place place, uint64_t games, uint64_t length) {
    const Bounds *bounds = &progress->format.bounds;
    if (games > bounds->count)
        fail_at(place,
                "this gives the file %" PRIu64 " games, which is more than --count %" PRIu64
                " allows; remove some games",
                games, bounds->count);
    if (length > bounds->length)
        fail_at(place,
                "this gives the game %" PRIu64 " pile%s, which is more than --length %" PRIu64
                " allows; shorten the game",
                length, plural(length), bounds->length);
    /* A count may be so large that the sum would wrap. */
    const uint64_t sum = progress->piles + min_of(length, UINT64_MAX - progress->piles);
    if (sum > bounds->sum)
        fail_at(place,
                "this gives the file %" PRIu64 " pile%s in all, which is more than --sum %" PRIu64
                " allows; remove some piles",
                sum, plural(sum), bounds->sum);
}

void refuse_value(const Progress *progress, Slice number, uint64_t value) {
    const Bounds *bounds = &progress->format.bounds;
    number = trim(number);
    if (value < bounds->min)
        refuse(progress->source, number, "is below --min %" PRIu64 "; write at least that",
               bounds->min);
    refuse(progress->source, number, "is above --max %" PRIu64 "; write at most that", bounds->max);
}

void refuse_list_length(const Progress *progress) {
    const uint64_t count = progress->stated_length.value;
    fail_at(game_place(progress),
            "this list does not have %" PRIu64 " pile%s, as its count says; correct one of them",
            count, plural(count));
}

static const char *advice_for_third_number(const Progress *progress) {
    const Format *format = &progress->format;
    if (format->layout == LAYOUT_ONE && !format->operands && progress->lines > 0)
        return "for a game on each line, leave out --one";
    if (format->columns.count > (format->claims ? 3U : 2U))
        return "name only two columns of budgets in --columns";
    return "give only those two, with no thousands commas";
}

const char *advice_to_use_lines(const Format *format) {
    if (format->layout == LAYOUT_UNSTATED)
        return ", and use --lines";
    return format->layout == LAYOUT_ONE && !format->operands ? ", and leave out --one" : "";
}

void refuse_number(const Progress *progress, Slice number) {
    const Source *source = progress->source;
    const Format *format = &progress->format;
    const uint64_t count = progress->game.count;
    if (format->pairs && count == 2)
        refuse(source, number, "is a third number, but a game is two budgets; %s",
               advice_for_third_number(progress));
    if (progress->draft.is_counted)
        refuse_list_length(progress);
    if (progress->draft.list != CLOSED_LIST)
        check_sizes(progress, source_place(source, number.bytes), progress->games + 1, count + 1);
    refuse(source, number,
           "is outside the list before it; move it inside, or give its game a line of a file%s",
           advice_to_use_lines(format));
}

OUT_OF_LINE uint64_t *grow_game(Progress *progress, Slice number) {
    const Place place = source_place(progress->source, number.bytes);
    if (progress->capacity == MAX_HELD)
        fail_at(place,
                "this game has too many piles for %s, which holds at most 100,000,000; for the "
                "winner alone, --method stream has no limit",
                progress->format.keeper);
    const size_t capacity = (size_t)min_of(2 * progress->capacity, MAX_HELD);
    uint64_t *numbers = try_resize(progress->game.numbers, capacity * sizeof *numbers);
    if (!numbers)
        fail_at(place,
                "out of memory, as %s holds all of a game; for the winner alone, --method stream "
                "holds none",
                progress->format.keeper);
    progress->game.numbers = numbers;
    progress->capacity = capacity;
    return numbers;
}
