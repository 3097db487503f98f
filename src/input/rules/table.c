#include "table.h"

#include "comma.h"
#include "input/text/quote.h"
#include "number.h"
#include "syntax.h"

#include <inttypes.h>

void table_start(Table *table, Text *text, const Format *format, Lesson *lesson) {
    memset(table, 0, offsetof(Table, columns));
    table->text = text;
    table->format = format;
    table->lesson = lesson;
}

static Slice cell_text(const Table *table, Cell cell) {
    return text_slice(table->text, cell.from, cell.to);
}

static Place cell_place(const Table *table, Cell cell) {
    return place_after(table->text->place, text_slice(table->text, 0, cell.from));
}

static bool is_empty(const Table *table, Cell cell) {
    return slice_unquote(cell_text(table, cell)).length == 0;
}

static bool name_columns(Table *table, const char *names) {
    for (table->count = 0; table->count < TABLE_MAX_NAMES; names++) {
        const Slice name = {names, strcspn(names, ",")};
        table->columns[table->count++] = (Column){.name = name, .index = SIZE_MAX};
        names += name.length;
        if (*names == '\0')
            return true;
    }
    return log_fail(table->text->log, (Place){0, 0}, "too many columns; name at most 1,024");
}

/* Splits the line at the cursor in one way, and consumes it if all the columns are there. */
static bool find_columns(Table *table, Row row) {
    size_t found = 0;
    size_t width = 0;
    Cell repeated = {0, 0};
    for (; !row.done; width++) {
        const Cell cell = row_next(&row);
        /* Where tabs part the cells, a blank is within a name. */
        row.broken |= row.separator == ' ' && !row.done &&
                      memchr(table->text->at + cell.to, '\t', row.offset - cell.to);
        for (Column *column = table->columns; column < table->columns + table->count; column++) {
            if (!slice_spells(cell_text(table, cell), column->name))
                continue;
            if (column->index == SIZE_MAX)
                table->sorted[found++] = column;
            else
                repeated = cell;
            column->index = width;
        }
    }
    if (row.broken || found < table->count)
        return false;
    if (repeated.to > 0)
        return log_fail(table->text->log, cell_place(table, repeated),
                        "two columns are named '%s'; rename one",
                        quote(cell_text(table, repeated)).text);
    table->line = table->text->place.line;
    table->separator = row.separator;
    table->width = width;
    text_next_line(table->text, row.offset);
    return true;
}

bool table_open(Table *table, const char *names, size_t limit) {
    for (const char *separator = "\t;, "; *separator != '\0'; separator++) {
        const Row row = {.text = table->text, .separator = *separator, .limit = limit};
        if (name_columns(table, names) && find_columns(table, row))
            return true;
    }
    return false;
}

bool table_add_last(Table *table) {
    if (table->sorted[table->count - 1]->index == table->width - 1)
        return false;
    table->columns[table->count] = (Column){.index = table->width - 1};
    table->sorted[table->count] = &table->columns[table->count];
    table->count++;
    return true;
}

bool table_is_total(Slice cell) {
    cell = slice_unquote(cell);
    return slice_equals(cell, slice_of("total")) || slice_equals(cell, slice_of("sum"));
}

static void teach(Table *table, size_t index, const Column *column, Slice cell) {
    const size_t slot = column ? (size_t)(column - table->columns) : 0;
    if (!column)
        lesson_add(table->lesson, index == 0 ? FIELD_LABEL : FIELD_TEXT, 0, cell);
    else if (table->format->claims && slot == table->count - 1)
        lesson_add(table->lesson, FIELD_CLAIM, 0, cell);
    else
        lesson_add(table->lesson, FIELD_NUMBER, slot, cell);
}

