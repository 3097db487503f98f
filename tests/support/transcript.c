#include "transcript.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { GAMES_ONLY, IN_FULL, BY_THE_RULES } Detail;

static FILE *out;
static Detail detail;
static jmp_buf after_error;

/* These two stand in for src/output, so that an error ends only the reading. */
void fail_at(Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(out, " %" PRIu64 ":%" PRIu64 ": ", place.line, place.column);
    vfprintf(out, format, values);
    va_end(values);
    longjmp(after_error, 1);
}

void *resize(void *block, size_t size) {
    block = realloc(block, size);
    if (!block)
        abort();
    return block;
}

static size_t fetch(void *context, char *buffer, size_t size) {
    Memory *memory = context;
    if (memory->rest.length == 0 && memory->never_ends)
        fail("the reader waits");
    const Slice part = cut(&memory->rest, least(size, least(memory->chunk, memory->rest.length)));
    memcpy(buffer, part.bytes, part.length);
    return part.length;
}

static void write_game(void *context, const Game *game) {
    const Format *format = context;
    fputc('(', out);
    for (size_t i = 0; i < least(game->count, format->kept); i++)
        fprintf(out, "%s%" PRIu64, i > 0 ? " " : "", game->numbers[i]);
    if (format->claims)
        fprintf(out, "=%.*s", SLICE(format->names[game->claim]));
    fputc(')', out);
    if (detail != GAMES_ONLY && !format->pairs)
        fprintf(out, " %" PRIu64 " piles, %" PRIu64 " ones%s", game->count, game->stream.ones,
                game->stream.larger ? " and more" : "");
    if (detail != GAMES_ONLY)
        fprintf(out, " on line %" PRIu64 "\n", game->line);
}

/* A source with no window never takes the quick path. */
static void read_all(Memory *memory, Format *format, const char *copy) {
    static Window window;
    if (setjmp(after_error) != 0)
        return;
    const Source source =
        detail == BY_THE_RULES
            ? source_of_text((Slice){copy, memory->rest.length}, (Place){"input", 1, 1})
            : source_open(&window, fetch, memory, "input");
    read_games(source, format, write_game, format);
}

static char *record(Memory memory, Format format, Detail wanted) {
    /* Few tests have bounds or names, and none allows no game. */
    if (format.bounds.count == 0)
        format.bounds = NO_BOUNDS;
    if (!format.names[0].bytes)
        memcpy(format.names, (Slice[]){BYTES("A"), BYTES("B")}, sizeof format.names);
    if (format.pairs)
        format.kept = GAME_HEAD;
    char *text = NULL;
    size_t length = 0;
    char *copy = calloc(memory.rest.length + 2 * MARGIN, 1);
    out = open_memstream(&text, &length);
    if (!out || !copy)
        abort();
    detail = wanted;
    read_all(&memory, &format, memcpy(copy + MARGIN, memory.rest.bytes, memory.rest.length));
    fclose(out);
    free(copy);
    return text;
}

char *transcript(Memory memory, Format format) {
    format.kept = MOST_HELD;
    return record(memory, format, GAMES_ONLY);
}

static bool matches(const char *expected, Memory memory, Format format, Detail wanted) {
    char *seen = record(memory, format, wanted);
    size_t at = 0;
    while (seen[at] == expected[at] && seen[at] != '\0')
        at++;
    const bool is_same = seen[at] == expected[at];
    at -= (size_t)least(at, 100);
    if (!is_same)
        fprintf(stderr, "layout %d, reads of %zu:\n%.*s\none read: %.400s\n%s: %.400s\n",
                (int)format.layout, memory.chunk, (int)least(memory.rest.length, 4000),
                memory.rest.bytes, expected + at, wanted == BY_THE_RULES ? "rules" : "pieces",
                seen + at);
    free(seen);
    return is_same;
}

/* Only a window decodes, finds a NUL, and drops Ctrl-Z. */
static bool is_plain_text(Slice text) {
    return !starts_in(text, "\xEF\xFE\xFF") && !slice_has(text, '\0') && slice_last(text) != '\x1A';
}

bool readings_agree(Memory memory, Format format) {
    char *expected = record((Memory){memory.rest, READ_SIZE}, format, IN_FULL);
    const bool agree =
        (memory.chunk >= READ_SIZE || matches(expected, memory, format, IN_FULL)) &&
        (!is_plain_text(memory.rest) || matches(expected, memory, format, BY_THE_RULES));
    free(expected);
    return agree;
}
