#include "row.h"

static int row_peek(const Row *row) {
    return row->offset < row->limit ? text_peek(row->text, row->offset) : TEXT_END;
}

static bool separates(const Row *row, int c) {
    return c == row->separator || (row->separator == ' ' && is_blank(c));
}

static void skip_padding(Row *row) {
    while (row_peek(row) == ' ' || (row_peek(row) == '\t' && row->separator != '\t'))
        row->offset++;
}

/* A doubled quote needs no case of its own: it closes the text, and opens it again. */
static bool skip_quoted(Row *row) {
    while (row_peek(row) == '"') {
        for (row->offset++; row_peek(row) != '"'; row->offset++)
            if (row_peek(row) == TEXT_END)
                return false;
        row->offset++;
    }
    return true;
}

Cell row_next(Row *row) {
    skip_padding(row);
    Cell cell = {row->offset, 0};
    if (row_peek(row) == '"')
        row->broken = !skip_quoted(row);
    else
        while (!ends_line(row_peek(row)) && !separates(row, row_peek(row)))
            row->offset++;
    cell.to = row->offset;
    skip_padding(row);
    if (row->broken || ends_line(row_peek(row)))
        row->done = true;
    else if (row_peek(row) == row->separator)
        row->offset++;
    else if (row->separator != ' ' || row->offset == cell.to)
        row->done = row->broken = true;
    return cell;
}
