#include "table.h"

#include "input/text/quote.h"
#include "number.h"
#include "syntax.h"

#include <inttypes.h>

static Slice cell_text(const Table *table, Cell cell) {
    return text_slice(table->text, cell.from, cell.to);
}

static Place cell_place(const Table *table, Cell cell) {
    return place_after(table->text->place, text_slice(table->text, 0, cell.from));
}

static bool is_empty(const Table *table, Cell cell) {
    return slice_unquote(cell_text(table, cell)).length == 0;
}

/* How many columns hold numbers. */
static size_t count_numbers(const Table *table) {
    return table->header->columns.count - table->format->claims;
}

static const char *const totals[] = {"Totals", "Total", "Sum", "Grand total", NULL};

bool is_total(Slice cell) {
    cell = slice_unquote(cell);
    slice_take(&cell, "**"); /* bold, in Markdown */
    while (cell.length > 0 && strchr("*:", cell.bytes[cell.length - 1]))
        cell.length--;
    return slice_is_among(cell, totals);
}

/* Whether the cell holds a whole game of piles, and could not be one number in some country. */
static bool is_list(const Table *table, Slice cell) {
    const Format *format = table->format;
    const Slice list = slice_unquote(cell);
    if (format->pairs || has_counts(format->layout) || count_numbers(table) > 1 ||
        list.length == 0 || number_is_grouped(list))
        return false;
    size_t commas = 0;
    for (size_t i = 0; i < list.length; i++) {
        if (is_opener(list.bytes[i]) || (is_separator(list.bytes[i]) && list.bytes[i] != ','))
            return true;
        if (list.bytes[i] == ',' && number_is_padded(slice_from(list, i + 1)))
            return false;
        commas += list.bytes[i] == ',';
    }
    return commas > 1 ||
           (commas == 1 && table->header->split.separator == ',' && format->layout == LAYOUT_LINES);
}

static bool check_cell(const Table *table, const Row *row, size_t index, Cell cell) {
    if (row->broken)
        return log_fail(table->text->log, cell_place(table, cell),
                        "the quote in '%s' is not closed where its cell ends; close it, and "
                        "double any quote inside",
                        quote(cell_text(table, cell)).text);
    return index < table->header->width || is_empty(table, cell) ||
           log_fail(
               table->text->log, cell_place(table, cell),
               "'%s' is beyond the header's last column; %s", quote(cell_text(table, cell)).text,
               row->split.separator == ' ' ? "give each column a name"
                                           : "put quotes around each cell that holds a separator");
}

/* Finds the columns' cells, and the first that has text. Returns the row's width; 0 on an error. */
static size_t split_row(Table *table, Row *row, Cell *first) {
    const Header *header = table->header;
    Column *const *next = header->sorted;
    Column *const *const end = next + header->columns.count;
    Place place = table->text->place;
    size_t placed = 0; /* the offset that `place` stands for */
    size_t width = 0;
    for (size_t index = 0; !row->done || next < end; index++) {
        width += !row->done;
        const Cell cell = row->done ? (Cell){row->offset, row->offset} : row_next(row);
        if (!check_cell(table, row, index, cell))
            return 0;
        if (first->to == 0 && !is_empty(table, cell))
            *first = cell;
        for (; next < end && (*next)->index == index; next++) {
            place = place_after(place, text_slice(table->text, placed, cell.from));
            placed = cell.from;
            (*next)->cell = cell;
            (*next)->place = place;
        }
    }
    return width;
}

/* Two chosen cells side by side may be the halves of 1,000, as on any line. */
static void check_commas(Table *table) {
    const Header *header = table->header;
    const bool may_join = !table->format->pairs && count_numbers(table) == 2;
    Commas commas = {0};
    const Column *left = NULL;
    for (size_t i = 0; i < header->columns.count && header->split.separator == ','; i++) {
        const Column *right = header->sorted[i];
        const Slice field = cell_text(table, right->cell);
        GapKind gap = GAP_NONE;
        if (left && left->index + 1 == right->index)
            gap = left->cell.to + 1 == right->cell.from && !is_blank(field.bytes[-2])
                      ? GAP_BARE_COMMA
                      : GAP_SPACED_COMMA;
        if (field.length > 0)
            comma_check(&commas, table->text->log, gap,
                        (Place){right->place.line, right->place.column - 1}, field, may_join);
        left = number_has_form(field) ? right : NULL;
    }
}

static bool has_claim(const Table *table) {
    const Column *claim = &table->header->columns.list[count_numbers(table)];
    return table->format->claims &&
           format_player(table->format, cell_text(table, claim->cell)) != NO_PLAYER;
}

/* Whether the row's cells may stand under other columns than those that they are read as. */
static void check_shift(Table *table, const Row *row, size_t width, Cell first) {
    const Header *header = table->header;
    Text *text = table->text;
    const bool blanks = header->split.separator == ' ';
    /* Under wide gaps, a single blank may be within a label, as in "Round 2". */
    const bool narrow = header->wide && !row->split.aligned && width > 1 &&
                        text->at[first.to] == ' ' && !is_blank(text->at[first.to + 1]);
    if (narrow && !is_digit(text->at[first.from])) {
        Row aligned = row_start(text, (Split){' ', true}, 0, row->offset);
        const size_t cells = row_finish(&aligned);
        width = cells > 1 ? cells : width;
    }
    if (width > header->width || (width < header->width && blanks))
        log_doubt(text->log, DOUBT_CELLS, text->place,
                  "this row has %zu cells for the header's %zu, and is read from the left, but may "
                  "be shifted; give it a cell a column",
                  width, header->width);
}

