/* Runs commands, each a string of blank-separated words. Any failure ends the benchmark. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include <stdbool.h>

typedef struct {
    double seconds;
    long kibibytes; /* peak resident memory */
} Cost;

/* Exits, saying what failed, unless it holds. */
void require(bool holds, const char *what);

/* Standard input is the file `input` itself, or a pipe from cat. */
Cost run(const char *command, const char *input, bool piped, const char *output);

#endif
