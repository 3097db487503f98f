#include "table.h"

#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "nonrow.h"
#include "vet.h"

#include <inttypes.h>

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

static void refuse_cell(const Header *header, const Row *row, size_t column, Fault fault) {
    Log *log = row->text->log;
    const Place place = row_place(row, column);
    if (row_text(row, column).length > 0) {
        log_fail(log, place, "'%s' %s", quote(row_cell(row, column)).text, number_explain(fault));
        return;
    }
    const char *advice = "write a number there";
    if (row->count < header->names.count)
        advice = "give this row the header's cells and separator, remove it if it is a comment, "
                 "or use --header if that line is only a title";
    log_fail(log, place, "empty cell in column '%s' of the header on line %" PRIu64 "; %s",
             quote(row_text(&header->names, column)).text, header->line, advice);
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
        refuse_cell(header, &table->row, column, fault);
    return token;
}

static Token take_claim(Table *table) {
    table->claim_due = false;
    return cell_token(&table->row, table->header->columns.claim, TOKEN_CLAIM);
}

static Token end_row(Table *table) {
    text_next_line(table->row.text, table->row.end);
    table->numbers = 0;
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

    table->numbers = vet_row(header, row);
    if (table->numbers == 0)
        return end_row(table);
    table->given = 0;
    table->claim_due = header->columns.claim != NO_COLUMN;
    return take_number(table);
}

Token table_next(Table *table) {
    if (table->in_list)
        return next_in_list(table);
    if (table->numbers == 0)
        return start_row(table);
    if (table->given < table->numbers)
        return take_number(table);
    return table->claim_due ? take_claim(table) : end_row(table);
}
