#include "below.h"

#include "input/lex/field.h"
#include "input/lex/syntax.h"

void first_row_set(FirstRow *row, Slice text) {
    row->text = text;
    memset(row->is_split, false, sizeof row->is_split);
    row->classes = 0;
    for (size_t i = 0; i < text.length; i++)
        row->classes |= class_of(text.bytes[i]);
    row->starts_with_digit = starts_in(trim(text), DIGITS);
    Slice rest = skip_span(text, SPACE);
    const bool has_index = cut_span(&rest, DIGITS).length > 0 && starts_in(rest, SPACE);
    row->index_end = has_index ? text.length - rest.length : 0;
}

const Row *first_row_cells(FirstRow *row, Split split) {
    if (!row->is_split[split])
        row_split(&row->splits[split], split, row->text);
    row->is_split[split] = true;
    return &row->splits[split];
}

bool has_several_numbers(FirstRow *row) {
    const Row *cells = first_row_cells(row, SPLIT_ANY);
    size_t numbers = 0;
    for (size_t i = 0; i < cells->count && numbers < 2; i++) {
        if (has_any(cells->cells[i].text, OPENERS))
            return false;
        numbers += cells->cells[i].kind == TOKEN_NUMBER;
    }
    return numbers == 2;
}

bool is_over_index(Slice names, const FirstRow *row) {
    return row->index_end > 0 && cut_span(&names, SPACE).length >= row->index_end;
}

void first_row_free(FirstRow *row) {
    for (Split split = 0; split < SPLITS; split++)
        row_free(&row->splits[split]);
}

Span with_quoted_lines(Source *source, Span line) {
    const Slice text = source_text(source, line);
    if (!slice_has(text, '"') || is_comment(text))
        return line;
    Row row = {0};
    Span whole = line;
    row_split(&row, SPLIT_ANY, text);
    while (extend_open_row(source, &row, &whole))
        row_split(&row, SPLIT_ANY, source_text(source, whole));
    /* A title may have a lone quote, which covers nothing. */
    if (!row.is_broken && row.text.length <= LONGEST_LINE)
        line.length = row.text.length;
    row_free(&row);
    return line;
}

static void take_underline(Below *below, Slice dashes) {
    below->has_underline = true;
    below->underline = below->last;
    below->underline_has_bar = slice_has(dashes, '|');
    /* Under "id,size", the line ",-" is no underline, but a row with a missing value. */
    const bool suits_any =
        has_only(dashes, MINUS | PLUS | COLON | BLANKS) || slice_contains(dashes, "--");
    below->underlined = suits_any ? 0 : slice_count(dashes, '-');
}

/* Goes down to the first row, or as far as the source reaches. */
static void find_row(Below *below, Source *source) {
    while ((below->search = source_line_below(source, &below->last)) == LINE_FOUND) {
        const Slice line = source_text(source, below->last);
        if (is_comment(line)) {
            below->last_comment = below->last.start;
        } else if (is_dashes(line) && !below->has_underline) {
            take_underline(below, line);
        } else if (!is_empty_line(line) && !is_border(line)) {
            below->last = with_quoted_lines(source, below->last);
            return;
        }
    }
}

static void forget_underline(Below *below) {
    below->has_underline = false;
    below->underline_has_bar = false;
    below->underlined = 0;
}

/* The line is a comment below dashes that were the underline of the lines above it. Those took the
 * next dashes for their row, but these may underline this line:
 *
 *     # a title
 *     ---------
 *     #  size
 *     -  ----
 *
 * Returns whether the row stays the same. */
static bool pass_underline(Below *below, const Source *source) {
    forget_underline(below);
    if (below->search != LINE_FOUND)
        return false;
    const Slice row = source_text(source, below->last);
    if (!is_dashes(row))
        return true;
    take_underline(below, row);
    return false;
}

void look_below(Below *below, Source *source, Span line) {
    const bool is_for_comment = is_comment(source_text(source, line));
    bool is_same_row = below->search == LINE_FOUND;
    if (!is_for_comment || line.start >= below->last.start) { /* The last look does not reach. */
        below->last = line;
        forget_underline(below);
        is_same_row = false;
    } else if (below->has_underline && line.start > below->underline.start) {
        is_same_row = pass_underline(below, source);
    }
    if (!is_same_row)
        find_row(below, source);
    below->has_comment = below->last_comment > line.start;
    if (is_same_row && below->is_for_comment)
        return;

    Slice row = source_text(source, below->last);
    if (below->search != LINE_FOUND)
        row.length = 0;
    /* The row is cut as the rules for rows would cut it under such a header. */
    first_row_set(&below->row, is_for_comment ? before_comment(row) : row);
    below->is_for_comment = is_for_comment;
}
