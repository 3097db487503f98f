#include "reader.h"

#include "plain/plain.h"
#include "rules/exact.h"
#include "table/titles.h"

#include <stdlib.h>

void reader_open(Reader *reader, Source source, const Format *format) {
    static Buffers buffers;
    Text *text = &reader->text;
    Header *header = &reader->header;
    *reader = (Reader){.log.strict = format->strict, .table = {header, .row.text = text}};
    *header = (Header){text, .format = format};
    text_open(text, source, &buffers, &reader->log);
    line_init(&reader->line, text, format, !format->operands,
              format->operands ? HINT_FILE : HINT_NONE);
    if (!format->operands && !format->exact && titles_skip(header))
        reader->line.hint = HINT_TITLE;
    layout_init(&reader->builder, format, &reader->log, header->line != 0);
    reader->tries_plain = !format->operands && !format->exact && !reader->log.failed;
}

void reader_close(Reader *reader) {
    layout_free(&reader->builder);
    free(reader->header.names.cells);
    free(reader->header.uses);
    free(reader->table.row.cells);
}

static Token next_token(Reader *reader) {
    const Token ahead = reader->ahead;
    reader->ahead.kind = TOKEN_END;
    if (ahead.kind != TOKEN_END)
        return ahead;
    reader->tokens++;
    if (reader->header.has_table)
        return table_next(&reader->table);
    if (reader->text.place.column == 1 && header_skip_line(&reader->header, &reader->table.row))
        return (Token){.kind = TOKEN_LINE_END};
    return line_next(&reader->line);
}

/* A counted game ends at a number, which may yet turn out to be the 1 of 1,000. */
static bool confirm_game(Reader *reader) {
    if (has_counts(reader->line.format->layout))
        reader->ahead = next_token(reader);
    if (reader->ahead.kind == TOKEN_LINE_END)
        reader->ahead.kind = TOKEN_END;
    reader->tries_plain &= !reader->log.failed;
    return !reader->line.comma_error;
}

typedef enum { READ_GAME, READ_LINE_BEFORE_GAME, READ_NOTHING } Outcome;

/* It offers the plain path each further row, and each run of piles. */
static __attribute__((noinline)) Outcome read_by_rules(Reader *reader) {
    const Header *header = &reader->header;
    Builder *builder = &reader->builder;
    if (header->format->exact)
        return exact_read_game(&reader->text, builder) ? READ_GAME : READ_NOTHING;
    for (Gap gap = {0}; !reader->log.failed;) {
        const Token token = next_token(reader);
        if (!reader->log.failed && layout_take(builder, &token))
            return confirm_game(reader) ? READ_GAME : READ_NOTHING;
        if (token.kind == TOKEN_END || reader->log.failed)
            break;
        if (token.kind == TOKEN_LINE_END && builder->draft.place.line == 0)
            return READ_LINE_BEFORE_GAME;
        if (reader->tries_plain && header->has_table && token.kind == TOKEN_LINE_END)
            plain_take_rows(&reader->text, header, builder);
        if (reader->tries_plain && !header->has_table && token.kind == TOKEN_NUMBER)
            gap = plain_take_run(&reader->text, &token, gap, builder);
    }
    return READ_NOTHING;
}

const Game *reader_next(Reader *reader) {
    Builder *builder = &reader->builder;
    tally_start_game(&builder->tally);
    for (Outcome outcome;
         !(reader->tries_plain && plain_take_game(&reader->text, &reader->header, builder));)
        if ((outcome = read_by_rules(reader)) != READ_LINE_BEFORE_GAME)
            return outcome == READ_GAME ? &builder->tally.game : NULL;
    return &builder->tally.game;
}
