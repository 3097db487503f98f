#include "transcript.h"

#include "input/quote.h"
#include "input/skim.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static ptrdiff_t read_memory(void *context, char *buffer, size_t size) {
    Memory *memory = context;
    if (memory->rest.length == 0 && memory->error != 0) {
        errno = memory->error;
        return -1;
    }
    size = size < memory->chunk ? size : memory->chunk;
    size = size < memory->rest.length ? size : memory->rest.length;
    memcpy(buffer, memory->rest.bytes, size);
    memory->rest = slice_from(memory->rest, size);
    return (ptrdiff_t)size;
}

Source memory_source(Memory *memory) {
    return (Source){read_memory, memory};
}

typedef struct {
    char *text;
    size_t length;
    FILE *file;
    long game; /* where the current game starts */
    Opening opening;
    Reader reader;
} Record;

/* The large buffers keep the last run's bytes, which must not matter. Clearing them would take
 * most of a fuzzer's time. */
static Record *start_record(void) {
    static Record record;
    memset(&record, 0, offsetof(Record, reader.text.utf16.bytes));
    memset(&record.reader.table, 0, offsetof(Table, columns));
    record.file = open_memstream(&record.text, &record.length);
    if (!record.file)
        abort();
    return &record;
}

/* Drops the unfinished game, and adds the error. */
static char *finish_record(Record *record) {
    const Message *error = &record->reader.text.error;
    fseek(record->file, record->game, SEEK_SET);
    if (text_failed(&record->reader.text))
        fprintf(record->file, " %" PRIu64 ":%" PRIu64 ": %s", error->place.line,
                error->place.column, error->text);
    fputc('\0', record->file);
    fclose(record->file);
    return record->text;
}

static const char *write_number(void *context, uint64_t value) {
    Record *record = context;
    fprintf(record->file, "%c%" PRIu64, record->reader.game.count == 0 ? '(' : ' ', value);
    return NULL;
}

char *transcript(Memory memory, Format format) {
    Record *record = start_record();
    const Game *game = &record->reader.game;
    reader_open(&record->reader, memory_source(&memory), format,
                (Sink){.take = write_number, .context = record});
    for (; reader_next(&record->reader); record->game = ftell(record->file))
        fprintf(record->file, "%s%s%s)", game->count == 0 ? "(" : "", format.claims ? "=" : "",
                format.claims ? quote(game->claim).text : "");
    return finish_record(record);
}

static void add_opening(void *context, Opening opening) {
    Opening *sum = &((Record *)context)->opening;
    if (!sum->larger)
        *sum = (Opening){sum->ones + opening.ones, opening.larger};
}

static const char *add_number(void *context, uint64_t value) {
    add_opening(context, (Opening){value == 1, value > 1});
    return NULL;
}

static void write_brief(Record *record, const Batch *batch, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (record->reader.format.pairs)
            fprintf(record->file, "(%" PRIu64 " %" PRIu64 ")", batch->pairs[i].a,
                    batch->pairs[i].b);
        else
            fprintf(record->file, "(%" PRIu32 "%s)", batch->openings[i].ones,
                    batch->openings[i].larger ? "+" : "");
    }
    record->game = ftell(record->file);
}

char *brief_transcript(Memory memory, Format format, const Scanner *scanner) {
    static Batch batch;
    Record *record = start_record();
    Reader *reader = &record->reader;
    reader_open(reader, memory_source(&memory), format,
                (Sink){add_number, record, scanner, add_opening});
    for (; reader_next(reader); record->opening = (Opening){0, false}) {
        if (format.layout == LAYOUT_ONE || format.layout == LAYOUT_UNSTATED)
            fprintf(record->file, "%" PRIu64, reader->game.count);
        if (format.pairs)
            batch.pairs[0] = (Pair){reader->game.head[0], reader->game.head[1]};
        else
            batch.openings[0] = record->opening;
        for (size_t count = 1; count > 0; count = skim_games(reader, &batch))
            write_brief(record, &batch, count);
    }
    return finish_record(record);
}

bool paths_agree(Memory memory, Format format) {
    const Scanner *const scanners[] = {scanner_portable(), scanner_avx2()};
    char *expected = brief_transcript(memory, format, NULL);
    bool agree = true;
    for (size_t i = 0; i < 2 && scanners[i] && agree; i++) {
        char *seen = brief_transcript(memory, format, scanners[i]);
        agree = strcmp(seen, expected) == 0;
        if (!agree)
            fprintf(stderr, "layout %d, reads of %zu:\n%.*s\n%8s: %s\n general: %s\n",
                    (int)format.layout, memory.chunk, (int)memory.rest.length, memory.rest.bytes,
                    scanners[i]->name, seen, expected);
        free(seen);
    }
    free(expected);
    return agree;
}
