#include "header.h"

#include "cell.h"
#include "input/rules/comment.h"
#include "input/rules/syntax.h"
#include "input/text/field.h"
#include "input/text/quote.h"
#include "underline.h"

#include <stdio.h>

/* One input is read at a time, so these serve for all. */
static char names_copy[TEXT_REACH], rule_copy[TEXT_REACH];

static void assign_uses(Header *header) {
    const Columns *columns = &header->columns;
    for (size_t i = 0; i < header->names.count; i++) {
        const Slice name = row_text(&header->names, i);
        const bool may_be_merged = i > columns->numbers[0] && cell_is_unnamed(name);
        header->uses[i].role = cell_is_label(name) && !may_be_merged ? ROLE_LABEL : ROLE_OTHER;
    }
    if (columns->claim != NO_COLUMN)
        header->uses[columns->claim].role = ROLE_CLAIM;
    for (uint32_t slot = 0; slot < columns->count; slot++)
        header->uses[columns->numbers[slot]] = (Use){ROLE_NUMBER, slot};
}

static void describe_reading(Header *header) {
    const Columns *columns = &header->columns;
    const Quote first = quote(row_text(&header->names, columns->numbers[0]));
    const Quote last = quote(row_text(&header->names, columns->numbers[columns->named - 1]));
    const char *form =
        columns->named > 1 ? "piles are read from '%s' to '%s'" : "piles are read from '%s'";
    char *end = header->reading;
    end += sprintf(end, header->format->pairs ? "A is read from '%s', B from '%s'" : form,
                   first.text, last.text);
    if (header->format->claims)
        (void)sprintf(end, ", the winner from '%s'",
                      quote(row_text(&header->names, columns->claim)).text);
}

static void tell_problems(const Header *header) {
    const Columns *columns = &header->columns;
    const Place place = header->copy.place;
    Log *log = header->text->log;
    bool in_order = columns->numbers[0] < columns->numbers[1]; /* of budgets, labels aside */
    for (size_t i = 0; header->format->pairs && i < columns->numbers[1]; i++)
        in_order &= i == columns->numbers[0] || header->uses[i].role == ROLE_LABEL;
    if (columns->twin != NO_COLUMN)
        log_fail(log, row_place(&header->names, columns->twin),
                 "two columns are named '%s'; rename one",
                 quote(row_text(&header->names, columns->twin)).text);
    if (header->format->claims && columns->claim == NO_COLUMN)
        log_fail(log, place, "no column holds the winner of the first game; call one winner");
    if (columns->choice == CHOICE_GUESSED)
        log_doubt(log, DOUBT_COLUMNS, place,
                  "the header is unclear, so %s; to choose, use --columns", header->reading);
    if (header->format->pairs && columns->choice == CHOICE_INFERRED && !in_order)
        log_remark(log, REMARK_BUDGETS, place, "%s; to choose, use --columns", header->reading);
}

void header_keep_rule(Header *header) {
    const size_t length = text_line_end(header->text, 0);
    header->rule = (Slice){memcpy(rule_copy, header->text->at, length), length};
}

/* Consumes the header, and any rule under it. */
static void skip_header(Header *header, size_t length) {
    Text *text = header->text;
    syntax_skip_line(text, length);
    if (syntax_skip_blank_lines(text) && underline_is_at(text, 0))
        header_keep_rule(header);
    if (underline_fits_header(text, 0, header->names.count))
        text_next_line(text, 0);
}

static void accept(Header *header, Candidate *candidate) {
    Text *text = header->text;
    if (!(header->uses = log_resize(text->log, NULL, candidate->names.count, sizeof(Use))))
        return;
    header->line = text->place.line;
    header->commented = candidate->comment;
    /* Columns in order leave plain lines, except under --columns, a and b, or bars. */
    header->has_table = !candidate->in_order || header->format->columns ||
                        (candidate->columns.choice == CHOICE_GIVEN && !candidate->comment) ||
                        (candidate->names.split.separator == '|' && candidate->names.count > 1);
    header->copy =
        text_view((Slice){memcpy(names_copy, text->at, candidate->names.end), candidate->names.end},
                  text->place, text->log);
    header->columns = candidate->columns;
    header->names = candidate->names;
    header->names.text = &header->copy;
    candidate->names.cells = NULL;
    assign_uses(header);
    describe_reading(header);
    tell_problems(header);
    skip_header(header, candidate->names.end);
}

