#include "cells.h"

enum { STEP = 3 * VECTOR }; /* Most rows take one such step. */

/* Makes room for `more` edges after one, and returns where that one then is. */
INLINED const char **reserve(Cells *row, size_t edge, size_t more) {
    if (UNLIKELY(edge + more >= row->capacity)) {
        row->capacity = 2 * (edge + more);
        row->edges = resize(row->edges, row->capacity * sizeof *row->edges);
    }
    return row->edges + edge;
}

/* Returns the byte after the quotes that open at `at`; or NULL, if they are open up to `limit`. */
static const char *pass_quotes(const char *at, const char *limit) {
    while (at && *at == '"') { /* A doubled quote closes them, and opens them again. */
        at = memchr(at + 1, '"', (size_t)(limit - at - 1));
        at = at ? at + 1 : NULL;
    }
    return at;
}

/* Returns where to look for the end of a cell that has this quote. Quotes that do not enclose all
 * of the cell are only text, if they close on their line. */
OUT_OF_LINE static const char *pass_quoted_cell(Cells *row, char delimiter, const char *start,
                                                const char *quote, const char *limit) {
    for (const char *before = quote; before > start; before--)
        if (before[-1] != ' ')
            return quote + 1;
    const char *end = pass_quotes(quote, limit);
    /* Between bars, a lone quote may be a ditto mark, so no cell has several lines. */
    const bool may_span = delimiter != '|';
    if (!end) {
        row->is_broken |= may_span;
        return quote + 1;
    }
    const Slice cell = slice_between(quote, end);
    const bool spans_lines = slice_has(cell, '\n') || slice_has(cell, '\r');
    if (spans_lines && !may_span)
        return quote + 1;
    end = pass_spaces(end);
    row->is_broken |= spans_lines && !is_in(*end, SEPARATORS | LINE_ENDS);
    if (*end != delimiter && !is_in(*end, LINE_ENDS))
        return quote + 1;
    row->spans_lines |= spans_lines;
    return end;
}

/* Returns the mask of the delimiters, the quotes and the control characters. A flip of one bit puts
 * the quote right above the last of those, and a flip of another makes the test a signed one. */
INLINED uint64_t scan_for_stops(const char *at, char delimiter) {
    uint64_t mask = 0;
    for (size_t i = 0; i < STEP; i += VECTOR) {
        const Bytes bytes = vector_load(at + i);
        const Tests is_special = (Tests)(bytes ^ 0x82) <= (int8_t)('"' ^ 0x82);
        mask |= vector_mask((bytes == (uint8_t)delimiter) | is_special) << i;
    }
    return mask;
}

/* Splits from `start` to the first line end outside quotes, and returns that. */
INLINED const char *split_at_delimiters(Cells *row, char delimiter, bool is_framed,
                                        const char *start, const char *limit) {
    const char **edge = reserve(row, 0, STEP);
    *edge = start - 1;
    for (const char *block = start;; edge = reserve(row, (size_t)(edge - row->edges), STEP)) {
        const char *next = block + STEP;
        for (uint64_t stops = scan_for_stops(block, delimiter); stops != 0; stops &= stops - 1) {
            const char *stop = block + lowest_bit(stops);
            /* Two quotes hide nothing if the next stop is right after the second. */
            if (*stop == '"' && !is_framed) {
                stops &= stops - 1;
                const uint64_t rest = stops & (stops - 1);
                const char *after = rest != 0 ? block + lowest_bit(rest) : NULL;
                if (UNLIKELY(!after || after[-1] != '"' || *after == '"')) {
                    next = pass_quoted_cell(row, delimiter, *edge + 1, stop, limit);
                    break;
                }
                stops = rest;
                stop = after;
            }
            if (LIKELY(*stop == delimiter)) {
                if (!is_framed || LIKELY(stop[-1] != '\\'))
                    *++edge = stop;
            } else if (is_in(*stop, LINE_ENDS)) {
                *++edge = stop;
                row->count = (size_t)(edge - row->edges);
                return stop;
            }
        }
        block = next;
    }
}

