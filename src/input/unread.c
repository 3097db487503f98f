/* The cells that are not read may show that a row is no game, or that it has more to it. */
#include "row.h"

#include <stdlib.h>

/* sqlite3 wraps a long cell onto a further row. */
static bool may_wrap(const Header *header) {
    return delimiter_of(header->split) == '|' && header->game_count == 1;
}

void sort_unread_columns(Table *table, const Format *format) {
    Header *header = &table->header;
    size_t first = NO_COLUMN;
    table->numbers_to = format->pairs ? 0 : NO_COLUMN;
    for (size_t i = 0; i < header->game_count; i++) {
        first = (size_t)min_of(first, header->game[i]);
        /* Budgets that are only words in longer names may be those of something else. */
        if (format->pairs && !format->columns.text &&
            count_words(header->columns[header->game[i]].name) > 1)
            table->numbers_to = (size_t)max_of(header->game[0], header->game[1]);
    }
    const bool has_rule_for_labels =
        format->layout == LAYOUT_UNSTATED || (may_wrap(header) && !format->pairs);
    size_t *unread = table->unread = resize(NULL, (header->count + 1) * sizeof *unread);
    for (size_t i = 0; i < header->count; i++) {
        Column *column = &header->columns[i];
        if (table->reach[i] > 0 || column->role == ROLE_NOTE)
            continue;
        *unread++ = i;
        const bool may_number_given_piles =
            format->columns.text && column->role == ROLE_PILES && may_number_piles(column->name);
        if ((column->role == ROLE_UNNAMED && i < first) || may_number_given_piles)
            column->role = ROLE_LABEL;
        if (column->role == ROLE_LABEL && has_rule_for_labels) {
            table->label = (size_t)min_of(table->label, i);
            if (format->layout == LAYOUT_UNSTATED && has_word_among(column->name, "game case test"))
                table->game_label = i;
        }
        /* With --columns, the user has said which columns matter. */
        table->may_lose |=
            column->role != ROLE_LABEL && i != header->claim && !format->columns.text;
    }
    *unread = NO_COLUMN;
}

/* Totals */

typedef enum { NO_SUMMARY, SUMMARY, TOTAL } Summary;

static Summary judge_words(Slice cell) {
    Slice rest = cell;
    Slice word = take_word(&rest);
    const bool is_grand = slice_is(word, "grand");
    if (is_grand)
        word = take_word(&rest);
    if (!take_word(&rest).length) {
        if (slice_is_among(word, "total totals sum"))
            return TOTAL;
        if (!is_grand && slice_is_among(word, "all mean average"))
            return SUMMARY;
    }
    return has_word_among(cell, "total totals subtotal subtotals") ? SUMMARY : NO_SUMMARY;
}

/* Returns whether a cell has "al", "um", "ea" or "av" in any case, as each of those words does. Few
 * others have, so few cells need their words looked up. */
INLINED bool may_be_summary(Slice cell) {
    const uint64_t letters = vector_mask((Tests)vector_load(cell.bytes) >= 'A');
    const char *const last = slice_end(cell) - 1;
    for (const char *at = cell.bytes + lowest_bit(letters | 1 << VECTOR); UNLIKELY(at < last);
         at += VECTOR) {
        const Bytes first = vector_load(at) | ('a' - 'A');
        const Bytes second = vector_load(at + 1) | ('a' - 'A');
        const uint64_t pairs =
            vector_mask(((first == 'a') & ((second == 'l') | (second == 'v'))) |
                        ((first == 'u') & (second == 'm')) | ((first == 'e') & (second == 'a')));
        if (UNLIKELY(pairs != 0) && at + lowest_bit(pairs) < last)
            return true;
    }
    return false;
}

void refuse_totals(const Table *table) {
    fail_at(table->totals,
            "'%s' may mark a row of totals, which is skipped only as the last row, below another; "
            "remove this row, or if it is part of the games, rename it",
            table->totals_name.text);
}

OUT_OF_LINE static bool marks_totals(Table *table, const Progress *progress, Slice cell) {
    const Summary summary = judge_words(cell);
    if (summary == NO_SUMMARY)
        return false;
    if (summary == SUMMARY || progress->format.strict)
        refuse(progress->source, cell,
               "may sum up other rows%s; remove this row, or if it is part of the games, rename it",
               summary == TOTAL ? ", and --strict skips no row of totals" : "");
    table->totals = source_place(progress->source, cell.bytes);
    table->totals_name = quote(cell);
    if (!table->has_had_row)
        refuse_totals(table);
    return true;
}

