/* The rows under a header. Each number in one is read, or stands in a column that holds no game. */
#include "table.h"

/* With a cell too many, as 1,500 makes, a number in any unread column may belong to the game. */
static void check_long_row(const Reader *reader, const Table *table, const Row *row) {
    for (size_t i = 0; i < row->count; i++) {
        const bool is_extra = i >= table->names.count;
        const Role role = is_extra ? ROLE_GAME : table->columns[i].role;
        const bool is_unread = role == ROLE_NOTE || role == ROLE_FREE || role == ROLE_WORDS;
        if (is_extra ? !is_empty(row->cells[i]) : is_unread && holds_numbers(row->cells[i]))
            refuse(reader, row->cells[i],
                   "is in a row with more cells than the header; remove any "
                   "thousands comma or comment, or name each column");
    }
}

static void check_short_row(const Reader *reader, const Table *table, const Row *row) {
    if (row->count == 1 && !holds_numbers(row->text) && !is_empty(row->text))
        refuse(reader, row->text,
               "is only one cell; use the header's separator, or remove a footer");
    if (table->reading.split == SPLIT_MARKDOWN && slice_starts(trim(row->text), "|") &&
        !slice_starts(trim(table->line), "|"))
        refuse(reader, row->text,
               "is short, and its first bar may be an edge or end a cell; give it all its cells");
    for (size_t i = row->count; i < table->names.count && mark_of(table->reading.split) == 0; i++) {
        const Column *column = &table->columns[i];
        if (column->role != ROLE_NOTE && (column->rank == 0 || reader->format.pairs))
            refuse(reader, row->text, "lacks a cell, and blanks do not tell which; fill it in");
    }
}

static void check_shape(const Reader *reader, const Table *table, const Row *row) {
    check_length(reader, row->text);
    if (row->is_broken)
        refuse(reader, row->cells[row->count - 1],
               "has a quote that does not end its cell; close it, and double any inside");
    if (row->count > table->names.count)
        check_long_row(reader, table, row);
    if (row->count < table->names.count)
        check_short_row(reader, table, row);
    if (slice_end(row->text) == reader->source.end && table->reading.split == SPLIT_MARKDOWN &&
        slice_last(trim(table->line)) == '|' && slice_last(trim(row->text)) != '|')
        refuse(reader, row->text, "may be cut off; end it with a bar or a line end");
}

/* What a cell that is not read says of its row. */
typedef enum { HARMLESS, LOST, TOTAL, SUMMARY } Verdict;

static Verdict judge_words(Slice cell, bool is_one_game) {
    Slice rest = cell;
    const Slice first = take_word(&rest);
    const bool is_total = slice_is(first, "grand") ? slice_is(take_word(&rest), "total")
                                                   : slice_is_among(first, "total totals sum");
    const bool is_alone = take_word(&rest).length == 0;
    if (is_total && is_alone)
        return TOTAL;
    return (is_alone || is_one_game) && has_word_among(cell, "total subtotal sum mean average")
               ? SUMMARY
               : HARMLESS;
}

__attribute__((noinline)) static Verdict judge(const Reader *reader, Role role, Slice cell) {
    const Format *format = &reader->format;
    if (!format->columns) {
        const bool is_list = !format->pairs && holds_numbers(cell) && !number_has_form(cell);
        const bool is_claim = format->claims && is_player(format, cell);
        if (role == ROLE_LABEL ? is_list : is_claim || (role != ROLE_FREE && holds_numbers(cell)))
            return LOST;
    }
    return judge_words(cell, format->layout <= LAYOUT_ONE);
}

bool is_harmless(const Reader *reader, Role role, Slice cell) {
    return (reader->format.columns && cell.length < strlen("sum")) ||
           judge(reader, role, cell) == HARMLESS;
}

/* Returns whether the cell makes its row one of totals, to be skipped. */
static bool check_unread(const Reader *reader, Table *table, size_t column) {
    const Slice cell = table->row.cells[column];
    const Verdict verdict = judge(reader, table->columns[column].role, cell);
    if (verdict == LOST) {
        if (!reader->format.pairs && holds_numbers(cell))
            guess_columns(table, &reader->format);
        refuse(reader, cell,
               "would not be read, as its column is '%s'; name the columns to read, as in %s",
               quote(name_at(&table->names, column)).text,
               spell_columns(table, &reader->format).text);
    }
    if (verdict == HARMLESS || !is_empty(row_cell(&table->row, table->claim)))
        return false;
    if (verdict == SUMMARY || reader->format.strict)
        refuse(reader, cell,
               "may sum up other rows; remove this row, or if it is a game, rename it");
    return true;
}

