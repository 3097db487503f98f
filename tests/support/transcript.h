/* Runs the reader over bytes in memory, and writes down all that it reports. */
#pragma once

#include "input/reader.h"

/* A string literal, NUL bytes included. */
#define BYTES(literal) ((Slice){literal, sizeof(literal) - 1})

#define NO_BOUNDS ((Bounds){0, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX})

typedef struct {
    Slice rest;
    size_t chunk;    /* the most bytes that one read gives */
    bool never_ends; /* A read past the last byte fails, where a dialogue would stall. */
} Memory;

/* Returns each game as "(1 2)" or "(1 2=CLAIM)", then any error as " LINE:COLUMN: text". Free it.
 */
char *transcript(Memory memory, Format format);

/* Returns how many piles were taken in runs. The input must have no error. */
uint64_t count_piles_in_runs(Slice text, Format format);

/* Returns whether the games, their lines and any error are the same in these reads, in one read,
 * and without runs. If not, it prints the difference. */
bool readings_agree(Memory memory, Format format);
