/* The rows under a header. Each number in one is read, or stands in a column that holds no game. */
#include "table.h"

/* With a cell too many, as 1,500 makes, a number in any unread column may belong to the game. */
static void check_long_row(const Table *table, const Row *row) {
    for (size_t i = 0; i < row->count; i++) {
        if (i < table->names.count
                ? table->columns[i].role > ROLE_LABEL && holds_numbers(row->cells[i])
                : !is_empty(row->cells[i]))
            refuse(table->reader, row->cells[i],
                   "is in a row with more cells than the header; remove any thousands comma or "
                   "comment, or name each column");
    }
}

static void check_short_row(const Table *table, const Row *row) {
    if (row->count == 1 && !may_be_chosen(table, row->cells[0]))
        refuse(table->reader, row->text,
               "is only one cell; use the header's separator, or remove a footer");
    if (table->reading.split == SPLIT_MARKDOWN && slice_starts(trim(row->text), "|") &&
        !slice_starts(trim(table->line), "|"))
        refuse(table->reader, row->text,
               "is short, so its first bar may end a cell; give it all its cells");
    const bool lacks_first = row->cells[0].bytes - row->text.bytes >
                             slice_end(table->names.cells[0]) - table->line.bytes;
    for (size_t i = row->count; i < table->names.count && !mark_of(table->reading.split); i++)
        if (lacks_first || (table->columns[i].role != ROLE_NOTE &&
                            (!table->columns[i].rank || table->format->pairs)))
            refuse(table->reader, row->text, "lacks a cell; add it, or drop a title with --header");
}

static void check_shape(const Table *table, const Row *row) {
    check_length(table->reader, row->text);
    if (row->is_broken)
        refuse(table->reader, row->cells[row->count - 1],
               "has a quote that does not end its cell; close it, and double any inside");
    if (row->count > table->names.count)
        check_long_row(table, row);
    if (row->count < table->names.count)
        check_short_row(table, row);
    if (slice_end(row->text) == table->reader->source.end &&
        table->reading.split == SPLIT_MARKDOWN && slice_last(trim(table->line)) == '|' &&
        slice_last(trim(row->text)) != '|')
        refuse(table->reader, row->text, "may be cut off; end it with a bar or a line end");
}

/* What a cell that is not read says of its row. */
typedef enum { HARMLESS, LOST, TOTAL, SUMMARY } Verdict;

static Verdict judge_words(Slice cell, bool is_one_game) {
    Slice rest = cell;
    const Slice first = take_word(&rest);
    const bool is_total = slice_is(first, "grand") ? slice_is(take_word(&rest), "total")
                                                   : slice_is_among(first, "total totals sum");
    const bool is_alone = !take_word(&rest).length;
    if (is_total && is_alone)
        return TOTAL;
    return (is_alone || is_one_game) && has_word_among(cell, "total subtotal sum mean average")
               ? SUMMARY
               : HARMLESS;
}

__attribute__((noinline)) static Verdict judge(const Format *format, Role role, Slice cell) {
    if (!format->columns) {
        const bool is_list = !format->pairs && holds_numbers(cell) && !number_has_form(cell);
        const bool is_claim = format->claims && is_player(format, cell);
        if (role == ROLE_LABEL ? is_list : is_claim || (role != ROLE_FREE && holds_numbers(cell)))
            return LOST;
    }
    return judge_words(cell, format->layout <= LAYOUT_ONE);
}

bool is_harmless(const Format *format, Role role, Slice cell) {
    return (format->columns && cell.length < strlen("sum")) ||
           judge(format, role, cell) == HARMLESS;
}

/* Returns whether the cell makes its row one of totals. */
static bool check_unread(Table *table, size_t column) {
    const Slice cell = table->row.cells[column];
    const Slice name = name_at(&table->names, column);
    const Verdict verdict = judge(table->format, table->columns[column].role, cell);
    if (verdict == LOST) {
        if (!table->format->pairs &&
            (has_pile_word(name) || (table->named == 1 && !number_has_form(cell))))
            guess_columns(table);
        refuse(table->reader, cell,
               "would not be read, as its column is '%s'; name those to read, as in %s",
               quote(name).text, spell_columns(table));
    }
    if (verdict == HARMLESS || !is_empty(cell_at(table, table->claim)))
        return false;
    if (verdict == SUMMARY || table->format->strict)
        refuse(table->reader, cell, "may sum up other rows; remove this row, or rename it");
    return true;
}