/* Returns how many of the chosen cells make the game, or 0 if the row is one of totals. */
static size_t check_cells(const Reader *reader, Table *table) {
    size_t count = reader->format.pairs && reader->format.layout == LAYOUT_LINES ? table->named : 1;
    bool is_merging = true;
    bool is_total = false;
    for (size_t i = 0; i < least(table->row.count, table->names.count); i++) {
        const Column *column = &table->columns[i];
        if (column->role == ROLE_NOTE || column->role == ROLE_CLAIM ||
            is_empty(table->row.cells[i]))
            continue;
        is_merging &= column->role != ROLE_MERGED || starts_as_number(table->row.cells[i]);
        if (column->role == ROLE_GAME || (column->role == ROLE_MERGED && is_merging))
            count = (size_t)most(count, column->rank + 1);
        else
            is_total |= check_unread(reader, table, i);
    }
    return is_total ? 0 : count;
}

/* A label that comes again, or is left out, may group the rows into several games. */
bool take_label(const Table *table, Column *column, Slice label) {
    const uint64_t above = column->labels[(table->rows + 1) % 2];
    const uint64_t own = column->labels[table->rows % 2] = fingerprint(label);
    return above == 0 || (own != above && own != 0);
}

/* A lone column of piles may have a whole game in a cell. */
static bool is_list(const Reader *reader, Slice text) {
    const Format *format = &reader->format;
    if (format->pairs || has_counts(format->layout) || reader->table->named > 1 || is_grouped(text))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == ',' && is_padded(slice_from(text, i + 1))) /* as in 1,00,000 */
            return false;
        if (is_in(text.bytes[i], ";|" BLANKS LINE_ENDS OPENERS))
            return true;
    }
    /* A single comma may be a decimal one, unless commas part the cells and each row is a game. */
    const bool is_separator =
        reader->table->reading.split == SPLIT_COMMA && format->layout == LAYOUT_LINES;
    return slice_count(text, ',') > (is_separator ? 0 : 1);
}

static void take_cell(Reader *reader, const Table *table, size_t column) {
    const Slice cell = row_cell(&table->row, column);
    uint64_t value = 0;
    if (is_empty(cell))
        fail_at(source_place(&reader->source, cell.bytes),
                "empty cell in column '%s'; write a number there",
                quote(name_at(&table->names, column)).text);
    if (is_list(reader, unquote(cell))) {
        read_list(reader, unquote(cell));
        return;
    }
    const char *fault = number_read(cell, &value);
    if (fault != NULL)
        refuse(reader, cell, "%s", fault);
    /* Two chosen cells side by side may be the halves of 1,000, as on a plain line. */
    const Slice before = row_cell(&table->row, column - 1);
    if (is_padded(cell) && slice_end(before) + 1 == cell.bytes && cell.bytes[-1] == ',' &&
        table->columns[column - 1].role == ROLE_GAME && !is_padded(before))
        check_not_thousands(source_place(&reader->source, slice_end(before)), cell);
    layout_number(reader, cell, value);
}

static void take_game(Reader *reader, Table *table, size_t count) {
    for (size_t i = 0; reader->format.layout == LAYOUT_UNSTATED && i < table->names.count; i++) {
        const Slice cell = row_cell(&table->row, i);
        if (table->columns[i].role == ROLE_LABEL &&
            !take_label(table, &table->columns[i], unquote(cell)))
            refuse(reader, cell,
                   "as a label under '%s' is missing or repeated, so the rows may be "
                   "several games; if all are one, use --one",
                   quote(name_at(&table->names, i)).text);
    }
    table->rows++;
    layout_begin(reader,
                 source_place(&reader->source, row_cell(&table->row, table->chosen[0]).bytes).line);
    for (size_t i = 0; i < count; i++)
        take_cell(reader, table, table->chosen[i]);
    if (reader->format.claims)
        layout_claim(reader, row_cell(&table->row, table->claim));
}

void read_row(Reader *reader) {
    Table *table = reader->table;
    const Row *row = &table->row;
    const Slice line = source_line(&reader->source);
    check_length(reader, line);
    split_row(table, table->is_comment ? before_comment(line) : line, &reader->source);
    if (!starts_as_number(row_cell(row, table->chosen[0])) && pass_header_again(reader, row->text))
        return;
    check_shape(reader, table, row);
    const size_t count = check_cells(reader, table);
    if (count > 0)
        take_game(reader, table, count);
    source_pass_line(&reader->source, slice_end(row->text));
    layout_end_line(reader);
}