INLINED const char *split_frame(Cells *row, const char *text) {
    const char *bar = LIKELY(*text == '|') ? text : text + strspn(text, " \t");
    const char *end = split_at_delimiters(row, '|', true, *bar == '|' ? bar + 1 : bar, NULL);
    row->count--; /* What follows the last bar is no cell. */
    const Slice rest = slice_between(row->edges[row->count] + 1, end);
    row->is_broken = *bar != '|' || row->count == 0 || trim(rest).length > 0;
    return end;
}

INLINED Tests is_blank(const char *at) {
    return (vector_load(at) == ' ') | (vector_load(at) == '\t');
}

/* Returns the mask of the quotes, and of the blanks that end a cell. */
INLINED uint64_t scan_for_gaps(const char *at, bool is_wide) {
    uint64_t mask = 0;
    for (size_t i = 0; i < STEP; i += VECTOR) {
        const Bytes bytes = vector_load(at + i);
        Tests ends = is_blank(at + i) & ~is_blank(at + i - 1);
        if (is_wide)
            ends &= (bytes == '\t') | is_blank(at + i + 1);
        mask |= vector_mask(ends | (bytes == '"')) << i;
    }
    return mask;
}

static void split_at_blanks(Cells *row, bool is_wide, const char *start, const char *limit) {
    size_t count = 0;
    *reserve(row, 0, 1) = start - 1;
    while (limit > start && is_in(limit[-1], BLANKS))
        limit--;
    while (start < limit && is_in(*start, BLANKS))
        start = pass_spaces(start + 1);
    for (const char *block = start, *next = NULL; block < limit; block = next) {
        const char **edges = reserve(row, count, STEP) - count;
        next = block + STEP;
        uint64_t stops = scan_for_gaps(block, is_wide);
        for (stops &= limit < next ? ~(UINT64_MAX << (limit - block)) : stops; stops != 0;
             stops &= stops - 1) {
            const char *stop = block + lowest_bit(stops);
            if (*stop != '"') {
                edges[++count] = stop;
            } else if ((stop == start || is_in(stop[-1], BLANKS)) && pass_quotes(stop, limit)) {
                next = pass_quotes(stop, limit);
                break;
            }
        }
    }
    if (start < limit)
        *reserve(row, ++count, 1) = limit;
    row->count = count;
}

INLINED void split_text(Cells *row, Split split, const char *text, const char *limit) {
    const char *end = limit;
    row->spans_lines = false;
    row->is_broken = false;
    if (split == SPLIT_FRAME)
        end = split_frame(row, text);
    else if (delimiter_of(split))
        end = split_at_delimiters(row, delimiter_of(split), false, text, limit);
    else
        split_at_blanks(row, split == SPLIT_WIDE_GAPS, text, limit);
    row->text = slice_between(text, end);
}

OUT_OF_LINE void split_line(Cells *row, Split split, Slice line) {
    split_text(row, split, line.bytes, slice_end(line));
}

Split split_header(Cells *names, Split split, Slice line) {
    if (split == SPLIT_BARS) {
        split_line(names, SPLIT_FRAME, line);
        if (!names->is_broken)
            return SPLIT_FRAME;
    }
    split_line(names, split, line);
    return split;
}

OUT_OF_LINE static void read_rest_of_row(Cells *row, Split split, Source *source) {
    while (row->is_broken && split != SPLIT_FRAME) {
        check_line_fits(source, slice_between(source->at, source->end));
        if (!source_read(source))
            refuse(source, row->text,
                   "has a quote that does not end its cell; close the quotes at the cell's end, "
                   "and double any quote inside");
        split_line(row, split, slice_between(source->at, source->lines_end - 1));
    }
    source->spans_lines = row->spans_lines;
    check_line_fits(source, row->text);
}

void read_cells(Cells *row, Split split, Source *source) {
    split_text(row, split, source->at, source->lines_end - 1);
    if (UNLIKELY(row->is_broken || row->spans_lines || row->text.length > LONGEST_LINE))
        read_rest_of_row(row, split, source);
}

Slice read_quoted_lines(Source *source) {
    Cells row = {0};
    size_t length = 0;
    check_line_fits(source, source_line(source));
    for (Split split = SPLIT_TABS; split <= SPLIT_COMMAS; split++) {
        read_cells(&row, split, source);
        length = (size_t)max_of(length, row.text.length);
    }
    release(row.edges);
    source->spans_lines = true;
    return (Slice){source->at, length};
}
