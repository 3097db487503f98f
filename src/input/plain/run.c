#include "run.h"

#include "input/rules/number.h"

void run_add_unconverted(Game *game, Run run, Gap gap) {
    const size_t step = 1U + gap.length;
    stonegame_piles_stream stream = game->stream;
    if (!stream.larger)
        stream.ones += run.ones;
    /* For the winner, any pile of several digits is as good as 10, and none counts after it. */
    for (const char *at = run.start + run.ones * step; at < run.end && !stream.larger; at += step)
        stonegame_piles_add(&stream, is_digit(at[1]) ? 10 : (uint64_t)(*at - '0'));
    game->stream = stream;
    game->count += run.count;
}

static const char *digits_before(const char *end) {
    while (is_digit(end[-1]))
        end--;
    return end;
}

static bool is_line_end(Gap gap) {
    return gap.last == '\n';
}

/* The cursor is at the gap before the run, and the game may take `room` more piles. */
static void take_plain_run(const Plan *plan, Text *text, Tally *tally, Gap gap, uint64_t room) {
    const char *start = text->at + gap.length;
    uint64_t values[MOST_VALUES];
    const bool converts = plan->needs_values;
    Run run = converts ? scan_values(start, gap, least(room, MOST_VALUES), values)
                       : scan_run(start, gap, room);
    if (run.count < 2)
        return;
    /* The rules are left the last number, since that may go on: in the next read, or as 5.0. */
    run.end = digits_before(run.end) - gap.length;
    run.count--;
    run.ones = least(run.ones, run.count);
    if (!converts)
        run_add_unconverted(&tally->game, run, gap);
    else if (!tally_try(tally, values, (size_t)run.count))
        return;
    if (is_line_end(gap))
        text_skip_lines(text, (size_t)(digits_before(run.end) - text->at), run.count);
    text_skip(text, (size_t)(run.end - text->at));
}

/* A column in another spelling, such as NumPy's 1.5e+03, needs only the rules for a number. The
 * cursor is at a line's end, before and after. The last pile that there is room for is left to the
 * rules, which end the game. */
static void take_spelled_column(Text *text, Tally *tally, uint64_t room) {
    for (; room > 1; room--) {
        const char *start = text->at + scan_line_end(text->at).length;
        Stops stops = scan_cell_stops(start, ' ');
        const char *end = scan_next_stop(&stops);
        const Slice field = slice_between(start, end);
        uint64_t pile = 0;
        if (scan_line_end(end).length == 0 || number_read(field, &pile) != FAULT_NONE ||
            !tally_try(tally, &pile, 1))
            return;
        text->at = end;
        text->place = (Place){text->place.line + 1, field.length + 1};
    }
}

static bool is_same_gap(Gap one, Gap other) {
    return one.first == other.first && one.last == other.last && one.length == other.length;
}

static bool is_plain_number(Slice text) {
    uint64_t value = 0;
    return scan_is_digits(text) && scan_convert(text, &value);
}

Gap run_take(const Plan *plan, Text *text, const Token *number, Gap before, Builder *builder) {
    Tally *tally = &builder->tally;
    const Counts *counts = &builder->counts;
    const Gap gap = ends_line(*text->at) ? scan_line_end(text->at) : scan_separator(text->at);
    if (gap.length == 0 || !is_digit(text->at[gap.length]))
        return (Gap){0};
    /* Once the rules have passed a gap and a plain number, more of the same would tell them nothing
     * new, unless these are groups of digits as in 1,200,300. The rules must also read the first
     * GAME_HEAD piles, which they store. */
    if (!is_same_gap(gap, before) || number->groups > 1 || tally->game.count < GAME_HEAD)
        return gap;
    const uint64_t room = counts->in_game ? counts->length - tally->game.count : UINT64_MAX;
    if (is_plain_number(number->text))
        take_plain_run(plan, text, tally, gap, room);
    else if (is_line_end(gap))
        take_spelled_column(text, tally, room);
    return gap;
}
