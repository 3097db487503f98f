/* Games from bytes. It knows no solver and prints nothing: errors and notes are in its log. */
#pragma once

#include "fast/fast.h"
#include "rules/games.h"
#include "rules/line.h"
#include "rules/table.h"

/* It is large, but only what the input needs of it is ever touched. */
typedef struct {
    Log log;
    uint64_t fast_bytes; /* how much of the text the fast path took */

    Text text;
    Line line;
    Games games;
    Token ahead;       /* read, but not used yet, unless it is TOKEN_END */
    Text record_start; /* the text as it was when the lesson began */
    Fast fast;
    Lesson lesson;
    Table table;
    Header header;
    Batch batch;
    Buffers buffers;
} Reader;

/* Starts on `source`, and reads up to the first game. `scanner` may be NULL, for no fast path. */
void reader_open(Reader *reader, Source source, const Format *format, const Scanner *scanner);

/* The next games; NULL at the end, or after an error. It reads only if it has no whole game. */
const Batch *reader_next(Reader *reader);

void reader_close(Reader *reader);
