#include "table.h"

#include "line.h"
#include "number.h"
#include "quote.h"
#include "syntax.h"

#include <inttypes.h>
#include <stdio.h>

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
    return text_fail(table->text, (Place){0, 0}, "too many columns; name at most 1,024");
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
        return text_fail(table->text, cell_place(table, repeated),
                         "two columns are named '%s'; rename one",
                         quote(cell_text(table, repeated)).text);
    table->line = table->text->place.line;
    table->separator = row.separator;
    table->width = width;
    text_skip_lines(table->text, row.offset);
    text_next_line(table->text);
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

bool table_is_pair(const Table *table) {
    return table->width == 2 && table->count == 2 && table->columns[0].index == 0 &&
           table->columns[1].index == 1;
}

/* Other columns may hold any text, so a row of sums is data; but the user should hear of it. */
static void note_total(Table *table, Cell cell) {
    const Slice label = cell_text(table, cell);
    if (!table->note ||
        !(slice_spells(label, slice_of("total")) || slice_spells(label, slice_of("sum"))))
        return;
    table->note->place = cell_place(table, cell);
    (void)snprintf(table->note->text, sizeof table->note->text,
                   "note: the row '%s' is read like any other; remove it if it adds up the rest",
                   quote(label).text);
    table->note = NULL;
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
            return text_fail(table->text, cell_place(table, cell),
                             "the quote in '%s' is not closed where its cell ends; close it, and "
                             "double any quote inside",
                             quote(cell_text(table, cell)).text);
        if (index >= table->width && !is_empty(table, cell))
            return text_fail(table->text, cell_place(table, cell),
                             "'%s' is beyond the header's last column; remove it, or quote a cell "
                             "that holds a separator or a thousands comma",
                             quote(cell_text(table, cell)).text);
        if (index == 0)
            note_total(table, cell);
        /* A lone "" is a missing value, not a blank row. */
        blank = blank && is_empty(table, cell) && !(index == 0 && row.done);
        for (; next < table->count && table->sorted[next]->index == index; next++) {
            place = place_after(place, text_slice(table->text, placed, cell.from));
            placed = cell.from;
            table->sorted[next]->cell = cell;
            table->sorted[next]->place = place;
        }
    }
    table->row_length = blank ? 0 : row.offset;
    return !blank;
}

/* Two named cells side by side may be the halves of 1,000, as on any line. */
static void check_commas(Table *table) {
    for (size_t i = 1; i < table->count && table->separator == ','; i++) {
        const Column *left = table->sorted[i - 1];
        const Column *right = table->sorted[i];
        const Slice number = cell_text(table, left->cell);
        const Slice group = cell_text(table, right->cell);
        if (number_is_zero_group(group) && left->cell.to + 1 == right->cell.from &&
            number_has_form(number) && !number_is_padded(number))
            refuse_split(table->text, (Place){right->place.line, right->place.column - 1}, group);
    }
}

static bool start_row(Table *table) {
    Text *text = table->text;
    while (text_peek(text, 0) != TEXT_END && !text_failed(text)) {
        const bool filler =
            ends_line(text_peek(text, syntax_span(text, 0, is_separator))) || syntax_is_fence(text);
        if (!filler && split_row(table)) {
            check_commas(table);
            return true;
        }
        text_next_line(text);
    }
    return false;
}

static Token cell_token(const Table *table, TokenKind kind, const Column *column) {
    return (Token){kind, column->place, cell_text(table, column->cell), 0};
}

/* The next column's number. Empty cells are passed over, if numbers came before and none after. */
static Token next_number(Table *table, size_t numbers) {
    const Column *first = &table->columns[table->next];
    while (table->next < numbers && is_empty(table, table->columns[table->next].cell))
        table->next++;
    if (table->next == numbers && first > table->columns)
        return (Token){.kind = TOKEN_LINE_END};
    if (first != &table->columns[table->next++] || table->next > numbers)
        text_fail(table->text, first->place,
                  "empty cell in column '%s' of the header on line %" PRIu64
                  "; write a number there, with the header's separator, or remove the row",
                  quote(first->name).text, table->line);
    Token token = cell_token(table, TOKEN_NUMBER, first);
    const char *problem = number_read(token.text, &token.value);
    if (problem)
        text_fail(table->text, token.place, "'%s' %s", quote(token.text).text, problem);
    return token;
}

static Token scan(Table *table) {
    const size_t numbers = table->count - table->claims;
    if (table->row_length == 0 && !start_row(table))
        return (Token){.kind = TOKEN_END, .place = table->text->place};
    if (table->next < numbers) {
        const Token token = next_number(table, numbers);
        if (token.kind == TOKEN_NUMBER)
            return token;
    }
    if (table->next < table->count)
        return cell_token(table, TOKEN_CLAIM, &table->columns[table->next++]);
    text_skip_lines(table->text, table->row_length);
    const Token token = {.kind = TOKEN_LINE_END, .place = table->text->place};
    text_next_line(table->text);
    table->row_length = table->next = 0;
    return token;
}

Token table_next(Table *table) {
    const Token token = scan(table);
    return text_failed(table->text) ? (Token){.kind = TOKEN_END} : token;
}
