/* The command line: one table of options, parsed and checked against each other. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    COMMAND_ALTERNATING,
    COMMAND_PILES,
    COMMAND_TABLE,
    COMMAND_GEN,
    COMMAND_NONE
} Command;

typedef enum {
    OPTION_FILE,
    OPTION_ONE,
    OPTION_LINES,
    OPTION_CONTEST,
    OPTION_HEADER,
    OPTION_COLUMNS,
    OPTION_METHOD,
    OPTION_NAMES,
    OPTION_MISERE,
    OPTION_EXPLAIN,
    OPTION_JSON,
    OPTION_EXPECT,
    OPTION_CHECK,
    OPTION_COMPARE,
    OPTION_COUNT,
    OPTION_MIN,
    OPTION_MAX,
    OPTION_LENGTH,
    OPTION_SEED,
    OPTION_ANSWERS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_OPERANDS /* no option, but it conflicts as one does; also the table's length */
} Option;

#define BIT(index) (1U << (index))

typedef struct {
    const char *name;
    const char *usage; /* after the name */
    const char *help;
} CommandInfo;

typedef struct {
    const char *name;
    const char *value; /* what --help calls it, or NULL if it takes none */
    char letter;
    unsigned commands; /* a BIT for each that it applies to */
    const char *help;
} OptionInfo;

extern const CommandInfo command_table[COMMAND_NONE];
extern const OptionInfo option_table[OPTION_OPERANDS];

typedef struct {
    Command command;
    Command game;                           /* the command again, or for gen the one after it */
    const char *given[OPTION_OPERANDS + 1]; /* each value; "" for a flag; NULL if not given */
    char **operands;                        /* after the command */
    size_t operand_count;
} Options;

static inline bool is_check(const Options *options) {
    return options->given[OPTION_EXPECT] || options->given[OPTION_CHECK] ||
           options->given[OPTION_COMPARE];
}

static inline bool is_analysis(const Options *options) {
    return options->given[OPTION_EXPLAIN] || options->given[OPTION_JSON];
}

bool option_applies(const Options *options, Option option);

/* Complains and returns false on a usage error. Reorders `argv`. */
bool options_parse(Options *options, int argc, char **argv);

#endif
