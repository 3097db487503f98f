#include "caveats.h"

#include "input/rules/advice.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"

/* Returns whether the budgets are the first two columns and in order, labels aside. */
static bool budgets_come_first(const Header *header) {
    const size_t a = header->columns.numbers[0];
    const size_t b = header->columns.numbers[1];
    for (size_t i = 0; i < b; i++)
        if (i != a && header->uses[i].role != ROLE_LABEL)
            return false;
    return a < b;
}

static void check_choice(const Header *header) {
    const Format *format = header->format;
    const Columns *columns = &header->columns;
    const Row *names = &header->names;
    const Place place = header->text->place;
    Log *log = header->text->log;
    if (columns->twin != NO_COLUMN)
        log_fail(log, row_place(names, columns->twin), "two columns are named '%s'; rename one",
                 quote(row_text(names, columns->twin)).text);
    if (format->claims && columns->claim == NO_COLUMN)
        log_fail(log, place, "no column holds the winner of the first game; call one winner");
    if (columns->choice == CHOICE_GUESSED)
        log_doubt(log, DOUBT_COLUMNS, place, "the header is unclear, so %s; to choose, use %s",
                  header->reading, advice_columns(format));
    if (format->pairs && columns->choice == CHOICE_INFERRED && !budgets_come_first(header))
        log_remark(log, REMARK_BUDGETS, place, "%s; to choose, use %s", header->reading,
                   advice_columns(format));
    if (columns->repeated != NO_COLUMN)
        log_remark(log, REMARK_SERIES, row_place(names, columns->repeated),
                   "'%s' stands twice in the series, and the two piles are read side by side; "
                   "number the piles in the order of play, and rename any other column",
                   quote(row_text(names, columns->repeated)).text);
}

/* Returns the column of the line in which the names start. NumPy puts "# " before them without
 * moving the rows, so a comment's mark and one blank do not count. */
static uint64_t names_start(const Header *header) {
    const Row *names = &header->names;
    Slice before = text_slice(names->text, 0, names->cells[0].from);
    uint64_t blanks = 0;
    for (; slice_ends_in(before, " "); before.length--)
        blanks++;
    return header->text->place.column + (blanks > 0 ? blanks - 1 : 0);
}

/* Blanks cannot show an empty cell, so only its position tells that this 0 has no name:
 *        size
 *     0     1 */
static void check_for_index(const Header *header, const Row *first) {
    const Row *names = &header->names;
    const bool between_blanks = names->split.separator == ' ' || names->count == 1;
    if (!between_blanks || header->has_bars || first->count == 0)
        return;
    Text *text = header->text;
    const Cell *cell = &first->cells[0];
    const size_t end = text_span(text, cell->from, is_digit);
    const bool is_number_among_more =
        end > cell->from && text_peek(text, end) == ' ' && !syntax_only_separators(text, end);
    const uint64_t column_after = cell->place.column + (end - cell->from);
    if (is_number_among_more && column_after <= names_start(header))
        log_remark(text->log, REMARK_INDEX, cell->place,
                   "'%s' has no name above it, but is read under '%s'; if it is an index, save the "
                   "table as CSV, or call that column id and use %s",
                   quote(text_slice(text, cell->from, end)).text, quote(row_text(names, 0)).text,
                   advice_columns(header->format));
}

void caveats_tell(const Header *header, const Row *first) {
    check_choice(header);
    check_for_index(header, first);
}
