#include "table.h"

#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "vet.h"

#include <inttypes.h>

static const char short_row[] = "give this row the header's cells and separator, remove it if it "
                                "is a comment, or use --header if that line is only a title";

/* A list is read as a line is. It needs no brackets, so its cell opens and closes it. */
static Token open_list(Table *table, Token cell, Slice list) {
    static const Format format = {.layout = LAYOUT_ONE};
    const Slice before = {cell.text.bytes, (size_t)(list.bytes - cell.text.bytes)};
    table->cell = text_view(list, place_after(cell.place, before), table->header->text->log);
    line_init(&table->list, &table->cell, &format, false, HINT_NONE);
    cell.kind = TOKEN_OPEN;
    return is_opener(list.bytes[0]) ? line_next(&table->list) : cell;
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

static Token take_number(Table *table, size_t column) {
    const Header *header = table->header;
    const Row *row = &table->row;
    const Slice bare = row_text(row, column);
    Token token = {TOKEN_NUMBER, row_place(row, column), .text = row_cell(row, column)};
    if (vet_is_list(header, bare))
        return open_list(table, token, bare);
    const Fault problem = number_read(token.text, &token.value);
    if (bare.length == 0)
        log_fail(row->text->log, token.place,
                 "empty cell in column '%s' of the header on line %" PRIu64 "; %s",
                 quote(row_text(&header->names, column)).text, header->line,
                 row->count >= header->names.count ? "write a number there" : short_row);
    else if (problem)
        log_fail(row->text->log, token.place, "'%s' %s", quote(token.text).text,
                 number_explain(problem));
    return token;
}

Token table_next(Table *table) {
    Header *header = table->header;
    Row *row = &table->row;
    if (table->list.text)
        return next_in_list(table);
    if (table->numbers == 0) {
        if (header_skip_line(header, row))
            return (Token){.kind = TOKEN_LINE_END};
        if (text_peek(row->text, 0) == TEXT_END)
            return (Token){.kind = TOKEN_END, .place = row->text->place};
        table->numbers = vet_row(header, row);
        table->given = 0;
    }
    const size_t slot = table->given++;
    const size_t claim = header->columns.claim;
    if (slot < table->numbers)
        return take_number(table, header->columns.numbers[slot]);
    if (slot == table->numbers && slot > 0 && claim != NO_COLUMN)
        return (Token){TOKEN_CLAIM, row_place(row, claim), .text = row_cell(row, claim)};
    text_next_line(row->text, row->end);
    table->numbers = 0;
    return (Token){.kind = TOKEN_LINE_END};
}
