/* Runs the reader over bytes in memory, and writes down all that it reports. */
#pragma once

#include "input/reader.h"

/* A string literal, NUL bytes included. */
#define BYTES(literal) ((Slice){literal, sizeof(literal) - 1})

typedef struct {
    Slice rest;
    size_t chunk; /* the most bytes that one read gives */
    int error;    /* if not 0, the errno of a read at the end */
} Memory;

/* By the rules alone: each game as "(1 2)" or "(1 2=CLAIM)", then any error as
 * " LINE:COLUMN: text". Free it. */
char *transcript(Memory memory, Format format);

typedef enum { RULES_ALONE, WITH_PLAIN_PATH } Path;

/* It adds each game's line and stream, and the notes. Free it. */
char *full_transcript(Memory memory, Format format, Path path);

/* The reader of the last transcript. */
const Reader *last_reader(void);

/* Whether the plain path leaves the full transcript as the rules give it. If not, prints both. */
bool paths_agree(Memory memory, Format format);
