#include "table.h"

#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "misfit.h"
#include "nonrow.h"
#include "vet.h"

void table_init(Table *table, Header *header) {
    *table = (Table){.header = header};
    row_init(&table->row, header->text);
}

void table_free(Table *table) {
    row_free(&table->row);
}

static Token cell_token(const Row *row, size_t column, TokenKind kind) {
    return (Token){.kind = kind, .place = row_place(row, column), .text = row_cell(row, column)};
}

/* A list is read as a line is. It needs no brackets, so its cell opens and closes it. */
static Token open_list(Table *table, size_t column) {
    static const Format one_game = {.layout = LAYOUT_ONE};
    const Token cell = cell_token(&table->row, column, TOKEN_OPEN);
    const Slice list = field_unquote(cell.text);
    const Place place = place_after(cell.place, slice_between(cell.text.bytes, list.bytes));
    table->list_text = text_view(list, place, table->header->text->log);
    line_init(&table->list, &table->list_text, &one_game, false, HINT_NONE);
    table->in_list = true;
    return is_opener(list.bytes[0]) ? line_next(&table->list) : cell;
}

static Token next_in_list(Table *table) {
    Token token = line_next(&table->list);
    while (token.kind == TOKEN_LINE_END) /* A quoted cell may cover several lines. */
        token = line_next(&table->list);
    if (token.kind == TOKEN_END) {
        table->in_list = false;
        token.kind = TOKEN_CLOSE;
    }
    return token;
}

static Token take_number(Table *table) {
    const Header *header = table->header;
    const size_t column = header->columns.numbers[table->given];
    table->given++;
    if (vet_is_list(header, row_text(&table->row, column)))
        return open_list(table, column);
    Token token = cell_token(&table->row, column, TOKEN_NUMBER);
    const Fault fault = number_read(token.text, &token.value);
    if (fault != FAULT_NONE)
        misfit_number(header, &table->row, column, fault);
    return token;
}

static Token take_claim(Table *table) {
    const Header *header = table->header;
    const Token token = cell_token(&table->row, header->columns.claim, TOKEN_CLAIM);
    table->claim_due = false;
    if (!format_is_player(header->format, token.text) && field_unquote(token.text).length > 0)
        misfit_claim(header, &table->row);
    return token;
}

static Token end_row(Table *table) {
    text_next_line(table->row.text, table->row.end);
    table->number_count = 0;
    return (Token){.kind = TOKEN_LINE_END};
}

/* Returns the first token of the line at the cursor. */
static Token start_row(Table *table) {
    Header *header = table->header;
    Row *row = &table->row;
    if (nonrow_skip_line(header, row))
        return (Token){.kind = TOKEN_LINE_END};
    row_split_under(row, &header->names, 0, SIZE_MAX);
    if (nonrow_skip_header_row(header, row))
        return (Token){.kind = TOKEN_LINE_END};
    if (text_peek(row->text, 0) == TEXT_END)
        return (Token){.kind = TOKEN_END, .place = row->text->place};

    table->number_count = vet_row(header, row);
    if (table->number_count == 0)
        return end_row(table);
    table->given = 0;
    table->claim_due = header->columns.claim != NO_COLUMN;
    return take_number(table);
}

Token table_next(Table *table) {
    if (table->in_list)
        return next_in_list(table);
    if (table->number_count == 0)
        return start_row(table);
    if (table->given < table->number_count)
        return take_number(table);
    return table->claim_due ? take_claim(table) : end_row(table);
}
