#include "nonrow.h"

#include "cell.h"
#include "input/rules/comment.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "underline.h"

/* Under the header "# b,a", the comment "# a,b" may be the header of another file. */
static void check_for_other_header(const Header *header, Row *row) {
    Text *text = header->text;
    const size_t from = comment_body(text, 0);
    row_split(row, header->names.split, from, text_line_end(text, 0));
    if (row->count != header->names.count)
        return;
    const size_t chosen = header->columns.numbers[0];
    const Slice name = row_text(&header->names, chosen);
    for (size_t i = 0; i < row->count; i++)
        if (i != chosen && slice_equals(row_text(row, i), name))
            log_doubt(
                text->log, DOUBT_SKIPPED, text->place,
                "this is skipped as a comment, and the rows below are read by the first header; "
                "if it starts another file, give that apart");
}

/* With --columns, or under a and b without bars, every line must be a row. */
static bool forbids_comments(const Header *header) {
    return header->format->columns ||
           (header->columns.choice == CHOICE_CERTAIN && !header->has_bars);
}

/* Under an ordinary header, "# 3,4" may be a row with an odd label. So a line is a comment only if
 * it lacks the table's separator. */
static bool table_allows_comment(const Header *header, Row *row) {
    if (forbids_comments(header))
        return false;
    row_split(row, header->names.split, 0, text_line_end(header->text, 0));
    return row->count == 1;
}

static bool is_comment(const Header *header, Row *row) {
    if (!header_is_found(header) || !comment_is_line(header->text))
        return false;
    if (!header->is_comment)
        return table_allows_comment(header, row);
    check_for_other_header(header, row);
    return true;
}

static bool repeats_underline(const Header *header) {
    if (header->underline == NULL || !underline_is_at(header->text, 0))
        return false;
    return slice_equals(field_trim(text_line(header->text)), slice_of(header->underline));
}

/* Right below a first row of numbers, a border would mark that as a header: "| 0 | 1 |". */
static bool is_border(const Header *header) {
    const bool is_underline =
        header->bare_row != 0 && header->text->place.line == header->bare_row + 1;
    return header->has_bars && !is_underline && underline_is_border(header->text);
}

/* Some grids have "+===+===+" below their header. Like a footer, it is refused by its name. */
static void refuse_double_border(Text *text) {
    if (text_peek(text, 0) != '+' || text_peek(text, 1) != '=')
        return;
    if (ends_line(text_peek(text, text_span_of(text, 0, "+="))))
        log_fail(text->log, text->place, "a border of = is not read; remove this line");
}

static bool is_in_footer(int c) {
    return is_letter(c) || is_digit(c) || c == ' ';
}

/* Databases and pandas end a table with "(3 rows)" or "[3 rows x 2 columns]". That would be refused
 * anyway, but as a list or a row, for a cause that leads nowhere. */
static void refuse_footer(Text *text) {
    if (!is_opener(text_peek(text, 0)) || !is_digit(text_peek(text, 1)))
        return;
    const size_t closer = text_span(text, 1, is_in_footer);
    if (!is_closer(text_peek(text, closer)) || !ends_line(text_peek(text, closer + 1)))
        return;
    const Slice inside = text_slice(text, 1, closer);
    if (slice_starts(slice_from(inside, slice_digits(inside)), " row"))
        log_fail(text->log, text->place, "'%s' is a footer, and no game; remove this line",
                 quote(text_slice(text, 0, closer + 1)).text);
}

bool nonrow_skip_line(Header *header, Row *row) {
    text_skip_mark(header->text);
    refuse_footer(header->text);
    refuse_double_border(header->text);
    if (!is_border(header) && !repeats_underline(header) && !is_comment(header, row))
        return false;
    text_next_line(header->text, 0);
    return true;
}

static bool repeats_names(const Header *header, const Row *row) {
    const Row *names = &header->names;
    if (row->count != names->count || row->broken)
        return false;
    /* A second "size" may be the title of another game. */
    if (names->filled == 1 && !header->splits_rows)
        return false;
    /* Under --columns, the names may be numbers, and then make a good row. */
    if (cell_wording(row_text(row, header->columns.numbers[0])) == WORDING_DATA)
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (!slice_equals(row_text(row, i), row_text(names, i)))
            return false;
    return true;
}

bool nonrow_skip_header_row(Header *header, const Row *row) {
    if (!repeats_names(header, row))
        return false;
    header_skip(header, row->end);
    return true;
}

bool nonrow_skip_header_line(Header *header, Row *row) {
    if (!header_is_found(header) || is_digit(text_peek(header->text, 0)))
        return false;
    /* Free text may have any length, so the split stops short of the reach instead of failing. */
    row_split_under(row, &header->names, 0, TEXT_REACH);
    return nonrow_skip_header_row(header, row);
}
