/* Runs the reader over bytes in memory, and writes down all that it reports. */
#ifndef TESTS_TRANSCRIPT_H
#define TESTS_TRANSCRIPT_H

#include "input/reader.h"

/* A string literal, NUL bytes included. */
#define BYTES(literal) ((Slice){literal, sizeof(literal) - 1})

typedef struct {
    Slice rest;
    size_t chunk; /* the most bytes that one read gives */
    int error;    /* if not 0, the errno of a read at the end */
} Memory;

Source memory_source(Memory *memory);

/* Each game as "(1 2)", or "(1 2=CLAIM)", then any error as " LINE:COLUMN: text". Free it. */
char *transcript(Memory memory, Format format);

/* The same through a scanner, or none, with only what a winner depends on: a game of piles is its
 * leading 1s, and + if a larger pile follows. */
char *brief_transcript(Memory memory, Format format, const Scanner *scanner);

/* Whether each scanner that runs here gives what the general reader does. If not, prints both. */
bool paths_agree(Memory memory, Format format);

#endif
