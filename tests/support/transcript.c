#include "transcript.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Its buffers keep the last run's bytes, which must not matter. */
static Reader reader;

const Reader *last_reader(void) {
    return &reader;
}

static ptrdiff_t read_memory(void *context, char *buffer, size_t size) {
    Memory *memory = context;
    if (memory->rest.length == 0 && memory->error != 0) {
        errno = memory->error;
        return -1;
    }
    size = (size_t)least(size, least(memory->chunk, memory->rest.length));
    memcpy(buffer, memory->rest.bytes, size);
    memory->rest = slice_from(memory->rest, size);
    return (ptrdiff_t)size;
}

static void write_game(FILE *out, const Format *format, const Batch *batch, size_t game,
                       bool full) {
    const Piles *piles = &batch->piles[game];
    uint64_t head[PILES_HEAD];
    const uint64_t count = format->pairs ? 2 : piles_head(piles, head);
    const uint64_t *values = format->pairs       ? &batch->numbers[2 * game]
                             : format->all_piles ? piles->values
                                                 : head;
    fputc('(', out);
    for (size_t i = 0; i < count && (values != head || i < PILES_HEAD); i++)
        fprintf(out, "%s%" PRIu64, i > 0 ? " " : "", values[i]);
    if (format->claims)
        fprintf(out, "=%.*s", SLICE(format->names[batch->claims[game]]));
    fputc(')', out);
    if (full && !format->pairs)
        fprintf(out, " %" PRIu64 " piles, %" PRIu64 " ones%s", count, piles->opening.ones,
                piles->opening.larger ? " and more" : "");
    if (full)
        fprintf(out, " on line %" PRIu64 "\n", batch->line + batch->below[game]);
}

static void write_message(FILE *out, const Message *message) {
    fprintf(out, " %" PRIu64 ":%" PRIu64 ": %s", message->place.line, message->place.column,
            message->text);
}

static char *record(Memory memory, Format *format, const Scanner *scanner, bool full) {
    /* Few tests have bounds, and none allows no game. */
    if (format->bounds.count == 0)
        format->bounds = NO_BOUNDS;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        abort();
    reader_open(&reader, (Source){read_memory, &memory}, format, scanner);
    for (const Batch *batch; (batch = reader_next(&reader)) != NULL;)
        for (size_t i = 0; i < batch->count; i++)
            write_game(out, format, batch, i, full);
    for (size_t i = 0; i < reader.log.note_count && full; i++)
        write_message(out, &reader.log.notes[i]);
    if (log_failed(&reader.log))
        write_message(out, &reader.log.error);
    reader_close(&reader);
    fclose(out);
    return text;
}

char *transcript(Memory memory, Format format) {
    format.all_piles = !format.pairs;
    return record(memory, &format, NULL, false);
}

char *full_transcript(Memory memory, Format format, const Scanner *scanner) {
    return record(memory, &format, scanner, true);
}

const Scanner *const *all_scanners(void) {
    static const Scanner *scanners[3];
    scanners[0] = scanner_portable();
    scanners[1] = scanner_best() != scanners[0] ? scanner_best() : NULL;
    return scanners;
}

bool paths_agree(Memory memory, Format format) {
    char *expected = full_transcript(memory, format, NULL);
    bool agree = true;
    for (const Scanner *const *scanner = all_scanners(); *scanner && agree; scanner++) {
        char *seen = full_transcript(memory, format, *scanner);
        size_t at = 0;
        while (seen[at] == expected[at] && seen[at] != '\0')
            at++;
        agree = seen[at] == expected[at];
        at -= (size_t)least(at, 100);
        if (!agree)
            fprintf(stderr, "layout %d, reads of %zu:\n%.*s\n%8s: %.400s\n   rules: %.400s\n",
                    (int)format.layout, memory.chunk, (int)least(memory.rest.length, 4000),
                    memory.rest.bytes, (*scanner)->name, seen + at, expected + at);
        free(seen);
    }
    free(expected);
    return agree;
}