bool header_take(Header *header, Candidate candidate) {
    Text *text = header->text;
    /* A check file and a comment need no header, so for them too many columns are only a doubt. */
    const bool too_wide = candidate.verdict == IS_HEADER && candidate.columns.count > MOST_COLUMNS;
    const char *limit =
        "a header may pick at most 16,384 columns; to read all in order, use --header";
    if (too_wide && (header->format->claims || candidate.comment))
        log_doubt(text->log, DOUBT_SKIPPED, text->place, "%s", limit);
    else if (too_wide)
        log_fail(text->log, text->place, "%s", limit);
    else if (candidate.verdict == IS_HEADER)
        accept(header, &candidate);
    else if (candidate.verdict == MAYBE_HEADER)
        log_doubt(text->log, DOUBT_SKIPPED, text->place,
                  "'%s' is skipped as a comment, and all columns below are read in order; if it "
                  "is the header, write it like the rows, just above them and without #",
                  quote(text_slice(text, 0, candidate.names.end)).text);
    candidate_free(&candidate);
    return header->line != 0;
}

/* Under a comment that is the header, another may give a chosen name to a different column. */
static void check_comment(const Header *header, Row *row) {
    Text *text = header->text;
    const size_t chosen = header->columns.numbers[0];
    row_split(row, header->names.split, comment_body(text, 0), text_line_end(text, 0));
    for (size_t i = 0; row->count == header->names.count && i < row->count; i++)
        if (i != chosen && slice_equals(row_text(row, i), row_text(&header->names, chosen)))
            log_doubt(
                text->log, DOUBT_SKIPPED, text->place,
                "this is skipped as a comment, and the rows below are read by the first header; "
                "if it starts another file, give that apart");
}

/* In other tables, a row's label may look like a comment. Under a and b or --columns, none is. */
static bool is_comment(const Header *header, Row *row) {
    if (header->line == 0 || !comment_is_line(header->text))
        return false;
    if (header->commented) {
        check_comment(header, row);
        return true;
    }
    row_split(row, header->names.split, 0, text_line_end(header->text, 0));
    return row->count == 1 && !header->format->columns &&
           (header->columns.choice != CHOICE_GIVEN || row->split.separator == '|');
}

/* Names that are numbers would make a good row, and a lone name may title another game, so such
 * headers do not come again. */
static bool repeats_names(const Header *header, const Row *row) {
    const bool is_lone = header->names.filled == 1 && !header->has_table;
    bool same = row->count == header->names.count && !row->broken && !is_lone &&
                cell_wording(row_text(row, header->columns.numbers[0])) != WORDING_DATA;
    for (size_t i = 0; same && i < row->count; i++)
        same = slice_equals(row_text(row, i), row_text(&header->names, i));
    return same;
}

bool header_skip_line(Header *header, Row *row) {
    Text *text = header->text;
    if (text_peek(text, 0) == 0xEF && text_peek(text, 1) == 0xBB && text_peek(text, 2) == 0xBF)
        text->at += 3; /* a byte-order mark */
    const bool repeats_rule = header->rule.length > 0 && underline_is_at(text, 0) &&
                              slice_equals(field_trim(text_line(text)), field_trim(header->rule));
    if (repeats_rule || is_comment(header, row)) {
        text_next_line(text, 0);
        return true;
    }
    if (!header->has_table && (header->line == 0 || is_digit(text_peek(text, 0))))
        return false;
    /* Unlike a row, a plain line may have any length. */
    row_split_under(row, &header->names, 0, header->has_table ? SIZE_MAX : TEXT_REACH);
    if (!repeats_names(header, row))
        return false;
    skip_header(header, row->end);
    return true;
}