/* Returns how many of the chosen cells make the game: 0 in a row of totals. */
static size_t check_cells(Table *table) {
    size_t count = table->format->pairs && table->format->layout == LAYOUT_LINES ? table->named : 1;
    bool is_merging = true;
    bool is_total = false;
    for (size_t i = 0; i < least(table->row.count, table->names.count); i++) {
        const Role role = table->columns[i].role;
        if (role == ROLE_NOTE || role == ROLE_CLAIM || is_empty(table->row.cells[i]))
            continue;
        is_merging &= role != ROLE_MERGED || starts_as_number(table->row.cells[i]);
        if (role == ROLE_GAME || (role == ROLE_MERGED && is_merging))
            count = (size_t)most(count, table->columns[i].rank + 1);
        else
            is_total |= check_unread(table, i);
    }
    return is_total ? 0 : count;
}

bool take_label(const Table *table, Column *column, Slice label) {
    const uint64_t above = column->labels[(table->rows + 1) % 2];
    const uint64_t own = column->labels[table->rows % 2] = fingerprint(label);
    return above == 0 || (own != above && own != 0);
}

/* A lone column of piles may have a whole game in a cell. */
static bool is_list(const Table *table, Slice text) {
    const Layout layout = table->format->layout;
    if (table->format->pairs || has_counts(layout) || table->named > 1 || is_grouped(text))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == ',' && is_padded(slice_from(text, i + 1))) /* as in 1,00,000 */
            return false;
        if (is_in(text.bytes[i], ";|" BLANKS LINE_ENDS OPENERS))
            return true;
    }
    /* A single comma may be a decimal one, unless commas part the cells and each row is a game. */
    return slice_count(text, ',') > (table->reading.split != SPLIT_COMMA || layout != LAYOUT_LINES);
}

static void take_cell(const Table *table, size_t column) {
    Reader *reader = table->reader;
    const Slice cell = cell_at(table, column);
    uint64_t value = 0;
    if (is_empty(cell))
        fail_at(source_place(&reader->source, cell.bytes),
                "empty cell in column '%s'; write a number there",
                quote(name_at(&table->names, column)).text);
    if (before_comment(cell).length < cell.length)
        refuse(reader, cell, "has a comment, which no row may; remove it");
    if (is_list(table, unquote(cell))) {
        read_list(reader, unquote(cell));
        return;
    }
    const char *fault = number_read(cell, &value);
    if (fault)
        refuse(reader, cell, "%s", fault);
    /* Two chosen cells side by side may be the halves of 1,000. */
    const Slice before = cell_at(table, column - 1);
    if (is_padded(cell) && slice_end(before) + 1 == cell.bytes && cell.bytes[-1] == ',' &&
        table->columns[column - 1].role == ROLE_GAME && !is_padded(before))
        check_not_thousands(source_place(&reader->source, slice_end(before)), cell);
    layout_number(reader, cell, value);
}

static void take_game(Table *table, size_t count) {
    Reader *reader = table->reader;
    for (size_t i = 0; table->format->layout == LAYOUT_UNSTATED && i < table->names.count; i++)
        if (table->columns[i].role == ROLE_LABEL &&
            !take_label(table, &table->columns[i], unquote(cell_at(table, i))))
            refuse(reader, cell_at(table, i),
                   "is a missing or repeated label under '%s', so there may be several games; if "
                   "not, use --one",
                   quote(name_at(&table->names, i)).text);
    if (table->format->claims && table->claim >= table->row.count)
        refuse(reader, table->row.text, "is short of the winner's column; add empty cells");
    table->rows++;
    layout_begin(reader,
                 source_place(&reader->source, cell_at(table, table->chosen[0]).bytes).line);
    for (size_t i = 0; i < count; i++)
        take_cell(table, table->chosen[i]);
    if (table->format->claims)
        layout_claim(reader, cell_at(table, table->claim));
}

void read_row(Table *table) {
    Source *source = &table->reader->source;
    const Slice line = source_line(source);
    check_length(table->reader, line);
    split_row(table, table->is_comment ? before_comment(line) : line, source);
    if (!starts_as_number(cell_at(table, table->chosen[0])) &&
        pass_header_again(table, table->row.text))
        return;
    check_shape(table, &table->row);
    const size_t count = check_cells(table);
    if (count > 0)
        take_game(table, count);
    source_pass_line(source, slice_end(table->row.text));
    layout_end_line(table->reader);
}
