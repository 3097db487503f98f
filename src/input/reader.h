/* Games from bytes. It prints nothing: errors and notes are in its log. */
#pragma once

#include "rules/layout.h"
#include "table/table.h"

typedef struct {
    Log log;
    Text text;
    Line line;
    Header header;
    Table table;
    Builder builder;
    bool tries_plain;
    uint64_t tokens; /* how many the rules have read, for tests to count */
    Token ahead;     /* read, but not used yet, unless it is TOKEN_END */
} Reader;

/* Starts on `source`, and reads up to the first game. Only one reader may be open at a time. */
void reader_open(Reader *reader, Source source, const Format *format);

/* The next game, valid until the next call; NULL at the end, or after an error. It reads from the
 * source only if it has no whole game. */
const Game *reader_next(Reader *reader);

void reader_close(Reader *reader);
