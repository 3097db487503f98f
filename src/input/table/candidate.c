#include "candidate.h"

#include "cell.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/field.h"
#include "underline.h"

#include <stdlib.h>

/* Where the names stand, as offsets from the cursor, and what kind of line that is. */
typedef struct {
    size_t from, limit;
    bool comment, lone;
} Span;

void candidate_free(Candidate *candidate) {
    free(candidate->names.cells);
    free(candidate->first.cells);
}

static bool are_names(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (cell_wording(row_text(row, i)) == WORDING_DATA)
            return false;
    return true;
}

/* Whether some name has so many words, or more. */
static bool has_phrase(const Row *names, size_t words) {
    for (size_t i = 0; i < names->count; i++)
        if (slice_count(row_text(names, i), ' ') + 1 >= words)
            return true;
    return false;
}

/* Whether the line calls for the way that it was split. Where it has tabs, blanks are in names. */
static bool is_well_split(const Row *names, size_t from) {
    const Slice line = field_unquote(text_slice(names->text, from, names->end));
    const int edge_bars = slice_starts(line, "|") + slice_ends_in(line, "|");
    if (names->split.separator == '|')
        return names->split.aligned ? edge_bars > 0 : edge_bars < 2;
    if (names->split.separator == ' ')
        return !slice_has(line, '\t') && (!names->split.aligned || has_phrase(names, 2));
    return true;
}

/* How many columns from the left are in order, the claim too. Merged ones need a pile in `first`.
 */
static size_t count_in_order(const Columns *columns, const Row *first) {
    const bool merges = number_has_form(row_cell(first, columns->named));
    const size_t limit = (size_t)least(merges ? columns->count : columns->named, MOST_COLUMNS);
    size_t count = 0;
    while (count < limit && columns->numbers[count] == count)
        count++;
    return count + (count == columns->claim);
}

static Candidate read_as(Text *text, const Format *format, Span span, Split split) {
    Candidate result = {.comment = span.comment, .names.text = text, .first.text = text};
    Row *names = &result.names;
    Row *first = &result.first;
    const size_t below = text_span(text, text_line_end(text, span.from), is_space);
    split.markdown = split.separator == '|' &&
                     (text_peek(text, span.from) == '|' || underline_is_at(text, below));
    row_split(names, split, span.from, span.limit);
    const bool has_names = are_names(names) && (names->filled > 1 || span.lone);
    if (names->broken || !(has_names || format->columns) || !is_well_split(names, span.from))
        return result;

    const size_t next = underline_next_row(text, names->end, names->count);
    /* Under a comment, the first row may be commented out. */
    row_split_under(first, names, span.comment ? comment_body(text, next) : next, TEXT_REACH);
    const bool same_width = first->count == names->count && !first->broken;
    size_t last = names->count - 1; /* the last column in which the first row has text */
    if (first->filled > 0 && first->filled <= last && (same_width || !span.comment))
        last = first->filled - 1;
    result.fits = same_width &&
                  !(are_names(first) &&
                    (span.comment || columns_choose(format, first, last).choice != CHOICE_NONE));
    result.columns = columns_choose(format, names, last);
    const size_t used = result.fits ? (size_t)most(names->filled, first->filled) : names->count;
    result.in_order = count_in_order(&result.columns, first) >= used;
    return result;
}

/* Whether a comment only describes the rows: "# Format: p1, p2, p3", "# A < B" over "100 1 X", or
 * "# a b why" over "100 1 //small". */
static bool is_prose(const Candidate *comment, const Format *format) {
    const Columns *columns = &comment->columns;
    const size_t in_order = count_in_order(columns, &comment->first);
    return !columns_suit(columns, format, &comment->first) ||
           slice_digits(row_text(&comment->first, columns->prose)) > 0 ||
           (in_order >= columns->named && comment_opens(row_cell(&comment->first, in_order)));
}

