#include "vet.h"

#include "cell.h"
#include "input/rules/comma.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"

/* Whether the column is read, in a row that gives so many numbers. */
static bool is_read(Use use, size_t numbers) {
    return use.role == ROLE_CLAIM || (use.role == ROLE_NUMBER && use.slot < numbers);
}

/* Merged columns count while they hold numbers. Empty cells after the last pile do not count. */
static size_t count_numbers(const Header *header, const Row *row) {
    const Columns *columns = &header->columns;
    size_t count = columns->named;
    while (count < columns->count && number_has_form(row_cell(row, columns->numbers[count])))
        count++;
    if (count > columns->named || (header->format->pairs && header->format->layout == LAYOUT_LINES))
        return count;
    count = 1;
    for (size_t i = 0; i < row->filled; i++)
        if (header->uses[i].role == ROLE_NUMBER && header->uses[i].slot < columns->named &&
            row_text(row, i).length > 0)
            count = (size_t)most(count, header->uses[i].slot + 1);
    return count;
}

/* Whether the row's cells may stand under other columns than those that they are read as. */
static void check_shift(const Row *names, const Row *row) {
    const bool blanks = names->split.separator == ' ';
    /* Under wide gaps, a single blank may be within a label, as in "Round 2". */
    const bool has_long_label = blanks && names->wide_gaps + 1 == names->count &&
                                row->wide_gaps > 0 && slice_digits(row_cell(row, 0)) == 0 &&
                                row->cells[1].from == row->cells[0].to + 1;
    const size_t count = has_long_label ? row->wide_gaps + 1 : row->count;
    if (count > names->count || (count < names->count && blanks))
        log_doubt(row->text->log, DOUBT_CELLS, row->text->place,
                  "this row has %zu cells for the header's %zu, and is read from the left, but may "
                  "be shifted; give it a cell a column",
                  count, names->count);
}

/* Two chosen cells side by side may be the halves of 1,000, as on any line. */
static void check_commas(const Header *header, const Row *row, size_t numbers) {
    const bool may_join = !header->format->pairs && most(header->columns.named, numbers) == 2;
    Commas commas = {0};
    bool after_number = false;
    for (size_t i = 0; i < row->filled; i++) {
        const Slice field = is_read(header->uses[i], numbers) ? row_cell(row, i) : slice_of("");
        const Place place = {row->cells[i].place.line, row->cells[i].place.column - 1};
        Joint joint = {.kind = JOINT_NONE, .place = place, .may_be_decimal = may_join};
        if (after_number && field.length > 0)
            joint.kind = field.bytes[-1] == ',' && !is_blank(field.bytes[-2]) ? JOINT_BARE_COMMA
                                                                              : JOINT_SPACED_COMMA;
        if (field.length > 0)
            comma_check(&commas, row->text->log, joint, field);
        after_number = number_has_form(field);
    }
}

bool vet_is_list(const Header *header, Slice list) {
    const Format *format = header->format;
    if (format->pairs || has_counts(format->layout) || header->columns.named > 1 ||
        number_is_grouped(list))
        return false;
    size_t commas = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (is_opener(list.bytes[i]) || (is_separator(list.bytes[i]) && list.bytes[i] != ','))
            return true;
        if (list.bytes[i] == ',' && number_is_padded(slice_from(list, i + 1)))
            return false;
        commas += list.bytes[i] == ',';
    }
    return commas > 1 ||
           (commas == 1 && header->names.split.separator == ',' && format->layout == LAYOUT_LINES);
}

Remark vet_cell(const Header *header, size_t index, Slice text, bool is_first) {
    const Format *format = header->format;
    const Use use = header->uses[index];
    if ((use.role == ROLE_LABEL || is_first) && cell_hints_at_total(text))
        return REMARK_ROW;
    if (format->columns || (use.role == ROLE_LABEL && number_has_form(text)))
        return REMARK_NONE;
    if (format_is_claim(format, text))
        return REMARK_CLAIM;
    if (use.role == ROLE_NUMBER) /* under a merged cell, 5x or NaN may be a spoilt pile */
        return cell_wording(text) == WORDING_DATA ? REMARK_NUMBER : REMARK_NONE;
    const bool may_be_pile = !format->pairs && use.role == ROLE_OTHER;
    return may_be_pile && (number_has_form(text) || cell_holds_numbers(text)) ? REMARK_NUMBER
                                                                              : REMARK_NONE;
}

static void tell_unread(const Header *header, const Row *row, size_t numbers, size_t first) {
    for (size_t i = first; i < row->filled; i++) {
        const Slice cell = row_text(row, i);
        if (is_read(header->uses[i], numbers))
            continue;
        const Remark remark =
            i == 0 && comment_opens(cell) ? REMARK_ROW : vet_cell(header, i, cell, i == first);
        if (remark == REMARK_ROW)
            log_remark(row->text->log, remark, row_place(row, i),
                       "the row '%s' is read; if it is a total or a comment, remove it",
                       quote(cell).text);
        else if (remark != REMARK_NONE && !row->text->log->remarked[remark])
            log_remark(row->text->log, remark, row_place(row, i),
                       "'%s' under '%s' is not read: %s; to choose, use --columns",
                       quote(cell).text, quote(row_text(&header->names, i)).text, header->reading);
    }
}

size_t vet_row(const Header *header, const Row *row) {
    Text *text = row->text;
    if (ends_line(text_peek(text, text_span(text, 0, is_separator))) || syntax_is_fence(text))
        return 0;
    if (row->broken || row->filled > header->names.count)
        return log_fail(text->log, row_place(row, row->count - 1),
                        row->broken ? "the quote in '%s' is not closed where its cell ends; close "
                                      "it, and double any quote inside"
                                    : "'%s' is beyond the header's last column; name that, or "
                                      "quote any cell that holds a separator",
                        quote(row_cell(row, row->count - 1)).text);
    if (row->filled == 0 && row->count > 1) /* a lone "" is a missing value, not a blank row */
        return 0;
    size_t first = 0;
    while (first < row->filled && row_text(row, first).length == 0)
        first++;
    if (cell_is_total(row_text(row, first)) &&
        !format_is_claim(header->format, row_cell(row, header->columns.claim))) {
        log_doubt(text->log, DOUBT_TOTAL, row_place(row, first),
                  "the row '%s' is skipped, as it may add up the others; if it does, remove it",
                  quote(row_cell(row, first)).text);
        return 0;
    }
    const size_t numbers = count_numbers(header, row);
    check_shift(&header->names, row);
    if (row->split.separator == ',')
        check_commas(header, row, numbers);
    tell_unread(header, row, numbers, first);
    return numbers;
}
