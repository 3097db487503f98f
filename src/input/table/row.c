#include "row.h"

#include "input/rules/syntax.h"
#include "input/text/field.h"

/* While a row is being split, its end is the cursor. */
static int peek(const Row *row, size_t ahead) {
    const int c = row->end + ahead < row->limit ? text_peek(row->text, row->end + ahead) : TEXT_END;
    return row->split.loose && is_mark(c) ? ' ' : c;
}

static bool at_separator(const Row *row) {
    const int c = peek(row, 0);
    if (row->split.separator != ' ')
        return c == row->split.separator;
    return c == '\t' || (c == ' ' && (!row->split.aligned || is_blank(peek(row, 1))));
}

static void skip_padding(Row *row) {
    while (peek(row, 0) == ' ' || (peek(row, 0) == '\t' && row->split.separator != '\t'))
        row->end++;
}

/* Returns whether there was more than padding. */
static bool skip_separator(Row *row) {
    skip_padding(row);
    const bool found = peek(row, 0) == row->split.separator;
    row->end += found;
    skip_padding(row);
    return found;
}

/* A doubled quote needs no case of its own: it closes the text, and opens it again. */
static bool skip_cell(Row *row) {
    if (row->split.markdown || peek(row, 0) != '"') {
        while (!ends_line(peek(row, 0)) && !at_separator(row))
            row->end += row->split.markdown && peek(row, 0) == '\\' && peek(row, 1) == '|' ? 2 : 1;
        return true;
    }
    for (; peek(row, 0) == '"'; row->end++)
        for (row->end++; peek(row, 0) != '"'; row->end++)
            if (peek(row, 0) == TEXT_END)
                return false;
    return true;
}

static bool grow(Row *row) {
    Cell *cells = log_resize(row->text->log, row->cells, 2 * row->count + 16, sizeof *cells);
    row->cells = cells ? cells : row->cells;
    row->capacity = cells ? 2 * row->count + 16 : row->capacity;
    return cells != NULL;
}

static void split_cells(Row *row, Split split, size_t from, size_t limit, size_t width) {
    *row = (Row){row->text, row->cells, row->capacity, .end = from, .limit = limit, .split = split};
    skip_padding(row);
    if (split.aligned)
        skip_separator(row);
    for (bool more = true; more && !row->broken && row->filled <= width;) {
        if (row->count == row->capacity && !grow(row))
            return;
        Cell cell = {row->end, 0, row_place(row, row->count)};
        const bool closed = skip_cell(row);
        cell.to = row->end;
        row->cells[row->count++] = cell;
        if (row_text(row, row->count - 1).length > 0)
            row->filled = row->count;
        const bool at_gap = at_separator(row);
        const bool separated = skip_separator(row);
        const bool ended = ends_line(peek(row, 0));
        row->wide_gaps += !ended && (row->end > cell.to + 1 || row->text->at[cell.to] == '\t');
        row->broken = !closed || !(at_gap || separated || ended);
        more = !ended || (separated && !split.aligned);
    }
}

void row_split(Row *row, Split split, size_t from, size_t limit) {
    split_cells(row, split, from, limit, SIZE_MAX);
}

void row_split_under(Row *row, const Row *names, size_t from, size_t limit) {
    Split split = names->split;
    split_cells(row, split, from, limit, names->count);
    if (row->count <= names->count || !strchr("| ", split.separator))
        return;
    /* It may have bars at its edges, or blanks within a label; or else a bar within quotes. */
    split.aligned = true;
    split_cells(row, split, from, limit, names->count);
    split.markdown = false;
    if (names->split.markdown && row->count != names->count)
        split_cells(row, split, from, text_line_end(row->text, from), names->count);
    if (row->broken || row->count != names->count)
        split_cells(row, names->split, from, limit, names->count);
}

Slice row_cell(const Row *row, size_t index) {
    const Cell cell = index < row->count ? row->cells[index] : (Cell){row->end, row->end, NOWHERE};
    return text_slice(row->text, cell.from, cell.to);
}

Slice row_text(const Row *row, size_t index) {
    return field_unquote(row_cell(row, index));
}

Place row_place(const Row *row, size_t index) {
    if (index < row->count)
        return row->cells[index].place;
    const Cell last = row->count > 0 ? row->cells[row->count - 1] : (Cell){0, 0, row->text->place};
    return place_after(last.place, text_slice(row->text, last.from, row->end));
}
