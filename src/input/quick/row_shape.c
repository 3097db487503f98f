#include "row_shape.h"

#include "input/lex/field.h"
#include "line_shape.h"

/* Returns a cell with its padding, as far as the marks on both sides. */
static Slice widen(Slice cell, Slice row, char mark) {
    const char *start = cell.bytes;
    const char *end = slice_end(cell);
    while (start > row.bytes && start[-1] != mark)
        start--;
    while (end < slice_end(row) && *end != mark)
        end++;
    return slice_between(start, end);
}

/* Returns whether other text in a cell would leave the rest of the row as it is. */
static bool may_vary_text(const Header *header, const Row *row) {
    /* Text could start a comment there, or be a second header with the first one's numbers. */
    if (header->is_comment || has_number_for_first_name(header))
        return false;
    /* In Markdown, an empty last cell counts only with a bar after it, and \| ends no cell. */
    return header->reading.split != SPLIT_MARKDOWN ||
           (slice_last(trim(row->text)) == '|' && !slice_has(row->text, '\\'));
}

static bool add_text(Shape *shape, const Table *table, size_t column) {
    const Header *header = table->header;
    const Split split = header->reading.split;
    Slice field = table->row.cells[column].text;
    char stop = mark_of(split);
    if (split != SPLIT_MARKDOWN && starts_in(field, QUOTE)) {
        field = (Slice){field.bytes + 1, field.length - 2};
        stop = '"';
    } else if (stop) {
        field = widen(field, table->row.text, stop);
    } else {
        stop = ' ';
    }
    const SlotKind kind = header->columns[column].role == ROLE_NOTE ? SLOT_NOTE : SLOT_WORDS;
    if (!may_vary_text(header, &table->row) || slice_has(field, stop) ||
        !shape_add(shape, kind, field, column))
        return false;
    shape->slots[shape->slot_count - 1].stop = stop;
    return true;
}

static bool add_game_cell(Shape *shape, const Progress *progress, const Table *table,
                          size_t column) {
    const Header *header = table->header;
    const Token *cell = &table->row.cells[column];
    if (cell->kind == TOKEN_NUMBER)
        return shape_add_number(shape, cell->text, header->columns[column].rank);
    /* Between blanks, a list's gaps could be taken for those between cells. */
    const bool is_list = header->columns[column].role == ROLE_GAME &&
                         !is_game_under_way(progress) && mark_of(header->reading.split) &&
                         !has_number_for_first_name(header);
    return is_list && shape_add_list(shape, progress, unquote(cell->text));
}

static bool add_cell(Shape *shape, const Progress *progress, const Table *table, size_t column) {
    const Role role = table->header->columns[column].role;
    const Token *cell = &table->row.cells[column];
    const Slice text = unquote(cell->text);
    const bool is_game = role == ROLE_GAME || role == ROLE_MERGED;
    const bool is_compared = role == ROLE_LABEL && compares_labels(table);
    if (role == ROLE_CLAIM)
        return shape_add_claim(shape, progress->format, cell->text);
    if (cell->kind == TOKEN_EMPTY && (is_game || role == ROLE_LABEL))
        return true; /* It must stay empty, and so is part of a literal. */
    if (is_game)
        return add_game_cell(shape, progress, table, column);
    if (is_compared && is_plain_number(text))
        return shape_add(shape, SLOT_LABEL, text, column);
    if (!is_compared && role != ROLE_NOTE && text.length && has_only(text, DIGITS))
        return shape_add(shape, SLOT_DIGITS, text, column);
    return add_text(shape, table, column);
}

/* Between blanks, where a row is split depends on its alignment, unless its gaps are all wide or
 * all single. This returns whether they are, and sets how many blanks each must then keep. */
static bool has_even_gaps(const Header *header, const Row *row, KeptBlanks *blanks) {
    size_t single = 0;
    for (size_t i = 1; i < row->count; i++) {
        const Slice gap =
            slice_between(slice_end(row->cells[i - 1].text), row->cells[i].text.bytes);
        if (!has_only(gap, BLANKS))
            return false;
        single += slice_is(gap, " ");
    }
    *blanks = single == 0 ? TWO_BLANKS : EVERY_BLANK;
    /* The single blanks in a lone column may part its piles. */
    const bool may_be_list = header->chosen_count == 1 && (header->reading.split == SPLIT_WIDE ||
                                                           is_in(slice_last(row->text), BLANKS));
    return row->count == header->names.count &&
           (single == 0 || (single == row->count - 1 && !may_be_list));
}

/* Returns whether a table's rows are each a game, or each more piles of the one game. */
static bool has_quick_rows(const Table *table, const Format *format) {
    const Header *header = table->header;
    /* --columns may name a column twice, and then a field is not just one number of the game. */
    for (size_t i = 0; i < header->chosen_count; i++)
        if (header->columns[header->chosen[i]].rank != i || header->chosen[i] == header->claim)
            return false;
    return format->layout == LAYOUT_LINES ||
           (is_one_game(format->layout) && !format->pairs && table->game_label == NO_COLUMN);
}

bool shape_of_row(Shape *shape, const Progress *progress, const Table *table, Slice line) {
    const Header *header = table->header;
    const Row *row = &table->row;
    /* A row may cover several lines, or have a comment after it. */
    const bool is_whole_line =
        !has_any(row->text, LINE_ENDS) && has_only(slice_from(line, row->text.length), LINE_ENDS);
    KeptBlanks blanks = ONE_BLANK;
    if (header->chosen_count > MAX_SLOTS || !has_quick_rows(table, progress->format) ||
        !is_whole_line || row->count > header->names.count ||
        (!mark_of(header->reading.split) && !has_even_gaps(header, row, &blanks)))
        return false;
    shape_start(shape);
    for (size_t i = 0; i < row->count; i++)
        if (!add_cell(shape, progress, table, i))
            return false;
    return shape_finish(shape, line, blanks);
}