bool is_row_of_totals(Table *table, const Progress *progress) {
    const Cells *row = &table->row;
    for (const size_t *column = table->unread; *column < row->count; column++)
        if (UNLIKELY(may_be_summary(padded_cell(row, *column))) &&
            marks_totals(table, progress, cell_at(row, *column)))
            return true;
    return false;
}

/* Labels */

OUT_OF_LINE static Label read_spelled_label(Slice cell) {
    const Slice text = unquote(cell);
    if (!starts_in(text, DIGITS | PLUS | FULL_STOP) || !has_number_form(cell))
        return (Label){0, text.length > 0 ? WORD_LABEL : EMPTY_LABEL};
    uint64_t whole = 0;
    if (number_read(cell, &whole) == NUMBER_GOOD)
        return (Label){whole, 0};
    const double value = strtod(text.bytes, NULL);
    return (Label){value < 0x1p64 ? (uint64_t)value : UINT64_MAX, value};
}

INLINED bool rises_above(Label label, Label other) {
    return LIKELY(label.whole > other.whole) ||
           (label.whole == other.whole && label.rest > other.rest);
}

/* Judges a label that is no number above the last one. With no layout, the rows are the piles of
 * one game, unless their labels say otherwise. */
OUT_OF_LINE static void check_odd_label(const Table *table, const Progress *progress, Label label) {
    const Source *source = progress->source;
    const Slice cell = cell_at(&table->row, table->label);
    const Slice name = table->header.columns[table->label].name;
    const bool is_missing = label.rest == EMPTY_LABEL && table->label_above.rest != EMPTY_LABEL;
    if (is_missing && may_wrap(&table->header))
        refuse(source, table->row.text,
               "has no label, so it may continue the game above it, as sqlite3 wraps a long cell; "
               "save the table as CSV, or if it is a row of its own, give it a label");
    if (progress->format.layout != LAYOUT_UNSTATED)
        return;
    if (is_missing)
        fail_at(source_place(source, cell.bytes),
                "this row has no label under '%s', so it may be a total or another game; remove "
                "it, or if it is one more pile, use --one",
                quote(name).text);
    if (table->label_above.rest >= 0)
        refuse(source, cell,
               "does not rise above the label before it under '%s', so the rows may be out of "
               "order, a total or another game; mend them, or to read them as one game, use --one",
               quote(name).text);
}

INLINED void check_label(Table *table, const Progress *progress) {
    const Slice cell = padded_cell(&table->row, table->label);
    Label label = {0};
    if (UNLIKELY(!read_plain_cell(cell, &label.whole)))
        label = read_spelled_label(cell);
    if (UNLIKELY(table->game_label != NO_COLUMN) && table->has_had_row)
        fail_at(progress->source->place,
                "this is a second row under the label '%s', so there may be several games; use "
                "--lines if each row is a game, or --one if all the rows are one",
                quote(table->header.columns[table->game_label].name).text);
    if (!rises_above(label, table->label_above) && table->has_had_row)
        check_odd_label(table, progress, label);
    table->label_above = label;
}

/* Numbers and claims */

OUT_OF_LINE FLATTENED static void check_nothing_is_lost(const Table *table,
                                                        const Progress *progress) {
    const Header *header = &table->header;
    const Format *format = &progress->format;
    for (const size_t *column = table->unread; *column < table->row.count; column++) {
        if (header->columns[*column].role == ROLE_LABEL || *column == header->claim)
            continue;
        const Slice cell = cell_at(&table->row, *column);
        if ((*column < table->numbers_to && !starts_in(cell, LETTERS) &&
             holds_numbers(before_comment(cell))) ||
            (format->claims && is_player(format, cell)))
            refuse(progress->source, cell,
                   "would not be read, as its column is '%s'; the header has %s, so %s",
                   quote(header->columns[*column].name).text, list_names(header->names).text,
                   advise_columns(format).text);
    }
}

void check_unread_cells(Table *table, const Progress *progress) {
    if (UNLIKELY(table->may_lose))
        check_nothing_is_lost(table, progress);
    if (table->label != NO_COLUMN)
        check_label(table, progress);
}
