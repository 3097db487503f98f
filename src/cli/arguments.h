/* The command line, sorted into a command, options and operands, but not yet understood. */
#pragma once

#include "catalog.h"

#include <stddef.h>

typedef struct {
    Request request;
    const char *given[OPTIONS]; /* each option's value, "" if it takes none, or NULL if absent */
    const char **inputs; /* the operands and the files of -f and --check, in order, up to a NULL */
    size_t input_count;
} Arguments;

/* Complains and returns false if it cannot. The inputs are stored over `argv`. */
bool arguments_parse(Arguments *arguments, int argc, char **argv);

/* Complains and returns false if there is no command, or if the options cannot go together. */
bool arguments_check(const Arguments *arguments);

static inline bool is_given(const Arguments *arguments, Option option) {
    return arguments->given[option] != NULL;
}

/* Returns whether the inputs are a game to solve, and not files. */
bool arguments_hold_game(const Arguments *arguments);
