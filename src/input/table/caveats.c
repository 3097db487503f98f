#include "caveats.h"

#include "input/rules/advice.h"
#include "input/rules/number.h"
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
        log_fail(log, place,
                 "no column holds the winner of the first game; call one winner, or add one");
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

/* Returns whether the first name starts at this column of the line, or further right. */
static bool names_start_from(const Header *header, uint64_t column) {
    const Row *names = &header->names;
    Slice marks = text_slice(names->text, 0, names->cells[0].from); /* those of a comment */
    if (slice_contains(marks, " #")) /* In "# # size", the second # may name the first column. */
        return true;
    /* NumPy puts "# " before the names without moving the rows, so those two do not count. */
    uint64_t blanks = 0;
    for (; slice_ends_in(marks, " "); marks.length--)
        blanks++;
    const uint64_t padding = blanks > 0 ? blanks - 1 : 0;
    return header->text->place.column + padding >= column;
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
    const size_t end = text_span(text, cell->from, is_in_word);
    if (syntax_only_separators(text, end))
        return;
    const Slice word = text_slice(text, cell->from, end);
    if (number_has_form(word) && names_start_from(header, cell->place.column + word.length))
        log_remark(text->log, REMARK_INDEX, cell->place,
                   "'%s' has no name above it, but is read under '%s'; if it is an index, save the "
                   "table as CSV, or call that column id and use %s",
                   quote(word).text, quote(row_text(names, 0)).text,
                   advice_columns(header->format));
}

void caveats_tell(const Header *header, const Row *first) {
    check_choice(header);
    check_for_index(header, first);
}
