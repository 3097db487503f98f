/* The commands and the options. Both the parsing and --help come from these tables. */
#pragma once

#include <stdbool.h>

typedef enum {
    COMMAND_ALTERNATING,
    COMMAND_PILES,
    COMMAND_TABLE,
    COMMAND_GEN,
    COMMAND_HELP,
    COMMAND_NONE /* It comes last, and so is also how many there are. */
} Command;

typedef struct {
    const char *name;
    const char *operands; /* what follows the name, in the line of usage */
    const char *help;
} CommandEntry;

extern const CommandEntry commands[COMMAND_NONE];

typedef enum { GAME_UNSTATED, GAME_ALTERNATING, GAME_PILES } GameKind;

/* What the user asks for: `piles` and `gen piles` have the same game. */
typedef struct {
    Command command;
    GameKind game;
} Request;

static inline bool is_solving(Command command) {
    return command == COMMAND_ALTERNATING || command == COMMAND_PILES;
}

/* clang-format off */
typedef enum {
    OPTION_FILE, OPTION_ONE, OPTION_LINES, OPTION_COUNTED, OPTION_CONTEST,
    OPTION_HEADER, OPTION_COLUMNS, OPTION_STRICT, OPTION_EXACT,
    OPTION_METHOD, OPTION_NAMES, OPTION_MISERE, OPTION_EXPLAIN, OPTION_JSON,
    OPTION_EXPECT, OPTION_CHECK, OPTION_COMPARE,
    OPTION_MIN, OPTION_MAX, OPTION_LENGTH, OPTION_COUNT, OPTION_SUM,
    OPTION_SEED, OPTION_RANDOM, OPTION_ANSWERS,
    OPTION_HELP, OPTION_VERSION,
    OPTIONS
} Option;
/* clang-format on */

/* The commands that take an option. */
typedef enum { FOR_SOLVING, FOR_GEN, FOR_SOLVING_AND_GEN, FOR_ALL } Scope;

/* The heading that --help lists an option under. */
typedef enum {
    GROUP_READING,
    GROUP_ANSWERING,
    GROUP_CHECKING,
    GROUP_BOUNDS,
    GROUP_GENERATING,
    GROUP_OTHER,
    GROUPS
} Group;

typedef struct {
    const char *name;
    const char *value;       /* what --help calls its value, or NULL if it takes none */
    const char *gen_default; /* its value for gen if it is not given, or NULL */
    const char *help;
    const char *alternating_help, *piles_help, *gen_help; /* Each replaces `help`, if it is set. */
    Scope scope;
    Group group;
    char letter; /* its short form, or 0 */
    bool only_piles;
    bool only_files; /* It cannot go with a game in the operands. */
} OptionEntry;

extern const OptionEntry options[OPTIONS];

/* Returns the name of the command or the game that has no use for an option, or else NULL. */
const char *option_ruled_out_by(Option option, Request request);

/* Returns whether two options decide the same thing, so that only one may be given. */
bool options_conflict(Option first, Option second);
