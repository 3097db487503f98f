#include "table.h"

#include "again.h"
#include "columns.h"
#include "input/game/commas.h"
#include "input/game/layout.h"
#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "input/line/line.h"
#include "names.h"
#include "output/error.h"
#include "unread.h"
#include "width.h"

Table table_start(const Header *header, const Format *format) {
    Table table = {header, .least_cells = count_least_cells(header, format),
                   .game_label = NO_COLUMN};
    if (format->layout != LAYOUT_UNSTATED)
        return table;
    const size_t size = header->names.count * sizeof *table.labels;
    table.labels = memset(resize(NULL, size), 0, size);
    for (size_t i = header->names.count; i-- > 0;)
        if (header->columns[i].role == ROLE_LABEL && header->columns[i].label_kind == LABELS_GAMES)
            table.game_label = i;
    return table;
}

void table_free(Table *table) {
    row_free(&table->row);
    row_free(&table->scratch);
    release(table->labels);
}

void check_comment_is_no_row(Table *table, const Source *source, Slice line) {
    const Header *header = table->header;
    const Row *row = &table->scratch;
    split_under(header, &table->scratch, line);
    if (row->count != header->names.count && !row_fits(header, row))
        return;
    for (size_t i = 0; i < row->filled; i++)
        if (header->columns[i].role == ROLE_GAME && is_numeric(&row->cells[i]))
            refuse(source, line,
                   "may be a comment or a row; remove the line, or if it is a row, the mark that "
                   "starts it");
}

/* Splits the row at the cursor, with any more lines that its quoted cells cover. */
static void split_next_row(Table *table, Source *source) {
    const Header *header = table->header;
    const Slice line = source_line(source);
    check_line_fits(source, line);
    /* A row may end in a comment only if the header is one. */
    split_under(header, &table->row, header->is_comment ? before_comment(line) : line);
    for (Span text = source_span(source, line); table->row.is_open;) {
        const bool has_more = extend_open_row(source, &table->row, &text);
        split_under(header, &table->row, source_text(source, text));
        if (!has_more)
            break;
    }
}

/* Comparing a row with the header is dear, so the game's first cell decides whether to. */
static bool may_be_header(const Header *header, const Row *row) {
    const Token first = cell_at(row, header->chosen[0]);
    return !is_numeric(&first) || has_number_for_first_name(header);
}

/* Refuses a cell that is not read, unless it is harmless or marks the row of totals. */
static void check_unread(Table *table, const Progress *progress, size_t column) {
    const Header *header = table->header;
    const Format *format = progress->format;
    const Token *cell = &table->row.cells[column];
    const Verdict verdict = judge_unread(format, header->columns[column].role, cell);
    if (verdict == LOST && header->columns[column].role == ROLE_LABEL)
        refuse(progress->source, cell->text,
               "is several numbers in the label '%s', where they would not be read; mend the row, "
               "or %s",
               quote(header->columns[column].name).text, advise_columns(format).text);
    if (verdict == LOST)
        refuse(progress->source, cell->text,
               "would not be read, as its column is '%s'; the header has %s, so %s",
               quote(header->columns[column].name).text, list_names(&header->names).text,
               advise_columns(format).text);
    /* Nobody claims a winner for a total. */
    if (verdict == HARMLESS || cell_at(&table->row, header->claim).kind != TOKEN_EMPTY)
        return;
    if (verdict == TOTAL && format->strict)
        refuse(progress->source, cell->text,
               "may sum up other rows, and --strict skips no row of totals; remove this row, or if "
               "it is part of the games, rename it");
    if (verdict == SUMMARY)
        refuse(progress->source, cell->text,
               "may sum up other rows; remove this row, or if it is part of the games, rename it");
    table->has_totals = true;
    table->totals = source_place(progress->source, cell->text.bytes);
    table->totals_cell = quote(cell->text);
}

