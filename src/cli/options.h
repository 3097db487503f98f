/* From the command line to settings. One table of options drives the parsing and --help. */
#pragma once

#include "settings.h"

typedef enum {
    COMMAND_ALTERNATING,
    COMMAND_PILES,
    COMMAND_TABLE,
    COMMAND_GEN,
    COMMAND_HELP,
    COMMAND_NONE
} Command;

/* Most options go straight into the settings. The rest wait here for options_interpret. */
typedef struct {
    Settings settings;
    Command command, game; /* the game is the command again, or for gen the word after it */
    size_t input_count;
    bool help, version, misere, files;
    const char *names, *method, *expect;
} Options;

/* Call it once. It reorders `argv`. Complains and returns NULL on a usage error. */
Options *options_parse(int argc, char **argv);

/* Completes the settings. Complains and returns false if the values cannot serve together. */
bool options_interpret(Options *options);

/* Prints the summary of the command that was parsed, or of all. */
Status print_help(Output *out);
