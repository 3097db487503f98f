#include "row.h"

static int row_peek(const Row *row, size_t ahead) {
    return row->offset + ahead < row->limit ? text_peek(row->text, row->offset + ahead) : TEXT_END;
}

static bool at_separator(const Row *row) {
    const int c = row_peek(row, 0);
    if (row->split.separator != ' ')
        return c == row->split.separator;
    return c == '\t' || (c == ' ' && (!row->split.aligned || is_blank(row_peek(row, 1))));
}

static void skip_padding(Row *row) {
    while (row_peek(row, 0) == ' ' || (row_peek(row, 0) == '\t' && row->split.separator != '\t'))
        row->offset++;
}

/* Where blanks separate, the padding is the separator. */
static bool skip_separator(Row *row) {
    skip_padding(row);
    const bool found = row_peek(row, 0) == row->split.separator;
    row->offset += found;
    skip_padding(row);
    return found;
}

/* A doubled quote needs no case of its own: it closes the text, and opens it again. */
static bool skip_quoted(Row *row) {
    while (row_peek(row, 0) == '"') {
        for (row->offset++; row_peek(row, 0) != '"'; row->offset++)
            if (row_peek(row, 0) == TEXT_END)
                return false;
        row->offset++;
    }
    return true;
}

Row row_start(Text *text, Split split, size_t offset, size_t limit) {
    Row row = {text, split, offset, .limit = limit};
    skip_padding(&row);
    if (split.aligned)
        skip_separator(&row);
    return row;
}

Cell row_next(Row *row) {
    Cell cell = {row->offset, 0};
    if (row_peek(row, 0) == '"')
        row->broken = !skip_quoted(row);
    else
        while (!ends_line(row_peek(row, 0)) && !at_separator(row))
            row->offset++;
    cell.to = row->offset;
    const bool blank = row->split.separator == ' ' && at_separator(row);
    const bool separated = skip_separator(row);
    const bool ended = ends_line(row_peek(row, 0));
    row->broken |= !blank && !separated && !ended;
    row->done = row->broken || (ended && (!separated || row->split.aligned));
    return cell;
}

Slice row_next_text(Row *row) {
    const Cell cell = row_next(row);
    return slice_unquote(text_slice(row->text, cell.from, cell.to));
}

size_t row_finish(Row *row) {
    size_t width = 0;
    for (; !row->done; width++)
        row_next(row);
    return row->broken ? 0 : width;
}

Row row_under(Text *text, Split split, size_t width, size_t offset, size_t limit) {
    Row row = row_start(text, split, offset, limit);
    if (!split.aligned && strchr("| ", split.separator) && row_finish(&row) > width) {
        row = row_start(text, (Split){split.separator, true}, offset, limit);
        split.aligned = row_finish(&row) == width;
    }
    return row_start(text, split, offset, limit);
}
