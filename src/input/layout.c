/* Numbers into games, by the layout, the counts and the bounds. */
#include "layout.h"

#include <stdlib.h>

static Place game_place(const Reader *reader) {
    return (Place){reader->source.place.file, reader->game.line, 1};
}

void layout_begin(Reader *reader, uint64_t line) {
    if (!reader->game.line)
        reader->game.line = line;
}

/* With no layout, one row or one column is a game, but not both. */
static uint64_t most_without_layout(const Reader *reader) {
    const Draft *draft = &reader->draft;
    if (reader->format.layout != LAYOUT_UNSTATED || draft->list == OPEN_LIST || draft->earlier == 0)
        return UINT64_MAX;
    return draft->is_wide ? 0 : draft->earlier + 1;
}

static bool is_contest_over(const Reader *reader) {
    return reader->format.layout == LAYOUT_CONTEST && reader->games == reader->stated_games.value;
}

/* make_room tells the reason for each of these limits. */
uint64_t layout_limit(const Reader *reader) {
    const Format *format = &reader->format;
    if (reader->draft.list == CLOSED_LIST || reader->games == format->bounds.count ||
        is_contest_over(reader))
        return 0;
    if (format->pairs)
        return 2;
    uint64_t limit = least(format->bounds.length, format->bounds.sum - reader->piles);
    if (format->kept == MOST_HELD)
        limit = least(limit, reader->capacity);
    if (has_counts(format->layout))
        return reader->draft.is_counted ? least(limit, reader->stated_length.value) : 0;
    return least(limit, least(reader->draft.earlier + reader->widest, most_without_layout(reader)));
}

static void check_bound(Place place, uint64_t value, const char *option, uint64_t bound) {
    if (value > bound)
        fail_at(place, "this makes a %s of %" PRIu64 ", above --%s %" PRIu64 "; change either",
                option, value, option, bound);
}

/* Fails unless the file may have so many games, the last of this length. The sum must not wrap. */
static void check_sizes(const Reader *reader, Place place, uint64_t games, uint64_t length) {
    const Bounds *bounds = &reader->format.bounds;
    check_bound(place, games, "count", bounds->count);
    check_bound(place, length, "length", bounds->length);
    check_bound(place, reader->piles + least(length, ~reader->piles), "sum", bounds->sum);
}

static void settle_budgets(Reader *reader) {
    const char *names = reader->draft.names;
    uint64_t *budgets = reader->game.numbers;
    const char *advice = reader->format.layout == LAYOUT_LINES ? ", or use --contest or --one" : "";
    if (reader->game.count < 2)
        fail_at(game_place(reader), "a game is two budgets; give both%s",
                reader->format.columns ? " in --columns" : advice);
    if (names[0] == names[1] ? names[0] != 0 : !names[0] || !names[1])
        fail_at(game_place(reader), "a budget's name is missing or repeated; write a=7 b=6");
    if (names[0] == 'b')
        memcpy(budgets, (uint64_t[]){budgets[1], budgets[0]}, 2 * sizeof *budgets);
}

/* A table tells that "2,500" is one pile, unless such cells also hold lists. */
static void check_commas(Reader *reader) {
    const Draft *draft = &reader->draft;
    if (draft->may_be_one_number && !reader->table)
        fail_at(game_place(reader),
                "this may be one number with thousands commas; remove them, or use --one");
    reader->has_grouped_pile |= draft->may_be_list && reader->game.count == 1 &&
                                draft->list == NO_LIST && !draft->is_counted;
    if (reader->has_grouped_pile && (!reader->has_rows || reader->has_comma_list))
        fail_at(game_place(reader),
                "'%s' may be one pile or a list; remove its commas, or put [ ] inside its quotes",
                reader->commas.text);
}

void layout_deliver(Reader *reader) {
    reader->receive(reader->context, &reader->game);
    reader->games++;
    reader->piles += reader->game.count;
    reader->game = (Game){.numbers = reader->game.numbers};
}

__attribute__((noinline)) static void finish_game(Reader *reader) {
    if (reader->format.claims && !reader->draft.has_claim)
        fail_at(game_place(reader), "this game has no winner after it; add one");
    (reader->format.pairs ? settle_budgets : check_commas)(reader);
    if (!reader->draft.is_answered)
        layout_deliver(reader);
    reader->game.line = 0;
    reader->draft = (Draft){0};
}

bool layout_is_counted_out(const Reader *reader) {
    if (reader->format.pairs)
        return reader->format.layout == LAYOUT_CONTEST && reader->game.count == 2;
    return reader->draft.is_counted && reader->game.count == reader->stated_length.value;
}

/* A counted game's last number may yet be the 1 of 1,000, so it ends only at what follows. */
static void finish_if_counted_out(Reader *reader) {
    if (layout_is_counted_out(reader) && reader->draft.list != OPEN_LIST)
        finish_game(reader);
}

static bool needs_count_of_games(const Reader *reader) {
    return reader->format.layout == LAYOUT_CONTEST && !reader->stated_games.place.line;
}

bool layout_needs_count(const Reader *reader) {
    return needs_count_of_games(reader) || (has_counts(reader->format.layout) &&
                                            !reader->format.pairs && !reader->draft.is_counted);
}

static void check_contest_goes_on(const Reader *reader, Slice text) {
    if (is_contest_over(reader))
        refuse(reader, text, "follows the last game: too many numbers; correct the counts");
}

/* Returns whether the number was a count. */
static bool take_count(Reader *reader, Slice text, uint64_t value) {
    finish_if_counted_out(reader);
    const Count count = {value, source_place(&reader->source, text.bytes)};
    if (needs_count_of_games(reader)) {
        check_sizes(reader, count.place, value, 0);
        reader->stated_games = count;
        reader->game.line = 0;
        return true;
    }
    check_contest_goes_on(reader, text);
    layout_begin(reader, count.place.line);
    if (!layout_needs_count(reader))
        return false;
    check_sizes(reader, count.place, reader->games + 1, value);
    reader->stated_length = count;
    reader->draft.is_counted = true;
    return true;
}

