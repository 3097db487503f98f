#include "misfit.h"

#include "input/rules/advice.h"
#include "input/rules/comment.h"
#include "input/text/quote.h"

#include <inttypes.h>

static const char no_comments[] = "no comment can stand in a table's row; remove it";

void misfit_last_cell(const Header *header, const Row *row) {
    Log *log = header->text->log;
    const size_t last = row->count - 1;
    const Place place = row_place(row, last);
    const Quote cell = quote(row_cell(row, last));
    if (row->broken)
        log_fail(log, place,
                 "the quote in '%s' is not closed where its cell ends; close it, and double any "
                 "quote inside",
                 cell.text);
    else if (comment_opens(row_cell(row, last)))
        log_fail(log, place, "'%s' is beyond the header's last column, and %s", cell.text,
                 no_comments);
    else
        log_fail(log, place,
                 "'%s' is beyond the header's last column; give each column a name, an index too, "
                 "and quote any cell that holds a separator",
                 cell.text);
}

static void refuse_empty(const Header *header, const Row *row, size_t column) {
    Log *log = header->text->log;
    const Quote name = quote(row_text(&header->names, column));
    if (row->count >= header->names.count)
        log_fail(log, row_place(row, column),
                 "empty cell in column '%s' of the header on line %" PRIu64
                 "; write a number there",
                 name.text, header->line);
    else
        log_fail(log, row_place(row, column),
                 "empty cell in column '%s' of the header on line %" PRIu64
                 "; give this row the header's cells and separator, or remove it if it is a "
                 "comment or a footer; if the header is only a title, %s",
                 name.text, header->line,
                 advice_drop(header->format, header->line == header->first_line));
}

/* Returns whether the fault may only be that the line was not split: "7 6" under "a,b". */
static bool is_unsplit(const Header *header, const Row *row, Fault fault) {
    const bool is_text =
        fault == FAULT_TEXT || fault == FAULT_HASH || fault == FAULT_MARK || fault == FAULT_QUOTE;
    return is_text && row->count == 1 && header->names.count > 1;
}

static bool holds_comment(Slice text, Fault fault) {
    return fault == FAULT_HASH || slice_contains(text, " #") || slice_contains(text, "//");
}

void misfit_number(const Header *header, const Row *row, size_t column, Fault fault) {
    const Format *format = header->format;
    Log *log = header->text->log;
    const Slice text = row_text(row, column);
    const Place place = row_place(row, column);
    const Quote cell = quote(field_trim(row_cell(row, column)));
    if (text.length == 0)
        refuse_empty(header, row, column);
    else if (is_unsplit(header, row, fault))
        log_fail(log, place,
                 "'%s' is one cell, but the header on line %" PRIu64 " has %zu; give this row the "
                 "header's separator, or remove it if it is a comment or a footer",
                 cell.text, header->line, header->names.count);
    else if (format_is_claim(format, text) && row->count < header->names.count)
        log_fail(log, place,
                 "'%s' names a player, but stands under '%s', as this row is short; give it an "
                 "empty cell for each that it lacks",
                 cell.text, quote(row_text(&header->names, column)).text);
    else if (format_is_player(format, text))
        log_fail(log, place, "'%s' names a player, but is read as a number; choose with %s%s",
                 cell.text, advice_columns(format),
                 format->claims ? "" : ", or to check such claims, read the file with --check");
    else if (holds_comment(text, fault))
        log_fail(log, place, "'%s' is not a number, and %s", cell.text, no_comments);
    else if (fault == FAULT_TEXT && is_letter(text.bytes[0]))
        log_fail(log, place, "'%s' %s", cell.text, advice_word);
    else
        log_fail(log, place, "'%s' %s", cell.text, number_explain(fault));
}

static size_t find_player(const Format *format, const Row *row) {
    for (size_t i = 0; i < row->filled; i++)
        if (format_is_player(format, row_cell(row, i)))
            return i;
    return NO_COLUMN;
}

void misfit_claim(const Header *header, const Row *row) {
    const Format *format = header->format;
    Log *log = header->text->log;
    const size_t claim = header->columns.claim;
    const size_t other = find_player(format, row);
    const Place place = row_place(row, claim);
    const Quote cell = quote(row_text(row, claim));
    const Quote name = quote(row_text(&header->names, claim));
    if (other != NO_COLUMN)
        log_fail(log, place,
                 "'%s' under '%s' names no player, but '%s' under '%s' does; choose with %s",
                 cell.text, name.text, quote(row_text(row, other)).text,
                 quote(row_text(&header->names, other)).text, advice_columns(format));
    else if (holds_comment(row_text(row, claim), FAULT_NONE))
        log_fail(log, place, "'%s' names no player, and %s", cell.text, no_comments);
    else
        log_fail(log, place,
                 "'%s' under '%s' names no player; write %s or %s there, give the names with "
                 "--names, or choose with %s",
                 cell.text, name.text, quote(format->names[0]).text, quote(format->names[1]).text,
                 advice_columns(format));
}
