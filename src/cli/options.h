/* The command line: one table of options, parsed and checked against each other. */
#pragma once

#include "output.h"
#include "settings.h"

typedef enum {
    OPTION_FILE,
    OPTION_ONE,
    OPTION_LINES,
    OPTION_CONTEST,
    OPTION_COUNTED,
    OPTION_STRICT,
    OPTION_HEADER,
    OPTION_COLUMNS,
    OPTION_METHOD,
    OPTION_NAMES,
    OPTION_MISERE,
    OPTION_EXPLAIN, /* these five are in the order of Answer */
    OPTION_JSON,
    OPTION_EXPECT,
    OPTION_CHECK,
    OPTION_COMPARE,
    OPTION_COUNT,
    OPTION_MIN,
    OPTION_MAX,
    OPTION_LENGTH,
    OPTION_SUM,
    OPTION_SEED,
    OPTION_ANSWERS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_OPERANDS /* no option, but it conflicts as one does; also the table's length */
} Option;

typedef struct {
    Command command;
    Command game;                           /* the command again, or for gen the one after it */
    const char *given[OPTION_OPERANDS + 1]; /* each value; "" for a flag; NULL if not given */
    char **operands;                        /* after the command, up to a NULL */
    size_t operand_count;
} Options;

/* Complains and returns false on a usage error. Reorders `argv`. */
bool options_parse(Options *options, int argc, char **argv);

const char *option_name(Option option);
const char *command_usage(Command command);

/* Prints the summary of one command, or of all. */
Status print_help(const Options *options, Output *out);
