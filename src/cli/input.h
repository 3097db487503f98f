/* Opens and reads the files that the command line names. */
#pragma once

#include "input/format.h"
#include "input/source.h"
#include "system/system.h"

typedef struct {
    File file;
    const char *name;          /* its path, or <stdin> */
    char label[LONGEST_LABEL]; /* the same, safe to show */
} Input;

/* Replaces any wildcards that the shell has left, as on Windows, by the files that they match. */
void expand_paths(Words *paths);

/* The path "-" is standard input. */
void input_open(Input *input, const char *path, const Format *format);

/* Returns the source of an open file's text. This waits for its first bytes. */
Source input_source(Input *input);
