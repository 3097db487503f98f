#include "row.h"

#include "field.h"
#include "input/format.h"
#include "output/error.h"

static const struct {
    char mark;
    Classes padding; /* what may stand before a cell */
} splits[SPLITS] = {[SPLIT_TAB] = {'\t', SPACE},   [SPLIT_MARKDOWN] = {'|', BLANKS},
                    [SPLIT_BAR] = {'|', BLANKS},   [SPLIT_SEMICOLON] = {';', BLANKS},
                    [SPLIT_COMMA] = {',', BLANKS}, [SPLIT_WIDE] = {0, BLANKS},
                    [SPLIT_BLANK] = {0, BLANKS},   [SPLIT_ANY] = {0, SEPARATORS}};

char mark_of(Split split) {
    return splits[split].mark;
}

/* Returns the bytes at which a cell may end. */
static Classes ends_of(Split split) {
    return LINE_ENDS | (mark_of(split) ? class_of(mark_of(split)) : splits[split].padding);
}

static bool ends_row(Slice rest) {
    return !rest.length || starts_in(rest, LINE_ENDS);
}

static bool ends_cell(Split split, Slice rest) {
    if (split == SPLIT_WIDE && slice_take(&rest, " "))
        return ends_row(rest) || starts_in(rest, BLANKS);
    return !rest.length || starts_in(rest, ends_of(split));
}

/* A doubled quote closes the text, and opens it again. Returns false if it never closes. */
static bool skip_quoted(Slice *rest) {
    while (slice_take(rest, "\"")) {
        cut_until(rest, QUOTE);
        if (!slice_take(rest, "\""))
            return false;
    }
    return true;
}

/* Removes a cell, and returns it. */
static Slice cut_cell(Row *row, Split split, Slice *rest) {
    const char *start = rest->bytes;
    if (split != SPLIT_MARKDOWN && starts_in(*rest, QUOTE)) {
        row->is_open = !skip_quoted(rest);
        if (mark_of(split))
            cut_span(rest, splits[split].padding);
        row->is_broken = row->is_open || !ends_cell(split, *rest);
    }
    const Classes stops = ends_of(split) | BACKSLASH;
    for (cut_until(rest, stops); !ends_cell(split, *rest); cut_until(rest, stops)) {
        const bool is_escaped_bar = split == SPLIT_MARKDOWN && slice_starts(*rest, "\\|");
        cut(rest, is_escaped_bar ? 2 : 1);
    }
    return trim(slice_between(start, rest->bytes));
}

static void add_cell(Row *row, Slice text) {
    /* Of the cells past the limit, the first that is not empty stands for all. */
    if (row->filled > MAX_COLUMNS)
        return;
    row->count = (size_t)min_of(row->count + 1, MAX_COLUMNS + 1);
    if (row->count > row->capacity) {
        row->capacity = (size_t)min_of(4 * row->capacity + 8, MAX_COLUMNS + 1);
        row->cells = resize(row->cells, row->capacity * sizeof *row->cells);
    }
    Token *cell = &row->cells[row->count - 1];
    *cell = token_of(text);
    if (cell->kind != TOKEN_EMPTY)
        row->filled = row->count;
    row->has_number |= is_numeric(cell);
}

void row_insert(Row *row, size_t column, Slice text) {
    if (row->count > MAX_COLUMNS)
        return;
    add_cell(row, text);
    const Token cell = row->cells[row->count - 1];
    memmove(row->cells + column + 1, row->cells + column, (row->count - 1 - column) * sizeof cell);
    row->cells[column] = cell;
    row->filled = row->count;
}

/* Passes what stands between two cells, and returns whether another cell follows. */
static bool pass_joint(Split split, Slice *rest) {
    const bool has_mark = mark_of(split) && !ends_row(*rest);
    if (has_mark)
        cut(rest, 1);
    cut_span(rest, splits[split].padding);
    /* "7,6," ends in an empty cell, but "| 7 | 6 |" does not. */
    return !ends_row(*rest) || (has_mark && split != SPLIT_MARKDOWN);
}

/* Inlining its calls makes this a third faster. */
__attribute__((flatten)) void row_split(Row *row, Split split, Slice text) {
    *row = (Row){.cells = row->cells, .capacity = row->capacity};
    Slice rest = skip_span(text, splits[split].padding);
    if (split == SPLIT_MARKDOWN)
        slice_take(&rest, "|");
    do
        add_cell(row, cut_cell(row, split, &rest));
    while (pass_joint(split, &rest) && !row->is_broken);
    row->text = slice_between(text.bytes, rest.bytes);
}

/* In a well-formed row, the quotes are closed just when their count is even. So one call takes in
 * all the row's lines, and the row is split twice, not once for each of them. */
bool extend_open_row(Source *source, const Row *row, Span *text) {
    const size_t length = text->length;
    Span line = *text;
    for (bool is_open = row->is_open; is_open && source_line_below(source, &line) == LINE_FOUND;) {
        is_open ^= slice_count(source_text(source, line), '"') % 2 == 1;
        text->length = (size_t)(line.start - text->start) + line.length;
    }
    return text->length > length;
}

Token cell_at(const Row *row, size_t column) {
    if (column < row->count)
        return row->cells[column];
    return (Token){{slice_end(row->text), 0}, TOKEN_EMPTY, NOT_A_NUMBER, 0};
}

void row_free(Row *row) {
    release(row->cells);
}
