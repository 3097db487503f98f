#include "transcript.h"

#include "input/header.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { GAMES_ONLY, IN_FULL } Detail;

static FILE *out;
static Detail detail;
static jmp_buf after_error;
static uint64_t piles_in_runs;

/* The reader's blocks of memory. An error jumps past the code that would release them. */
static void *blocks[512];
static size_t block_count;

/* These four stand in for src/output, so that an error ends only the reading. */
void fail_at(Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(out, " %" PRIu64 ":%" PRIu64 ": ", place.line, place.column);
    vfprintf(out, format, values);
    va_end(values);
    longjmp(after_error, 1);
}

static void forget(const void *block) {
    for (size_t i = 0; block && i < block_count; i++)
        if (blocks[i] == block)
            blocks[i] = blocks[--block_count];
}

void *try_resize(void *block, size_t size) {
    forget(block);
    block = realloc(block, size);
    if (!block || block_count == sizeof blocks / sizeof *blocks)
        abort();
    blocks[block_count++] = block;
    return block;
}

void *resize(void *block, size_t size) {
    return try_resize(block, size);
}

void release(void *block) {
    forget(block);
    free(block);
}

static size_t fetch(void *context, char *buffer, size_t size) {
    Memory *memory = context;
    if (memory->rest.length == 0 && memory->never_ends)
        fail("the reader waits");
    const Slice part = cut(&memory->rest, min_of(size, min_of(memory->chunk, memory->rest.length)));
    memcpy(buffer, part.bytes, part.length);
    return part.length;
}

static void write_game(void *context, const Game *game) {
    const Format *format = context;
    uint64_t head[GAME_HEAD];
    const uint64_t *numbers = game->numbers;
    uint64_t count = format->keep == KEEP_ALL ? game->count : 0;
    if (format->keep == KEEP_HEAD) {
        count = game_head(game, head);
        numbers = head;
    }
    fputc('(', out);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%" PRIu64, i > 0 ? " " : "", numbers[i]);
    if (format->claims)
        fprintf(out, "=%.*s", SLICE(format->names[game->claim]));
    fputc(')', out);
    if (detail == IN_FULL && !format->pairs)
        fprintf(out, " %" PRIu64 " piles, %" PRIu64 " ones%s", game->count, game->stream.ones,
                game->stream.larger ? " and more" : "");
    if (detail == IN_FULL)
        fprintf(out, " on line %" PRIu64 "\n", game->line);
}

static void read_all(Memory *memory, Format *format) {
    if (setjmp(after_error) != 0) {
        while (block_count > 0)
            release(blocks[0]);
        return;
    }
    if (format->columns.text)
        format->columns = read_column_names(format->columns.text);
    Source source = source_open(fetch, memory, "input");
    piles_in_runs = read_games(&source, format, write_game, format);
    source_close(&source);
    column_names_free(&format->columns);
    if (block_count > 0) /* Many files in one run would add up what each leaves. */
        abort();
}

static char *record(Memory memory, Format format, Detail wanted) {
    /* Few tests have bounds or names, and none allows no game. */
    if (format.bounds.count == 0)
        format.bounds = NO_BOUNDS;
    if (!format.names[0].bytes)
        memcpy(format.names, (Slice[]){BYTES("A"), BYTES("B")}, sizeof format.names);
    if (format.pairs)
        format.keep = KEEP_HEAD;
    format.keeper = "the test";
    char *text = NULL;
    size_t length = 0;
    out = open_memstream(&text, &length);
    if (!out)
        abort();
    detail = wanted;
    piles_in_runs = 0;
    read_all(&memory, &format);
    fclose(out);
    return text;
}

char *transcript(Memory memory, Format format) {
    format.keep = KEEP_ALL;
    return record(memory, format, GAMES_ONLY);
}

uint64_t count_piles_in_runs(Slice text, Format format) {
    free(record((Memory){text, READ_SIZE}, format, GAMES_ONLY));
    return piles_in_runs;
}

static bool matches(const char *expected, Memory memory, Format format) {
    char *seen = record(memory, format, IN_FULL);
    size_t at = 0;
    while (seen[at] == expected[at] && seen[at] != '\0')
        at++;
    const bool is_same = seen[at] == expected[at];
    at -= (size_t)min_of(at, 100);
    if (!is_same)
        fprintf(stderr, "layout %d, reads of %zu:\n%.*s\nloop: %.400s\nruns: %.400s\n",
                (int)format.layout, memory.chunk, (int)min_of(memory.rest.length, 4000),
                memory.rest.bytes, expected + at, seen + at);
    free(seen);
    return is_same;
}

bool readings_agree(Memory memory, Format format) {
    const Memory at_once = {memory.rest, READ_SIZE};
    Format without_runs = format;
    without_runs.has_no_runs = true;
    char *expected = record(at_once, without_runs, IN_FULL);
    const bool agree = matches(expected, at_once, format) &&
                       (memory.chunk >= READ_SIZE || matches(expected, memory, format));
    free(expected);
    return agree;
}
