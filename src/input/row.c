/* A row into cells. Quotes are those of RFC 4180, but in Markdown they are only text. */
#include "table.h"

char mark_of(Split split) {
    return "\t||;,\0\0"[split];
}

static const char *padding_of(Split split) {
    if (split == SPLIT_ANY)
        return SEPARATORS;
    return split == SPLIT_TAB ? " " : BLANKS;
}

static bool ends_row(Slice rest) {
    return !rest.length || starts_in(rest, LINE_ENDS);
}

static bool ends_cell(Split split, Slice rest) {
    if (split == SPLIT_WIDE && slice_starts(rest, " "))
        return rest.length == 1 || is_in(rest.bytes[1], BLANKS);
    return ends_row(rest) ||
           (mark_of(split) ? rest.bytes[0] == mark_of(split) : starts_in(rest, padding_of(split)));
}

/* A doubled quote closes the text, and opens it again. Returns false if it never closes. */
static bool skip_quoted(Slice *rest, Source *more) {
    while (slice_take(rest, "\""))
        for (cut_until(rest, "\""); !slice_take(rest, "\""); cut_until(rest, "\""))
            if (!more || !source_line_below(more, rest))
                return false;
    return true;
}

/* Returns whether another cell follows. */
static bool take_cell(Row *row, Split split, Slice *rest, Source *more) {
    const char *start = rest->bytes;
    if (split != SPLIT_MARKDOWN && slice_starts(*rest, "\"")) {
        row->is_broken = !skip_quoted(rest, more);
        cut_span(rest, mark_of(split) ? padding_of(split) : "");
        row->is_broken |= !ends_cell(split, *rest);
    }
    while (is_small(slice_at(*rest, 0)) || !ends_cell(split, *rest))
        cut(rest, split == SPLIT_MARKDOWN && slice_starts(*rest, "\\|") ? 2 : 1);
    /* Of the cells past the limit, the first that is not empty stands for all. */
    if (row->count <= MOST_COLUMNS || is_empty(row->cells[--row->count]))
        row->cells[row->count] = trim(slice_between(start, rest->bytes));
    row->count++;

    const bool has_mark = cut(rest, mark_of(split) && !ends_row(*rest)).length > 0;
    cut_span(rest, padding_of(split));
    /* "7,6," ends in an empty cell, but "| 7 | 6 |" does not. */
    return !row->is_broken && (!ends_row(*rest) || (has_mark && split != SPLIT_MARKDOWN));
}

void row_split(Row *row, Split split, Slice line, Source *more) {
    Slice rest = skip_span(line, padding_of(split));
    row->count = 0;
    row->is_broken = false;
    if (split == SPLIT_MARKDOWN)
        slice_take(&rest, "|");
    while (take_cell(row, split, &rest, more))
        continue;
    row->text = slice_between(line.bytes, rest.bytes);
}

void split_names(Row *names, Reading reading) {
    row_split(names, reading.split, reading.text, NULL);
    if (reading.has_index && names->count <= MOST_COLUMNS) {
        memmove(names->cells + 1, names->cells, names->count++ * sizeof *names->cells);
        names->cells[0].length = 0;
    }
    if (reading.adds_claim && names->count <= MOST_COLUMNS)
        names->cells[names->count++] = slice_of("winner");
}

/* In a short row, each cell must reach below its name, and not below the next. */
static bool fits_wide(const Table *table, const Row *row) {
    if (row->count + table->reading.adds_claim >= table->names.count)
        return row->count == table->names.count && row_fits(table);
    const char *end = table->line.bytes;
    Slice rest = row->text;
    for (size_t i = 0; i < row->count; i++) {
        const Slice *name = &table->names.cells[i];
        const char *start = end + (row->cells[i].bytes - rest.bytes);
        for (; rest.bytes < slice_end(row->cells[i]); end++)
            utf8_take(&rest);
        if (start >= slice_end(*name) || end <= name->bytes || end >= name[1].bytes ||
            (table->columns[i].role == ROLE_GAME && !may_be_chosen(table, row->cells[i])))
            return false;
    }
    return table->chosen[0] < row->count;
}

/* A cell may hold a blank, and a long number may leave only one before it. */
void split_row(Table *table, Slice line, Source *more) {
    Row *row = &table->row;
    const Split split = table->reading.split;
    const bool may_vary =
        !mark_of(split) && (table->named > 1 || line.length == table->line.length);
    row_split(row, may_vary ? SPLIT_WIDE : split, line, more);
    if (!may_vary || fits_wide(table, row))
        return;
    row_split(row, SPLIT_BLANK, line, more);
    if (row->count > table->names.count)
        row_split(row, split, line, more);
}

Slice cell_at(const Table *table, size_t column) {
    return column < table->row.count ? table->row.cells[column]
                                     : (Slice){slice_end(table->row.text), 0};
}

bool may_be_chosen(const Table *table, Slice cell) {
    return is_empty(cell) || (table->named > 1 ? number_has_form : holds_numbers)(cell);
}

bool row_fits(const Table *table) {
    const Row *row = &table->row;
    bool has_game = false;
    for (size_t i = 0; i < table->named; i++) {
        const Slice cell = cell_at(table, table->chosen[i]);
        if (!may_be_chosen(table, cell))
            return false;
        has_game |= !is_empty(cell);
    }
    for (size_t i = table->names.count; i < row->count; i++)
        if (!is_empty(row->cells[i]))
            return false;
    const bool may_be_short = mark_of(table->reading.split) && row->count > 1;
    for (size_t i = row->count; i < table->names.count && !may_be_short; i++)
        if (!is_note(name_at(&table->names, i)))
            return false;
    return has_game;
}