/* Checks the cells that are not read. Returns how many of the chosen columns the game has. */
static size_t check_cells(Table *table, const Progress *progress) {
    const Header *header = table->header;
    const Row *row = &table->row;
    /* Piles may end early, and a contest's count of games stands alone; but not a budget. */
    size_t count =
        progress->format->pairs && !layout_needs_count(progress) ? header->chosen_count : 1;
    bool is_merging = true; /* Once a merged column has words, the later ones have no piles. */
    for (size_t i = 0; i < min_of(row->filled, header->names.count); i++) {
        const Column *column = &header->columns[i];
        const Token *cell = &row->cells[i];
        if (column->role == ROLE_NOTE || column->role == ROLE_CLAIM || cell->kind == TOKEN_EMPTY)
            continue;
        if (column->role == ROLE_MERGED && !is_numeric(cell))
            is_merging = false;
        if (column->role == ROLE_GAME || (column->role == ROLE_MERGED && is_merging))
            count = (size_t)max_of(count, column->rank + 1);
        else
            check_unread(table, progress, i);
    }
    return count;
}

/* Anywhere but at the end, "sum" is more likely the name of a game. */
_Noreturn static void refuse_totals(const Table *table) {
    fail_at(table->totals,
            "'%s' may mark a row of totals, which is skipped only as the last row, below another; "
            "remove this row, or if it is part of the games, rename it",
            table->totals_cell.text);
}

/* Returns the column after the row's last label that is not empty, or 0. */
static size_t find_end_of_labels(const Header *header, const Row *row) {
    size_t end = (size_t)min_of(row->filled, header->names.count);
    while (end > 0 &&
           (header->columns[end - 1].role != ROLE_LABEL || row->cells[end - 1].kind == TOKEN_EMPTY))
        end--;
    return end;
}

static void check_labels_of_one_game(Table *table, const Source *source, size_t end) {
    const Column *columns = table->header->columns;
    if (table->rows > 0 && table->game_label != NO_COLUMN)
        fail_at(source_here(source),
                "this is a second row under the label '%s', so there may be several games; use "
                "--lines if each row is a game, or --one if all the rows are one",
                quote(columns[table->game_label].name).text);
    for (size_t i = 0; i < max_of(end, table->labels_end); i++) {
        if (columns[i].role != ROLE_LABEL)
            continue;
        const Token cell = cell_at(&table->row, i);
        const Label own = label_of(&cell);
        const LabelFault fault = judge_label(columns[i].label_kind, &table->labels[i], &own);
        table->labels[i] = own;
        if (fault != LABEL_FOLLOWS)
            refuse_label(source, &columns[i], cell.text, fault);
    }
}

/* Returns whether each row has a whole game in one cell. */
static bool has_game_in_cell(const Header *header, const Format *format) {
    return !format->pairs && header->chosen_count == 1 && format->layout == LAYOUT_LINES;
}

static void check_labels(Table *table, const Progress *progress) {
    const Header *header = table->header;
    const size_t end = find_end_of_labels(header, &table->row);
    if (compares_labels(table))
        check_labels_of_one_game(table, progress->source, end);
    if (has_bars(header) && has_game_in_cell(header, progress->format) && end == 0 &&
        table->labels_end > 0)
        refuse(progress->source, table->row.text,
               "has no label, so it may continue the game above it, as sqlite3 wraps a long cell; "
               "save the table as CSV, or if it is a game of its own, give it a label");
    table->labels_end = end;
}

/* A lone column of piles may have a whole game in a cell. */
static bool is_whole_game(const Header *header, const Format *format, const Token *cell) {
    if (cell->kind == TOKEN_NUMBER || !has_free_width(format) || header->chosen_count > 1)
        return false;
    /* Who parts cells with commas has no decimal ones, and "1,5" is then a game of two piles. */
    const bool is_one_comma_enough =
        header->reading.split == SPLIT_COMMA && format->layout == LAYOUT_LINES;
    return is_list_in_cell(unquote(cell->text), is_one_comma_enough);
}