/* Returns whether the row is one to read: not a blank, nor a total. */
static bool start_row(Table *table) {
    const Header *header = table->header;
    Text *text = table->text;
    if (ends_line(text_peek(text, syntax_span(text, 0, is_separator))) || syntax_is_fence(text))
        return false;
    Row row = row_under(text, header->split, header->width, 0, SIZE_MAX);
    Cell first = {0, 0};
    const size_t width = split_row(table, &row, &first);
    table->row_length = row.offset;
    /* A lone "" is a missing value, not a blank row. */
    if (width == 0 || (first.to == 0 && width > 1))
        return false;
    if (is_total(cell_text(table, first)) && !has_claim(table)) {
        log_doubt(text->log, DOUBT_TOTAL, cell_place(table, first),
                  "the row '%s' is skipped, as it may add up the others; if it does, remove it",
                  quote(cell_text(table, first)).text);
        return false;
    }
    check_shift(table, &row, width, first);
    check_commas(table);
    return true;
}

static Token cell_token(const Table *table, TokenKind kind, const Column *column) {
    return (Token){kind, column->place, .text = cell_text(table, column->cell)};
}

/* A list is read as a line is. It needs no brackets, so its cell opens and closes it. */
static Token open_list(Table *table, const Column *column) {
    static const Format format = {.layout = LAYOUT_ONE, .operands = true};
    const Slice list = slice_unquote(cell_text(table, column->cell));
    const Place place = cell_place(table, (Cell){(size_t)(list.bytes - table->text->at), 0});
    table->cell = text_view(list, place, table->text->log);
    table->list = (Line){&table->cell, .format = &format};
    return is_opener(list.bytes[0]) ? line_next(&table->list)
                                    : cell_token(table, TOKEN_OPEN, column);
}

static Token next_in_list(Table *table) {
    Token token;
    do
        token = line_next(&table->list);
    while (token.kind == TOKEN_LINE_END);
    if (token.kind == TOKEN_END) {
        table->list.text = NULL;
        token.kind = TOKEN_CLOSE;
    }
    return token;
}

static Token refuse_empty_cell(const Table *table, const Column *column) {
    const char separator[] = {table->header->split.separator, '\0'};
    const char *fix = "write a number there";
    if (separator[0] == ' ' && !table->format->columns && table->header->width > 3)
        fix = "if that line is only a title, drop it with --header";
    else if (table->header->width > 1 && !syntax_line_has(table->text, separator))
        fix =
            syntax_is_comment_line(table->text) ? "remove this comment, as this table can hold none"
            : is_digit(text_peek(table->text, 0)) ? "give this row the header's cells and separator"
                                                  : "remove this line, if it is no game";
    log_fail(table->text->log, column->place,
             "empty cell in column '%s' of the header on line %" PRIu64 "; %s",
             quote(slice_unquote(column->name)).text, table->header->line, fix);
    return (Token){.kind = TOKEN_END};
}

/* The next column's number. Empty cells are passed over, if numbers came before and none after. */
static Token next_number(Table *table, size_t numbers) {
    const Column *const columns = table->header->columns.list;
    const Column *first = &columns[table->next];
    while (table->next < numbers && is_empty(table, columns[table->next].cell))
        table->next++;
    const bool ragged = !table->format->pairs || table->format->layout != LAYOUT_LINES;
    if (table->next == numbers && first > columns && ragged)
        return (Token){.kind = TOKEN_LINE_END};
    if (table->next == numbers || first != &columns[table->next++])
        return refuse_empty_cell(table, first);
    Token token = cell_token(table, TOKEN_NUMBER, first);
    if (is_list(table, token.text))
        return open_list(table, first);
    const char *problem = number_read(token.text, &token.value);
    if (problem)
        log_fail(table->text->log, token.place, "'%s' %s", quote(token.text).text, problem);
    return token;
}

static Token scan(Table *table) {
    const Columns *columns = &table->header->columns;
    if (table->list.text)
        return next_in_list(table);
    if (table->row_length == 0 && text_peek(table->text, 0) == TEXT_END)
        return (Token){.kind = TOKEN_END, .place = table->text->place};
    if (table->row_length == 0 && !start_row(table))
        table->next = columns->count;
    if (table->next < count_numbers(table)) {
        const Token token = next_number(table, count_numbers(table));
        if (token.kind != TOKEN_LINE_END)
            return token;
    }
    if (table->next < columns->count)
        return cell_token(table, TOKEN_CLAIM, &columns->list[table->next++]);
    text_next_line(table->text, table->row_length);
    table->row_length = table->next = 0;
    return (Token){.kind = TOKEN_LINE_END};
}

Token table_next(Table *table) {
    const Token token = scan(table);
    return log_failed(table->text->log) ? (Token){.kind = TOKEN_END} : token;
}

bool table_would_read(const Table *table, Text line) {
    Log log = {0};
    line.log = &log;
    Table trial = {&line, table->format, .header = table->header};
    size_t numbers = 0;
    bool good = !table->format->claims;
    for (Token token; (token = table_next(&trial)).kind > TOKEN_LINE_END;) {
        numbers += token.kind != TOKEN_CLAIM;
        good |= token.kind == TOKEN_CLAIM && has_claim(&trial);
    }
    return good && numbers > table->format->pairs && !log_failed(&log);
}
