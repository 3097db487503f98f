#include "header.h"

#include "input/lex/field.h"
#include "names.h"
#include "output/error.h"

#include <stdlib.h>

void split_names(Row *names, Slice line, Reading reading) {
    row_split(names, reading.split, (Slice){line.bytes + reading.start, reading.length});
    if (reading.has_index)
        row_insert(names, 0, (Slice){names->cells[0].text.bytes, 0});
    if (reading.adds_claim)
        row_insert(names, names->count, slice_of("winner"));
}

size_t count_written(const Row *names, Reading reading) {
    return names->count - (reading.has_index ? 1 : 0) - (reading.adds_claim ? 1 : 0);
}

/* Orders by name, and the twins of a name by column. */
static int compare_entries(const void *one, const void *other) {
    const NamedColumn *left = one;
    const NamedColumn *right = other;
    const int order = compare_names(left->name, right->name);
    if (order != 0 || left->column == right->column)
        return order;
    return left->column < right->column ? -1 : 1;
}

/* With this, a header of thousands of names is not searched through for each of them. */
static NamedColumn *index_names(const Row *names) {
    NamedColumn *entries = resize(NULL, names->count * sizeof *entries);
    for (size_t i = 0; i < names->count; i++)
        entries[i] = (NamedColumn){unquote(names->cells[i].text), i};
    qsort(entries, names->count, sizeof *entries, compare_entries);
    return entries;
}

/* Returns the first column from `wanted.column` on that has its name, or NO_COLUMN. */
static size_t find_from(const Header *header, NamedColumn wanted) {
    size_t low = 0;
    size_t high = header->names.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (compare_entries(&header->by_name[middle], &wanted) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == header->names.count || compare_names(header->by_name[low].name, wanted.name) != 0)
        return NO_COLUMN;
    return header->by_name[low].column;
}

size_t find_column(const Header *header, Slice name) {
    return find_from(header, (NamedColumn){name, 0});
}

bool has_twin(const Header *header, size_t column) {
    const Slice name = unquote(header->names.cells[column].text);
    return find_from(header, (NamedColumn){name, column + 1}) != NO_COLUMN;
}

/* Returns a column with the role that its name alone gives it. */
static Column column_named(Slice name, bool is_beside_size) {
    if (is_note(name))
        return (Column){name, ROLE_NOTE, LABELS_ROWS, 0};
    if (is_label(name))
        return (Column){name, ROLE_LABEL, is_label_of_games(name) ? LABELS_GAMES : LABELS_ROWS, 0};
    if (is_beside_size && may_number_piles(name))
        return (Column){name, ROLE_LABEL, LABELS_PILES, 0};
    return (Column){name, ROLE_UNDECIDED, LABELS_ROWS, 0};
}

Header header_start(const Format *format, Slice line, Reading reading, Row names) {
    const size_t most_chosen = (size_t)max_of(names.count, format->columns.count) + 2;
    Header header = {.line = line,
                     .reading = reading,
                     .names = names,
                     .columns = resize(NULL, names.count * sizeof(Column)),
                     .by_name = index_names(&names),
                     .chosen = resize(NULL, most_chosen * sizeof(size_t)),
                     .claim = NO_COLUMN};
    bool has_size = false;
    for (size_t i = 0; i < names.count && !format->pairs; i++)
        has_size |= is_size(name_in(names.cells[i].text));
    for (size_t i = 0; i < names.count; i++) {
        header.columns[i] = column_named(name_in(names.cells[i].text), has_size);
        if (header.columns[i].role != ROLE_NOTE)
            header.before_notes = i + 1;
    }
    return header;
}

bool may_be_chosen(const Header *header, const Token *cell) {
    if (cell->kind == TOKEN_NUMBERS) /* A lone column of piles may have a whole game in a cell. */
        return header->chosen_count == 1;
    return cell->kind == TOKEN_NUMBER || cell->kind == TOKEN_EMPTY;
}

bool row_fits(const Header *header, const Row *row) {
    /* Between blanks, nothing shows which cells a short row lacks; so they must be notes. */
    const bool may_be_short = mark_of(header->reading.split) && row->count > 1;
    if (row->filled > header->names.count || (row->count < header->before_notes && !may_be_short))
        return false;
    bool has_game = false;
    for (size_t i = 0; i < row->filled; i++) {
        if (header->columns[i].role != ROLE_GAME)
            continue;
        if (!may_be_chosen(header, &row->cells[i]))
            return false;
        has_game |= row->cells[i].kind != TOKEN_EMPTY;
    }
    return has_game;
}

/* Returns whether a short row is aligned with the header, so that it lacks only its last cells:
 *
 *     name    a  b  note
 *     Test 1  9  3          Each cell reaches below its own name, and not below the next. */
static bool is_aligned(const Header *header, const Row *row) {
    Ruler cells = {row->text.bytes, 0};
    Ruler names = {header->line.bytes, 0};
    for (size_t i = 0; i < row->count; i++) {
        const Token *cell = &row->cells[i];
        const size_t start = ruler_measure(&cells, cell->text.bytes);
        const size_t end = ruler_measure(&cells, slice_end(cell->text));
        const size_t name_start = ruler_measure(&names, header->names.cells[i].text.bytes);
        const size_t name_end = ruler_measure(&names, slice_end(header->names.cells[i].text));
        const size_t next_start = ruler_measure(&names, header->names.cells[i + 1].text.bytes);
        if (start >= name_end || end <= name_start || end >= next_start)
            return false;
        if (header->columns[i].role == ROLE_GAME && !may_be_chosen(header, cell))
            return false;
    }
    return header->chosen[0] < row->count;
}

static bool fits_at_wide_gaps(const Header *header, const Row *row) {
    const size_t with_names = header->names.count - (header->reading.adds_claim ? 1 : 0);
    if (row->count < with_names)
        return is_aligned(header, row);
    return row->count == header->names.count && row_fits(header, row);
}

/* Between blanks, the header's own split may not suit a row: a cell may hold a blank, and a long
 * number may leave only one before it. */
void split_under(const Header *header, Row *row, Slice text) {
    const Split split = header->reading.split;
    /* The blanks in a lone column may part its piles, so there the row must match in width too. */
    const bool may_vary =
        !mark_of(split) && (header->chosen_count > 1 || text.length == header->line.length);
    if (may_vary) {
        row_split(row, SPLIT_WIDE, text);
        if (fits_at_wide_gaps(header, row))
            return;
        row_split(row, SPLIT_BLANK, text);
        if (row->count <= header->names.count)
            return;
    }
    row_split(row, split, text);
}

void refuse_row_of_words(Place place, Slice row, Slice header) {
    fail_at(place,
            "'%s' has no numbers, but stands below '%s', which seems to be the header; remove "
            "this line, so that a row of numbers follows the header",
            quote(trim(row)).text, quote(trim(header)).text);
}

void header_free(Header *header) {
    row_free(&header->names);
    release(header->columns);
    release(header->by_name);
    release(header->chosen);
}
