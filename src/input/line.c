/* A line is a loop of a gap and then a token. Digits before a separator are the first branch. */
#include "line.h"

#include "number.h"
#include "run.h"
#include "token.h"

/* A mask of the start of a line. With it, the second budget need not wait for the first. */
typedef struct {
    const char *at;
    uint64_t non_digits; /* among 32 bytes; or 0, where no mask is made */
} Start;

INLINED size_t count_digits_by(Start start, const char *at) {
    const uint64_t others = at - start.at < 2 * VECTOR ? start.non_digits >> (at - start.at) : 0;
    return LIKELY(others != 0) ? lowest_bit(others) : count_digits(at);
}

/* If a plain number follows the gap, this takes it, or the run that it starts, and sets `end`. */
INLINED bool take_number(Progress *progress, bool pairs, Facts *facts, Gap gap, Start start,
                         const char **end) {
    const char *at = slice_end(gap.text);
    if (!is_in(*at, progress->number_starts))
        return false;
    const Slice number = {at, count_digits_by(start, at)};
    uint64_t value = 0;
    if (UNLIKELY(!is_in(*slice_end(number), NUMBER_ENDS) || !read_plain_number(number, &value)))
        return false;
    const bool may_run = !pairs && (*facts & AFTER_NUMBER) && gap.text.length <= LONGEST_RUN_GAP;
    *facts = check_gap(progress, *facts, gap, number, number.length) | AFTER_NUMBER;
    *end = may_run ? run_along_line(progress, gap.text, at) : at;
    if (*end == at) {
        layout_number(progress, pairs, number, value);
        *end = slice_end(number);
    }
    return true;
}

/* The same for a claim with no quotes. A name may hold what would end a field, as P(1) does. */
INLINED bool take_bare_claim(Progress *progress, Facts facts, Gap gap, const char **end) {
    Slice name;
    stonegame_player player = STONEGAME_FIRST;
    if (is_in(*slice_end(gap.text), HASH | SLASH) ||
        !match_name(&progress->players, slice_end(gap.text), &name, &player) ||
        !take_claim(progress, facts, gap, name, player))
        return false;
    *end = slice_end(name);
    return true;
}

/* Reads from `at` to the line's comment or its end, and returns the gap before that. */
INLINED Slice read_tokens(Progress *progress, bool pairs, Facts *facts, const char *at) {
    Source *source = progress->source;
    /* The usual first steps are written out, as in those the compiler knows the facts, and so drops
     * most tests of them. */
    const Start start = {at, pairs ? scan_non_digits(at, 2 * VECTOR) : 0};
    const bool has_first = take_number(progress, pairs, facts, find_gap(at), start, &at);
    if (has_first && take_number(progress, pairs, facts, find_gap(at), start, &at)) {
        if (progress->format.claims)
            take_bare_claim(progress, *facts, find_gap(at), &at);
        if (is_in(*at, LINE_ENDS))
            return (Slice){at, 0};
    }
    for (;;) {
        const Gap gap = find_gap(at);
        if (take_number(progress, pairs, facts, gap, (Start){at, 0}, &at))
            continue;
        at = slice_end(gap.text);
        if (is_in(*at, LINE_ENDS)) {
            if (UNLIKELY(*facts & IN_QUOTES))
                fail_at(source_place(source, at),
                        "this game's quote is not closed; close it after the game");
            return gap.text;
        }
        if (UNLIKELY(at >= source->lines_end) && source->end - at <= FIELD_REACH) {
            /* The line comes in pieces, and one may end in this gap or token. */
            source_move(source, gap.text.bytes);
            source_fill(source, 2 * gap.text.length + FIELD_REACH);
            at = source->at;
        } else if (!progress->format.claims || !take_bare_claim(progress, *facts, gap, &at)) {
            Token token = {progress, *facts, gap,
                           slice_head(slice_between(at, source->end), FIELD_REACH)};
            at = take_token(&token);
            *facts = token.facts;
            if (token.facts & AT_COMMENT)
                return gap.text;
        }
    }
}

/* Only this copy of the loop serves for both games. */
OUT_OF_LINE static Facts read_from(Progress *progress, Facts facts, const char **cursor) {
    *cursor = slice_end(read_tokens(progress, progress->format.pairs, &facts, *cursor));
    return facts;
}

bool read_line(Progress *progress, const char **end) {
    *end = progress->source->at;
    return (read_from(progress, 0, end) & HAS_VALUE) != 0;
}

INLINED void read_lines_of(Progress *progress, bool pairs, Classes starts) {
    Source *source = progress->source;
    do {
        Facts facts = 0;
        const Slice last_gap = read_tokens(progress, pairs, &facts, source->at);
        if (LIKELY(facts & HAS_VALUE))
            layout_end_line(progress, pairs, source->place.line);
        if (UNLIKELY(facts & AT_COMMENT))
            source_pass_line(source, slice_end(last_gap));
        else
            source_next_line(source, slice_end(last_gap));
        /* A lone pile that ends no game may be one of a column. */
        if (!pairs && facts == (HAS_VALUE | AFTER_NUMBER) && progress->game.count > 0)
            run_down_column(progress, slice_between(last_gap.bytes, source->at));
    } while (starts_line_in(source, starts));
}

/* The compiler makes a copy of the loop for each game. */
void read_lines(Progress *progress, Classes starts) {
    if (progress->format.pairs)
        read_lines_of(progress, true, starts);
    else
        read_lines_of(progress, false, starts);
}

OUT_OF_LINE void read_list_in_cell(Progress *progress, Slice text) {
    /* The loop stops only at a line end, so one stands in for the byte after the cell. */
    char *end = (char *)slice_end(text);
    const char after = *end;
    *end = '\n';
    layout_open_list(progress, text);
    for (const char *at = text.bytes; at < end; at++)
        read_from(progress, IN_CELL, &at);
    layout_close_list(progress);
    *end = after;
}
