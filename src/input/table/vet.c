#include "vet.h"

#include "cell.h"
#include "input/rules/comma.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "misfit.h"
#include "unread.h"

/* Returns how many numbers there are up to the last named column with text, and at least 1. */
static size_t count_to_last_filled(const Header *header, const Row *row) {
    size_t count = 1;
    for (size_t i = 0; i < row->filled; i++) {
        const Use use = header->uses[i];
        const bool is_named = use.role == ROLE_NUMBER && use.slot < header->columns.named;
        if (is_named && row_text(row, i).length > 0)
            count = (size_t)most(count, use.slot + 1);
    }
    return count;
}

static size_t count_numbers(const Header *header, const Row *row) {
    const Columns *columns = &header->columns;
    /* The columns under a merged cell count for as long as they hold numbers. */
    size_t count = columns->named;
    while (count < columns->count && number_has_form(row_cell(row, columns->numbers[count])))
        count++;
    if (count > columns->named)
        return count;
    /* A pair needs both of its cells, but empty ones may follow the last pile. */
    if (header->format->pairs && header->format->layout == LAYOUT_LINES)
        return columns->named;
    return count_to_last_filled(header, row);
}

/* A cell may hold a whole game only where piles are read from a single column. */
static bool may_hold_lists(const Header *header) {
    const Format *format = header->format;
    return !format->pairs && !has_counts(format->layout) && header->columns.named == 1;
}

/* Under names with wide gaps, the single blank of "Round 2  7" may be within the row's label. */
static bool may_have_split_label(const Row *names, const Row *row) {
    const bool names_are_wide = names->wide_gaps + 1 == names->count;
    if (names->split.separator != ' ' || !names_are_wide || row->wide_gaps == 0)
        return false;
    const bool starts_with_word = slice_digits(row_cell(row, 0)) == 0;
    return starts_with_word && row->cells[1].from == row->cells[0].to + 1;
}

/* Under "id | a | b", the bar of "| 7 | 6" ends an empty cell. On GitHub it would be an edge. */
static void check_first_bar(const Row *names, const Row *row) {
    const bool is_read_as_cell = !row->split.framed && row_cell(row, 0).length == 0;
    if (names->split.markdown && is_read_as_cell && row_cell(names, 0).length > 0)
        log_remark(row->text->log, REMARK_BAR, row_place(row, 0),
                   "this row starts with a bar and the header does not, so its first cell is read "
                   "as empty; if the bar is only an edge, remove it");
}

static bool has_one_blank_after(const Row *row, size_t column) {
    const size_t end = row->cells[column].to;
    return row->cells[column + 1].from == end + 1 && row->text->at[end] == ' ';
}

/* Under "piles  note", the row "5 1" is a pile and a note, or else a whole game with no note. */
static void check_cut_list(const Header *header, const Row *row) {
    const Row *names = &header->names;
    const size_t column = header->columns.numbers[0];
    const size_t next = column + 1;
    if (names->split.separator != ' ' || !may_hold_lists(header) || next >= row->filled)
        return;
    if (has_one_blank_after(row, column) && !has_one_blank_after(names, column) &&
        number_has_form(row_cell(row, next)))
        log_remark(row->text->log, REMARK_BLANK, row_place(row, next),
                   "'%s' is read under '%s', but only one blank parts it from the pile before it; "
                   "if it is a pile too, save the table as CSV",
                   quote(row_cell(row, next)).text, quote(row_text(names, next)).text);
}

/* With a cell too many, or one that blanks hide, the cells may stand under the wrong columns. */
static void check_shift(const Row *names, const Row *row) {
    const size_t count = may_have_split_label(names, row) ? row->wide_gaps + 1 : row->count;
    if (count > names->count || (count < names->count && names->split.separator == ' '))
        log_doubt(row->text->log, DOUBT_CELLS, row->text->place,
                  "this row has %zu cell%s for the header's %zu, and is read from the left, but "
                  "may be shifted; give it a cell a column",
                  count, count == 1 ? "" : "s", names->count);
}

/* The cell is not the row's first, so a comma and another cell stand before it. */
static JointKind comma_before(Slice cell) {
    const bool is_bare = cell.bytes[-1] == ',' && !is_blank(cell.bytes[-2]);
    return is_bare ? JOINT_BARE_COMMA : JOINT_SPACED_COMMA;
}

/* Two chosen cells side by side may be the halves of 1,000, as on any line. */
static void check_commas(const Header *header, const Row *row, size_t number_count) {
    const bool has_two_piles =
        !header->format->pairs && most(header->columns.named, number_count) == 2;
    Commas commas = {0};
    bool after_number = false;
    for (size_t i = 0; i < row->filled; i++) {
        const Slice cell = row_cell(row, i);
        if (cell.length == 0 || !use_is_read(header->uses[i], number_count)) {
            after_number = false;
            continue;
        }
        const Place place = row_place(row, i);
        const Joint joint = {.kind = after_number ? comma_before(cell) : JOINT_NONE,
                             .place = {place.line, place.column - 1},
                             .may_be_decimal = has_two_piles};
        comma_check(&commas, row->text->log, joint, cell);
        after_number = number_has_form(cell);
    }
}

bool vet_is_list(const Header *header, Slice text) {
    const Format *format = header->format;
    if (!may_hold_lists(header) || number_is_grouped(text))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.bytes[i];
        if (c == ',' && number_is_padded(slice_from(text, i + 1))) /* as in 1,00,000 */
            return false;
        if (c != ',' && (is_opener(c) || is_separator(c)))
            return true;
    }
    /* A single comma may be a decimal one, unless the table's own separator is the comma and each
     * row is a game. */
    const size_t commas = slice_count(text, ',');
    if (commas == 1)
        return header->names.split.separator == ',' && format->layout == LAYOUT_LINES;
    return commas > 1;
}

static size_t first_with_text(const Row *row) {
    size_t first = 0;
    while (first < row->filled && row_text(row, first).length == 0)
        first++;
    return first;
}

/* A row with a claim is a game, whatever its label says. */
static bool is_total(const Header *header, const Row *row, size_t first) {
    return cell_is_total(row_text(row, first)) &&
           !format_is_claim(header->format, row_cell(row, header->columns.claim));
}

size_t vet_row(const Header *header, const Row *row) {
    Text *text = row->text;
    if (syntax_only_separators(text, 0) || syntax_is_fence(text))
        return 0;
    if (row->broken || row->filled > header->names.count) {
        misfit_last_cell(header, row);
        return 0;
    }
    /* "","" is a blank row, but a lone "" is a missing value. */
    if (row->filled == 0 && row->count > 1)
        return 0;
    const size_t first = first_with_text(row);
    if (is_total(header, row, first)) {
        log_doubt(text->log, DOUBT_TOTAL, row_place(row, first),
                  "the row '%s' is skipped, as it may add up the others; if it does, remove it",
                  quote(row_cell(row, first)).text);
        return 0;
    }
    const size_t number_count = count_numbers(header, row);
    check_first_bar(&header->names, row);
    check_cut_list(header, row);
    check_shift(&header->names, row);
    if (row->split.separator == ',')
        check_commas(header, row, number_count);
    unread_tell(header, row, number_count, first);
    return number_count;
}
