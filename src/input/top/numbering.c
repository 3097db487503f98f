#include "numbering.h"

#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "input/table/columns.h"

/* The 500 of 1,500 also makes a cell too many, and the rules for rows say so. */
static bool may_have_thousands(const Header *header, const Row *row) {
    if (header->reading.split != SPLIT_COMMA || starts_in(row->cells[0].text, QUOTE))
        return false;
    for (size_t i = 1; i < row->count; i++)
        if (row->cells[i].kind == TOKEN_NUMBER && row->cells[i].text.length == strlen("000"))
            return true;
    return false;
}

/* Returns whether the header's cells stand one further right in the row. */
static bool is_shifted_by_one(const Header *header, const Row *row) {
    if (row->count != header->names.count + 1 || row->filled < row->count)
        return false;
    for (size_t i = 0; i < header->chosen_count; i++)
        if (!holds_numbers(&row->cells[header->chosen[i] + 1]))
            return false;
    const Token *first = &row->cells[0];
    return first->kind == TOKEN_NUMBER ||
           (first->kind == TOKEN_WORD && starts_in(first->text, QUOTE));
}

/* Under "piles,winner" a row may have any number of piles, so only R's own row numbers tell: a "1"
 * in quotes, or 1 and then 2 before tabs. It may read. */
static bool has_row_numbers(Source *source, Span row) {
    const Slice text = source_text(source, row);
    if (slice_starts(text, "\"1\""))
        return true;
    return slice_starts(text, "1\t") && source_line_below(source, &row) == LINE_FOUND &&
           slice_starts(source_text(source, row), "2\t");
}

void check_no_row_name(const Header *header, Source *source, const Below *below) {
    const Slice text = below->row.text;
    if (header->is_comment || before_comment(text).length < text.length)
        return;
    Row row = {0};
    split_under(header, &row, text);
    const bool is_shifted = is_shifted_by_one(header, &row) && !may_have_thousands(header, &row);
    const Span name = source_span(source, row.cells[0].text);
    row_free(&row);
    const bool may_be_wider = !header->has_rows && header->chosen_count == 1;
    if (is_shifted && (!may_be_wider || has_row_numbers(source, below->last)))
        refuse(source, source_text(source, name),
               "may be a row name, as its row has one cell more than the header, which has no "
               "name for such a column; start the header with a name such as id, or remove the "
               "extra cell from each row");
}

/* Returns whether a line is this digit and one more number, between blanks. */
static bool is_numbered_row(Slice line, const char *digit) {
    line = trim(before_comment(line));
    const Slice first = cut_until(&line, BLANKS);
    return slice_is(unquote(first), digit) && token_of(trim(line)).kind == TOKEN_NUMBER;
}

void check_no_row_numbers(Source *source, Below *below) {
    if (!is_numbered_row(source_ahead(source), "1"))
        return;
    const Span line = source_span(source, source_line(source));
    look_below(below, source, line);
    if (below->search == LINE_TOO_FAR || is_numbered_row(below->row.text, "2"))
        refuse(
            source, trim(source_text(source, line)),
            "may start rows that are numbered 1, 2 and so on, as the title names only one column; "
            "if those are row numbers, put id before the title and commas between the cells, "
            "and if they are piles, remove the title");
}

/* Returns how many cells count 0, 1, 2..., if those are all but for empty ones at the ends. */
static size_t count_column_numbers(const Row *cells) {
    const size_t first = cells->cells[0].kind == TOKEN_EMPTY ? 1 : 0; /* over an index */
    for (size_t i = first; i < cells->filled; i++) {
        const Token *cell = &cells->cells[i];
        if (cell->fault != NUMBER_GOOD || cell->value != i - first ||
            !is_plain_number(unquote(cell->text)))
            return 0;
    }
    return cells->filled > first ? cells->filled - first : 0;
}

/* Returns the split with which a program may have written the line, or SPLIT_ANY if a person has.
 * People type "0 1", "0, 1" and "| 0 | 1 |". */
static Split find_written_split(Slice line) {
    const bool is_quoted = slice_has(line, '"');
    if (slice_has(line, '\t'))
        return SPLIT_TAB;
    if (slice_has(line, ';'))
        return SPLIT_SEMICOLON;
    if (slice_has(line, ','))
        return is_quoted || !slice_has(line, ' ') ? SPLIT_COMMA : SPLIT_ANY;
    if (slice_has(line, '|'))
        return !slice_has(line, ' ') && slice_last(line) != '|' ? SPLIT_BAR : SPLIT_ANY;
    return is_quoted ? SPLIT_BLANK : SPLIT_WIDE;
}

/* Returns whether the row below has the cells that a table under these names would have. */
static bool is_table(const Row *names, Split split, FirstRow *first_row) {
    const Row *row = first_row_cells(first_row, mark_of(split) ? split : SPLIT_BLANK);
    if (row->is_broken) /* Its cells cannot be counted. */
        return true;
    const bool is_one_wider = row->count == names->count + 1;
    if (split == SPLIT_WIDE)
        return is_one_wider && (names->count > 1 || is_over_index(names->text, first_row));
    /* A tab that starts both lines is an indent, and not the empty name of an index. */
    const bool is_indented = split == SPLIT_TAB && row->cells[0].kind == TOKEN_EMPTY;
    const bool is_quoted = slice_has(names->text, '"');
    return !is_indented && (row->count == names->count || (is_quoted && is_one_wider));
}

void check_no_column_numbers(const Format *format, Source *source, Below *below) {
    if (source->place.line != 1 || format->claims || has_counts(format->layout) ||
        !slice_starts(skip_span(source_ahead(source), SEPARATORS | QUOTE), "0"))
        return;
    const Slice text = source_line(source);
    const Span line = source_span(source, text);
    const Split split = find_written_split(text);
    Row names = {0};
    row_split(&names, split, text);
    /* A lone 0 is the first pile of a column, unless it has room for an index before it. */
    const size_t least_count = starts_in(text, SEPARATORS) || slice_starts(text, "\"\"") ? 1 : 2;
    if (split != SPLIT_ANY && count_column_numbers(&names) >= least_count) {
        look_below(below, source, line);
        row_split(&names, split, source_text(source, line)); /* The look may have moved the text. */
        const bool has_row = below->search == LINE_FOUND;
        if (below->search == LINE_TOO_FAR || (has_row && is_table(&names, split, &below->row)))
            refuse(source, names.text,
                   "may be pandas' header, which names the columns 0, 1 and so on; if it is, %s; "
                   "if it is a game, put a line with only # above it",
                   advise_columns(format).text);
    }
    row_free(&names);
}
