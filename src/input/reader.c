#include "reader.h"

#include "rules/heading.h"

#include <stdlib.h>

void reader_open(Reader *reader, ReaderMemory *memory, Source source, const Format *format) {
    Text *text = &reader->text;
    Header *header = &memory->header;
    *reader = (Reader){.log.strict = format->strict, .table = {text, format, .header = header}};
    header_start(header, text, format);
    text_open(text, source, &memory->text, &reader->log);
    const char *hint = format->operands ? NULL : heading_skip(&reader->table);
    reader->line = (Line){text, format, .hint = hint};
    reader->builder = (Builder){{format, .log = &reader->log}, .has_header = header->line != 0};
}

void reader_close(Reader *reader) {
    free(reader->builder.tally.game.piles);
}

static Token next_token(Reader *reader) {
    Header *header = reader->table.header;
    const Token ahead = reader->ahead;
    reader->ahead.kind = TOKEN_END;
    if (ahead.kind != TOKEN_END)
        return ahead;
    if (reader->text.place.column == 1 && reader->table.row_length == 0 &&
        header_skip_repeat(header))
        return (Token){.kind = TOKEN_LINE_END};
    return header->has_table ? table_next(&reader->table) : line_next(&reader->line);
}

/* A counted game ends at a number, which may yet turn out to be the 1 of 1,000. */
static bool confirm_game(Reader *reader) {
    if (has_counts(reader->line.format->layout))
        reader->ahead = next_token(reader);
    if (reader->ahead.kind == TOKEN_LINE_END)
        reader->ahead.kind = TOKEN_END;
    return !reader->line.comma_error;
}

static bool read_game(Reader *reader) {
    while (!log_failed(&reader->log)) {
        const Token token = next_token(reader);
        if (layout_take(&reader->builder, &token))
            return confirm_game(reader);
        if (token.kind == TOKEN_END)
            break;
    }
    return false;
}

const Game *reader_next(Reader *reader) {
    tally_start_game(&reader->builder.tally);
    return read_game(reader) ? &reader->builder.tally.game : NULL;
}
