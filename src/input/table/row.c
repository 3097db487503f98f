#include "row.h"

#include "input/rules/syntax.h"
#include "input/text/field.h"

#include <stdlib.h>

const Split splits[SPLITS] = {
    {.separator = '\t'}, {.separator = ';'},
    {.separator = ','},  {.separator = '|', .framed = true},
    {.separator = '|'},  {.separator = ' ', .wide = true},
    {.separator = ' '},
};

void row_init(Row *row, Text *text) {
    *row = (Row){.text = text};
}

void row_free(Row *row) {
    free(row->cells);
}

/* While a row is being split, its `end` is how far that has come. This looks on from there. */
static int peek(const Row *row, size_t ahead) {
    if (row->end + ahead >= row->limit)
        return TEXT_END;
    const int c = text_peek(row->text, row->end + ahead);
    return row->split.loose && is_mark(c) ? ' ' : c;
}

static bool at_separator(const Row *row) {
    const int c = peek(row, 0);
    if (row->split.separator != ' ')
        return c == row->split.separator;
    if (c == ' ' && row->split.wide)
        return is_blank(peek(row, 1));
    return is_blank(c);
}

static void skip_padding(Row *row) {
    while (peek(row, 0) == ' ' || (peek(row, 0) == '\t' && row->split.separator != '\t'))
        row->end++;
}

/* Returns whether there was more than padding to skip. */
static bool skip_separator(Row *row) {
    skip_padding(row);
    if (peek(row, 0) != row->split.separator)
        return false;
    row->end++;
    skip_padding(row);
    return true;
}

static void skip_unquoted(Row *row) {
    while (!ends_line(peek(row, 0)) && !at_separator(row)) {
        const bool escapes_bar = row->split.markdown && peek(row, 0) == '\\' && peek(row, 1) == '|';
        row->end += escapes_bar ? 2 : 1;
    }
}

/* A doubled quote needs no case of its own: it closes the text, and opens it again. Returns false
 * if the last quote is never closed. */
static bool skip_quoted(Row *row) {
    while (peek(row, 0) == '"') {
        row->end++;
        while (peek(row, 0) != '"') {
            if (peek(row, 0) == TEXT_END)
                return false;
            row->end++;
        }
        row->end++;
    }
    return true;
}

static bool reserve_cell(Row *row) {
    if (row->count < row->capacity)
        return true;
    const size_t capacity = 2 * row->count + 16;
    Cell *cells = log_resize(row->text->log, row->cells, capacity, sizeof *cells);
    if (cells == NULL)
        return false;
    row->cells = cells;
    row->capacity = capacity;
    return true;
}

static void add_cell(Row *row) {
    Cell cell = {.from = row->end, .place = row_place(row, row->count)};
    if (row->split.markdown || peek(row, 0) != '"')
        skip_unquoted(row);
    else if (!skip_quoted(row))
        row->broken = true;
    cell.to = row->end;
    row->cells[row->count++] = cell;
    if (row_text(row, row->count - 1).length > 0)
        row->filled = row->count;
}

/* Skips what follows a cell, and returns whether another cell follows that. */
static bool skip_to_next_cell(Row *row) {
    const size_t start = row->end;
    const bool at_gap = at_separator(row);
    const bool after_mark = skip_separator(row);
    /* "7,6," ends in an empty cell, but "| 7 | 6 |" does not. */
    if (ends_line(peek(row, 0)))
        return after_mark && !row->split.framed;
    if (row->end > start + 1 || row->text->at[start] == '\t')
        row->wide_gaps++;
    if (!at_gap && !after_mark) /* Text follows the closing quote, as in "a"b. */
        row->broken = true;
    return true;
}

void row_split_up_to(Row *row, Split split, size_t from, size_t limit, size_t width) {
    *row = (Row){.text = row->text,
                 .split = split,
                 .cells = row->cells,
                 .capacity = row->capacity,
                 .start = from,
                 .end = from,
                 .limit = limit};
    skip_padding(row);
    if (split.framed)
        skip_separator(row);
    while (reserve_cell(row)) {
        add_cell(row);
        if (!skip_to_next_cell(row) || row->broken || row->filled > width)
            return;
    }
}

void row_split(Row *row, Split split, size_t from, size_t limit) {
    row_split_up_to(row, split, from, limit, SIZE_MAX);
}

/* A row with too many cells may have blanks within a label, or bars at its edges or within quotes.
 * Returns whether one of these readings gives it just `width` cells. */
static bool split_into_fewer(Row *row, Split split, size_t from, size_t limit, size_t width) {
    split.wide = split.separator == ' ';
    split.framed = split.separator == '|';
    row_split_up_to(row, split, from, limit, width);
    if (split.markdown && row->count != width) {
        split.markdown = false;
        row_split_up_to(row, split, from, text_line_end(row->text, from), width);
    }
    return !row->broken && row->count == width;
}

void row_split_to_fit(Row *row, Split split, size_t from, size_t limit, size_t width) {
    row_split_up_to(row, split, from, limit, width);
    if (row->count <= width || (split.separator != ' ' && split.separator != '|'))
        return;
    if (!split_into_fewer(row, split, from, limit, width))
        row_split_up_to(row, split, from, limit, width);
}

void row_split_under(Row *row, const Row *names, size_t from, size_t limit) {
    row_split_to_fit(row, names->split, from, limit, names->count);
}

Slice row_line(const Row *row) {
    return text_slice(row->text, row->start, row->end);
}

Slice row_cell(const Row *row, size_t index) {
    if (index >= row->count)
        return text_slice(row->text, row->end, row->end);
    return text_slice(row->text, row->cells[index].from, row->cells[index].to);
}

Slice row_text(const Row *row, size_t index) {
    return field_unquote(row_cell(row, index));
}

bool row_has_phrase(const Row *row, size_t words) {
    for (size_t i = 0; i < row->count; i++)
        if (slice_count(row_text(row, i), ' ') + 1 >= words)
            return true;
    return false;
}

Place row_place(const Row *row, size_t index) {
    if (index < row->count)
        return row->cells[index].place;
    if (row->count == 0)
        return place_after(row->text->place, text_slice(row->text, 0, row->end));
    /* Counting on from the last cell, and not from the cursor, keeps a wide row's cost linear. */
    const Cell *last = &row->cells[row->count - 1];
    return place_after(last->place, text_slice(row->text, last->from, row->end));
}