static Choice rank(const Candidate *candidate, const Format *format) {
    const Choice choice = candidate->columns.choice;
    const Row *names = &candidate->names;
    if (choice == CHOICE_NONE || (candidate->fits && format->columns))
        return choice;
    if (candidate->comment)
        return candidate->fits && !has_phrase(names, 3) && !is_prose(candidate, format)
                   ? choice
                   : CHOICE_DOUBTFUL;
    /* One name heads a column of piles; or else it is "Piles", merged over the whole row. */
    const bool heads_numbers = number_has_form(row_cell(&candidate->first, 0)) &&
                               (candidate->first.filled == 1 || choice == CHOICE_NAMED);
    if (candidate->fits)
        return names->filled > 1 || heads_numbers ? choice : CHOICE_NONE;
    if (choice != CHOICE_GIVEN || names->split.aligned)
        return CHOICE_NONE;
    /* Between blanks, a and b may be words of longer names: Player A budget,Player B budget */
    return names->split.separator == ' ' ? CHOICE_DOUBTFUL : choice;
}

/* Replaces `best` with any reading of the span that ranks higher, and at least as `lowest`. */
static void improve(Candidate *best, Text *text, const Format *format, Span span, Choice lowest) {
    static const Split splits[] = {
        {.separator = '\t'}, {.separator = ';'},     {.separator = ','}, {'|', .aligned = true},
        {.separator = '|'},  {' ', .aligned = true}, {.separator = ' '}};
    for (size_t i = 0; i < sizeof splits / sizeof *splits; i++) {
        Candidate other = read_as(text, format, span, splits[i]);
        other.rank = rank(&other, format);
        const bool is_better = other.rank > best->rank && other.rank >= lowest;
        candidate_free(is_better ? best : &other);
        if (is_better)
            *best = other;
    }
}

Candidate candidate_of_line(Text *text, const Format *format, size_t limit, bool lone) {
    Candidate best = {.verdict = NOT_HEADER};
    improve(&best, text, format, (Span){0, limit, .lone = lone}, CHOICE_DOUBTFUL);
    best.verdict = best.rank != CHOICE_NONE ? IS_HEADER : NOT_HEADER;
    return best;
}

/* Splits the first line of numbers anew, at any separator, to see whether the comment suits it. */
static bool may_be_header(Candidate *comment, const Format *format) {
    Text *text = comment->names.text;
    size_t at = comment->names.end;
    do
        at = text_span(text, underline_next_row(text, at, 0), is_blank);
    while (at < TEXT_REACH && text_peek(text, at) == '#');
    comment->names.split = (Split){' ', .loose = true};
    row_split_under(&comment->first, &comment->names, at, TEXT_REACH);
    const Slice after = row_cell(&comment->first, comment->names.count);
    const bool same_width =
        comment->first.count == comment->names.count || (comment->fits && comment_opens(after));
    return same_width && !format->columns && is_digit(text_peek(text, at)) &&
           !is_prose(comment, format) &&
           !slice_has(row_text(&comment->names, comment->columns.numbers[0]), ' ');
}

Candidate candidate_of_comment(Text *text, const Format *format) {
    const Span span = {comment_body(text, 0), text_line_end(text, 0), .comment = true};
    Candidate best = {.verdict = NOT_HEADER};
    improve(&best, text, format, span, CHOICE_DOUBTFUL);
    /* The # may be a column's name; but "# p1 p2" over three piles is as likely a comment. */
    const bool is_cell = text_peek(text, 0) == '#' &&
                         (text_peek(text, 1) != ' ' || is_separator(text_peek(text, 2)));
    if (best.rank < CHOICE_NAMED && (format->pairs || is_cell))
        improve(&best, text, format, (Span){0, span.limit, .comment = true}, CHOICE_NAMED);
    if (best.rank >= CHOICE_NAMED)
        best.verdict = IS_HEADER;
    else if (best.rank != CHOICE_NONE && !best.in_order && may_be_header(&best, format))
        best.verdict = MAYBE_HEADER;
    return best;
}