/* Finds the columns' cells in the row at the cursor. Returns whether it is a row, not a blank. */
static bool split_row(Table *table) {
    Row row = {.text = table->text, .separator = table->separator, .limit = SIZE_MAX};
    Place place = table->text->place;
    size_t placed = 0; /* the offset that `place` stands for */
    size_t next = 0;
    size_t index = 0;
    bool blank = true;
    for (; !row.done || next < table->count; index++) {
        const Cell cell = row.done ? (Cell){row.offset, row.offset} : row_next(&row);
        if (row.broken)
            return log_fail(table->text->log, cell_place(table, cell),
                            "the quote in '%s' is not closed where its cell ends; close it, and "
                            "double any quote inside",
                            quote(cell_text(table, cell)).text);
        if (index >= table->width && !is_empty(table, cell))
            return log_fail(table->text->log, cell_place(table, cell),
                            "'%s' is beyond the header's last column; remove it, or quote a cell "
                            "that holds a separator or a thousands comma",
                            quote(cell_text(table, cell)).text);
        if (index == 0 && table_is_total(cell_text(table, cell)))
            log_doubt(table->text->log, DOUBT_TOTAL, cell_place(table, cell),
                      "the row '%s' is read like any other; remove it if it adds up the rest",
                      quote(cell_text(table, cell)).text);
        if (index < table->width && (next == table->count || table->sorted[next]->index != index))
            teach(table, index, NULL, cell_text(table, cell));
        /* A lone "" is a missing value, not a blank row. */
        blank = blank && is_empty(table, cell) && !(index == 0 && row.done);
        for (; next < table->count && table->sorted[next]->index == index; next++) {
            place = place_after(place, text_slice(table->text, placed, cell.from));
            placed = cell.from;
            table->sorted[next]->cell = cell;
            table->sorted[next]->place = place;
            teach(table, index, table->sorted[next], cell_text(table, cell));
        }
    }
    table->row_length = blank ? 0 : row.offset;
    return !blank;
}

/* Two named cells side by side may be the halves of 1,000, as on any line. */
static void check_commas(Table *table) {
    Commas commas = {0};
    const Column *left = NULL;
    for (size_t i = 0; i < table->count && table->separator == ','; i++) {
        const Column *right = table->sorted[i];
        const Slice field = cell_text(table, right->cell);
        GapKind gap = GAP_NONE;
        if (left && left->index + 1 == right->index)
            gap = left->cell.to + 1 == right->cell.from ? GAP_BARE_COMMA : GAP_SPACED_COMMA;
        if (field.length > 0)
            comma_check(&commas, table->text->log, gap,
                        (Place){right->place.line, right->place.column - 1}, field);
        left = number_has_form(field) ? right : NULL;
    }
}

static bool start_row(Table *table) {
    Text *text = table->text;
    while (text_peek(text, 0) != TEXT_END && !log_failed(text->log)) {
        const bool filler =
            ends_line(text_peek(text, syntax_span(text, 0, is_separator))) || syntax_is_fence(text);
        if (!filler && split_row(table)) {
            check_commas(table);
            return true;
        }
        text_next_line(text, 0);
        lesson_start(table->lesson);
    }
    return false;
}

static Token cell_token(const Table *table, TokenKind kind, const Column *column) {
    return (Token){kind, column->place, .text = cell_text(table, column->cell)};
}

/* The next column's number. Empty cells are passed over, if numbers came before and none after. */
static Token next_number(Table *table, size_t numbers) {
    const Column *first = &table->columns[table->next];
    while (table->next < numbers && is_empty(table, table->columns[table->next].cell))
        table->next++;
    if (table->next == numbers && first > table->columns)
        return (Token){.kind = TOKEN_LINE_END};
    if (first != &table->columns[table->next++] || table->next > numbers)
        log_fail(table->text->log, first->place,
                 "empty cell in column '%s' of the header on line %" PRIu64
                 "; write a number there, with the header's separator, or remove the row",
                 quote(first->name).text, table->line);
    Token token = cell_token(table, TOKEN_NUMBER, first);
    const char *problem = number_read(token.text, &token.value);
    if (problem)
        log_fail(table->text->log, token.place, "'%s' %s", quote(token.text).text, problem);
    return token;
}

static Token scan(Table *table) {
    const size_t numbers = table->count - table->format->claims;
    if (table->row_length == 0 && !start_row(table))
        return (Token){.kind = TOKEN_END, .place = table->text->place};
    if (table->next < numbers) {
        const Token token = next_number(table, numbers);
        if (token.kind == TOKEN_NUMBER)
            return token;
    }
    if (table->next < table->count)
        return cell_token(table, TOKEN_CLAIM, &table->columns[table->next++]);
    text_next_line(table->text, table->row_length);
    table->row_length = table->next = 0;
    return (Token){.kind = TOKEN_LINE_END};
}

Token table_next(Table *table) {
    const Token token = scan(table);
    return log_failed(table->text->log) ? (Token){.kind = TOKEN_END} : token;
}
