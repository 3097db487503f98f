#include "transcript.h"

#include "input/quote.h"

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
    Reader reader;
} Record;

static Record *start_record(void) {
    Record *record = calloc(1, sizeof *record);
    if (!record)
        abort();
    record->file = open_memstream(&record->text, &record->length);
    if (!record->file)
        abort();
    return record;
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
    char *text = record->text;
    free(record);
    return text;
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
