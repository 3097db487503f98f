#include "workloads.h"

#include "support/random.h"

#include <inttypes.h>
#include <stdbool.h>
#include <unistd.h>

#define N "%" PRIu64

static uint64_t up_to_1e9(uint64_t *seed) {
    return 1 + draw(seed) % 1000000000;
}

/* Each unit has up to two numbers. */
static void write_small(FILE *file, const char *unit, uint64_t *seed) {
    const uint64_t first = up_to_1e9(seed);
    fprintf(file, unit, first, up_to_1e9(seed));
}

static void write_large(FILE *file, const char *unit, uint64_t *seed) {
    const uint64_t first = draw(seed);
    fprintf(file, unit, first, draw(seed));
}

static void write_short_game(FILE *file, const char *unit, uint64_t *seed) {
    for (size_t left = 1 + draw_below(seed, 20); left-- > 0;)
        fprintf(file, unit, draw_below(seed, 2) ? 1 : up_to_1e9(seed), left ? ' ' : '\n');
}

static void write_counted_game(FILE *file, const char *unit, uint64_t *seed) {
    const size_t count = 50 + draw_below(seed, 101);
    const size_t ones = draw_below(seed, 4);
    fprintf(file, "%zu\n", count);
    for (size_t i = 0; i < count; i++)
        fprintf(file, unit, i < ones ? 1 : up_to_1e9(seed), i + 1 < count ? ' ' : '\n');
}

const Workload workloads[] = {
    {"list to 1e9", "piles", "list", "", N " ", "1\n", write_small},
    {"list of 1s", "piles", "list", "", "1 1 1 1 1 1 1 1 ", "2\n", write_small},
    {"short lines", "piles --lines", "lines", "", N "%c", "", write_short_game},
    {"contest", "piles --contest", "contest", "%12ld\n", N "%c", "", write_counted_game},
    {"pairs to 1e9", "alternating", "pairs", "", N " " N "\n", "", write_small},
    {"pairs to 2^64", "alternating", "pairs", "", N " " N "\n", "", write_large},
    {"CRLF column", "piles", "list", "", N "\r\n", "", write_small},
};
const size_t workload_count = sizeof workloads / sizeof *workloads;

long workload_write(const Workload *workload, long size) {
    FILE *file = fopen(GAMES, "w");
    if (!file)
        return 0;
    uint64_t seed = 1;
    long units = 0;
    fprintf(file, workload->head, units);
    for (; ftell(file) < size && !ferror(file); units += 1000)
        for (int i = 0; i < 1000; i++)
            workload->write(file, workload->unit, &seed);
    fputs(workload->tail, file);
    size = ferror(file) ? 0 : ftell(file);
    rewind(file);
    fprintf(file, workload->head, units);
    /* Otherwise the kernel would write it out during the timings. */
    const bool synced = fflush(file) == 0 && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && synced ? size : 0;
}
