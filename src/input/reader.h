/* Games from bytes. It prints nothing: errors and notes are in its log. */
#pragma once

#include "plain/plan.h"
#include "rules/exact.h"
#include "table/table.h"

enum { QUEUE_LENGTH = 64 };

/* These are games of alternating that the plain path took at one go. */
typedef struct {
    Game games[QUEUE_LENGTH];
    const Game *next, *end; /* those that the caller has not had yet */
} Queue;

/* Its parts point at each other, so an open reader must not be moved. */
typedef struct {
    const Format *format;
    Log log;
    Text text;
    Header header;
    Line line;   /* It gives the tokens of free text. */
    Table table; /* It gives those of the rows under a header. */
    Exact exact; /* With --exact, it does the work of both. */
    Builder builder;
    Plan plan;        /* what the plain path can take */
    bool tries_plain; /* The plain path is offered the text. */
    Queue queue;
    bool has_ahead; /* A token was read, and is not used yet. */
    Token ahead;
    uint64_t tokens; /* how many the rules have read, for tests to count */
} Reader;

/* Starts on `source`, and reads up to the first game. The caller keeps `format` and `buffers` alive
 * until it closes the reader. */
void reader_open(Reader *reader, Source source, const Format *format, Buffers *buffers);

/* Returns the next game, which is valid until the next call; or NULL at the end, or after an error.
 * It reads from the source only if it has no whole game. */
const Game *reader_next(Reader *reader);

/* Frees what the reader has allocated. Its log stays valid. */
void reader_close(Reader *reader);