static void read_chosen_cell(const Table *table, Progress *progress, size_t column) {
    const Header *header = table->header;
    const Source *source = progress->source;
    const Token cell = cell_at(&table->row, column);
    if (cell.kind == TOKEN_EMPTY)
        fail_at(source_place(source, cell.text.bytes),
                "an empty cell stands in column '%s'; write a number there",
                quote(header->columns[column].name).text);
    if (cell.kind != TOKEN_NUMBER && before_comment(cell.text).length < cell.text.length)
        refuse(source, cell.text,
               "has a comment, but a row of this table may not; move the comment to a line of its "
               "own");
    if (is_whole_game(header, progress->format, &cell)) {
        read_list_in_cell(progress, unquote(cell.text));
        return;
    }
    if (cell.fault != NUMBER_GOOD)
        refuse(source, cell.text, "%s", number_complaint(cell.text));
    if (column > 0 && header->columns[column - 1].role == ROLE_GAME)
        commas_check_halves(source, table->row.cells[column - 1].text, cell.text);
    layout_number(progress, &cell);
    if (has_game_in_cell(header, progress->format))
        commas_doubt_quoted(progress, &cell);
}

static void read_claim(const Table *table, Progress *progress) {
    const Token *cell = &table->row.cells[table->header->claim];
    if (cell->kind == TOKEN_EMPTY)
        fail_at(source_place(progress->source, cell->text.bytes),
                "an empty cell stands in the winner's column '%s'; write a player's name there",
                quote(table->header->columns[table->header->claim].name).text);
    layout_claim(progress, cell->text);
}

/* --columns finds a header whatever stands below it, even a line of units. */
static void check_not_units(const Table *table, const Source *source) {
    const Row *row = &table->row;
    const Token first = cell_at(row, table->header->chosen[0]);
    if (table->rows == 0 && !row->has_number && row->filled > 1 && is_mere_word(first.text))
        refuse_row_of_words(source_here(source), row->text, table->header->line);
}

static void read_game(Table *table, Progress *progress, size_t count) {
    const Header *header = table->header;
    const Row *row = &table->row;
    check_not_units(table, progress->source);
    check_labels(table, progress);
    if (progress->format->claims && header->claim >= row->count)
        refuse(progress->source, row->text,
               "is short of the winner's column; write the winner there, after empty cells for any "
               "that the row lacks");
    const Token first = cell_at(row, header->chosen[0]);
    layout_begin(progress, source_place(progress->source, first.text.bytes).line);
    for (size_t i = 0; i < count; i++)
        read_chosen_cell(table, progress, header->chosen[i]);
    if (progress->format->claims)
        read_claim(table, progress);
    table->rows++;
}

RowKind read_row(Table *table, Source *source, Progress *progress) {
    const Header *header = table->header;
    const Row *row = &table->row;
    split_next_row(table, source);
    if (may_be_header(header, row) && is_header_again(header, source, row->text, &table->scratch)) {
        source_pass_line(source, slice_end(row->text));
        return ROW_OF_NAMES;
    }
    check_width(header, progress->format, source, row, table->least_cells);
    if (table->has_totals)
        refuse_totals(table);
    const size_t count = check_cells(table, progress);
    if (table->has_totals && table->rows == 0)
        refuse_totals(table);
    if (!table->has_totals)
        read_game(table, progress, count);
    source_pass_line(source, slice_end(row->text));
    layout_end_line(progress);
    return table->has_totals ? ROW_OF_TOTALS : ROW_OF_GAME;
}

void table_pass_rows(Table *table, size_t count, Slice last) {
    table->rows += count;
    if (!compares_labels(table))
        return;
    split_under(table->header, &table->row, cut_until(&last, LINE_ENDS));
    for (size_t i = 0; i < table->labels_end; i++)
        table->labels[i] = label_of(&table->row.cells[i]);
}