_Noreturn static void refuse_list_length(const Reader *reader) {
    fail_at(game_place(reader), "this list does not have %" PRIu64 " piles; correct the count",
            reader->stated_length.value);
}

static void grow(Reader *reader, Place place) {
    reader->capacity = (size_t)least(2 * reader->capacity, MOST_HELD);
    const bool is_full = reader->game.count == MOST_HELD;
    uint64_t *numbers =
        is_full ? NULL : realloc(reader->game.numbers, reader->capacity * sizeof *numbers);
    if (!numbers)
        fail_at(place, "%s; use --method stream, without --explain or --json",
                is_full ? "too many piles: at most 100,000,000 are held" : "out of memory");
    reader->game.numbers = numbers;
}

/* The game is at its limit. This fails for the reason, unless only memory was short. */
static void make_room(Reader *reader, Slice text) {
    const uint64_t count = reader->game.count;
    const Place place = source_place(&reader->source, text.bytes);
    if (reader->draft.list == CLOSED_LIST)
        refuse(reader, text, "is outside the list; move it inside, or use --lines");
    if (reader->format.pairs && count == 2)
        refuse(reader, text, "is a third number, but a game is two budgets; %s",
               reader->draft.earlier > 0 ? "leave out --one"
                                         : "give only those, with no thousands commas");
    if (layout_is_counted_out(reader))
        refuse_list_length(reader);
    if (count - reader->draft.earlier == reader->widest)
        refuse(
            reader, text,
            "is a cell more than the header has; remove any thousands comma, or name its column");
    if (count >= most_without_layout(reader))
        refuse(reader, text,
               "makes several rows and columns; use --lines (a game a line), --one (one game), "
               "--counted (each game after its count), --contest (after a count of games too) or "
               "--columns");
    check_sizes(reader, place, reader->games + 1, count + 1);
    grow(reader, place);
}

void layout_number(Reader *reader, Slice text, uint64_t value) {
    const Bounds *bounds = &reader->format.bounds;
    if (has_counts(reader->format.layout) && take_count(reader, text, value))
        return;
    if (reader->game.count >= layout_limit(reader))
        make_room(reader, text);
    if (value < bounds->min)
        refuse(reader, text, "is below --min %" PRIu64 "; change either", bounds->min);
    if (value > bounds->max)
        refuse(reader, text, "is above --max %" PRIu64 "; change either", bounds->max);
    /* "2,500" could as well be two piles, but "2,050" could not. */
    if (text.bytes[0] == '"' && slice_has(text, ',') && !slice_contains(text, ",0")) {
        reader->draft.may_be_list = true;
        reader->commas = quote(text);
    }
    game_add(&reader->game, reader->capacity, value);
}

void layout_open_list(Reader *reader, Slice text) {
    finish_if_counted_out(reader);
    layout_begin(reader, reader->source.place.line);
    /* A game with a count of 0 is answered at once, so the [] of "0 []" comes after it. */
    if (reader->stated_length.place.line && reader->stated_length.value == 0) {
        reader->stated_length.place.line = 0;
        reader->draft = (Draft){.is_counted = true, .is_answered = true, .list = OPEN_LIST};
        return;
    }
    if (layout_needs_count(reader))
        refuse(reader, text, "stands where a count is due; write one");
    check_contest_goes_on(reader, text);
    check_sizes(reader, game_place(reader), reader->games + 1, 0);
    if (reader->draft.list != NO_LIST)
        refuse(reader, text, "opens a second list; give each a line of a file, and use --lines");
    if (reader->game.count > 0)
        refuse(reader, text,
               "follows a number outside the list; move that inside, or use --lines or --counted");
    reader->draft.list = OPEN_LIST;
}

void layout_close_list(Reader *reader) {
    if (reader->draft.is_counted && !layout_is_counted_out(reader))
        refuse_list_length(reader);
    reader->draft.list = CLOSED_LIST;
    reader->draft.closer = 0;
}

void layout_claim(Reader *reader, Slice field) {
    if (reader->game.count == 0 && reader->draft.list == NO_LIST)
        refuse(reader, field, "has no game before it; write one");
    if (!find_player(&reader->format, field, &reader->game.claim))
        refuse(reader, field, "names no player; write the winner as %s or %s, or use --names",
               quote(reader->format.names[0]).text, quote(reader->format.names[1]).text);
    reader->draft.has_claim = true;
}

void layout_end_line(Reader *reader) {
    Draft *draft = &reader->draft;
    if (reader->format.layout == LAYOUT_LINES && reader->game.line)
        finish_game(reader);
    finish_if_counted_out(reader);
    draft->is_wide |= reader->game.count > draft->earlier + 1 && draft->list == NO_LIST;
    draft->earlier = reader->game.count;
}

void layout_end_input(Reader *reader) {
    const Count *games = &reader->stated_games;
    if (reader->draft.is_counted)
        fail_at(reader->stated_length.place,
                "too few numbers: the input ends after %" PRIu64
                " of these piles; correct the count",
                reader->game.count);
    if (reader->game.line)
        finish_game(reader);
    if (reader->games < games->value)
        fail_at(source_here(&reader->source),
                "too few numbers: the input ends after %" PRIu64 " of %" PRIu64
                " games; correct the count on line %" PRIu64,
                reader->games, games->value, games->place.line);
    if (reader->games == 0)
        fail_at(source_here(&reader->source), "no game in the input; give one");
}
