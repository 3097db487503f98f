#include "transcript.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static Reader reader;
static Buffers buffers;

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

static void write_game(FILE *out, const Format *format, const Game *game, bool full) {
    fputc('(', out);
    for (size_t i = 0; i < game->count && (format->all_piles || i < GAME_HEAD); i++)
        fprintf(out, "%s%" PRIu64, i > 0 ? " " : "",
                format->all_piles ? game_piles(game)[i] : game_number(game, i));
    if (format->claims)
        fprintf(out, "=%.*s", SLICE(format->names[game->claim]));
    fputc(')', out);
    if (full && !format->pairs)
        fprintf(out, " %" PRIu64 " piles, %" PRIu64 " ones%s", game->count, game->stream.ones,
                game->stream.larger ? " and more" : "");
    if (full)
        fprintf(out, " on line %" PRIu64 "\n", game->line);
}

static void write_message(FILE *out, const Message *message) {
    fprintf(out, " %" PRIu64 ":%" PRIu64 ": %s", message->place.line, message->place.column,
            message->text);
}

static char *record(Memory memory, Format *format, Path path, bool full) {
    /* Few tests have bounds, and none allows no game. */
    if (format->bounds.count == 0)
        format->bounds = NO_BOUNDS;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        abort();
    reader_open(&reader, (Source){read_memory, &memory}, format, &buffers);
    reader.tries_plain &= path == WITH_PLAIN_PATH;
    for (const Game *game; (game = reader_next(&reader)) != NULL;)
        write_game(out, format, game, full);
    for (size_t i = 0; i < reader.log.note_count && full; i++)
        write_message(out, &reader.log.notes[i]);
    if (reader.log.failed)
        write_message(out, &reader.log.error);
    reader_close(&reader);
    fclose(out);
    return text;
}

char *transcript(Memory memory, Format format) {
    format.all_piles = !format.pairs;
    return record(memory, &format, RULES_ALONE, false);
}

char *full_transcript(Memory memory, Format format, Path path) {
    return record(memory, &format, path, true);
}

bool paths_agree(Memory memory, Format format) {
    char *expected = full_transcript(memory, format, RULES_ALONE);
    char *seen = full_transcript(memory, format, WITH_PLAIN_PATH);
    size_t at = 0;
    while (seen[at] == expected[at] && seen[at] != '\0')
        at++;
    const bool agree = seen[at] == expected[at];
    at -= (size_t)least(at, 100);
    if (!agree)
        fprintf(stderr, "layout %d, reads of %zu:\n%.*s\nplain: %.400s\nrules: %.400s\n",
                (int)format.layout, memory.chunk, (int)least(memory.rest.length, 4000),
                memory.rest.bytes, seen + at, expected + at);
    free(seen);
    free(expected);
    return agree;
}
