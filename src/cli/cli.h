/* The command line, and the commands that it runs. */
#pragma once

#include "input/reader.h"
#include "stonegame/stonegame.h"
#include "system/system.h"

/* A set of commands. Each word of one narrows it: from ANY to GEN, and on to GEN_PILES. */
typedef enum {
    ALTERNATING = 1,
    PILES = 2,
    GEN_ALTERNATING = 4,
    GEN_PILES = 8,
    TABLE = 16,
    SOLVING = ALTERNATING | PILES,
    GEN = GEN_ALTERNATING | GEN_PILES,
    ANY_ALTERNATING = ALTERNATING | GEN_ALTERNATING,
    ANY_PILES = PILES | GEN_PILES,
    ANY_GAME = SOLVING | GEN,
    ANY = ANY_GAME | TABLE
} Command;

typedef enum {
    OPTION_FILE,
    OPTION_ONE,
    OPTION_LINES,
    OPTION_HEADER,
    OPTION_COLUMNS,
    OPTION_STRICT,
    OPTION_EXACT,
    OPTION_COUNTED,
    OPTION_CONTEST,
    OPTION_NAMES,
    OPTION_MISERE,
    OPTION_METHOD,
    OPTION_EXPLAIN,
    OPTION_JSON,
    OPTION_LINE_NUMBER,
    OPTION_EXPECT,
    OPTION_CHECK,
    OPTION_COMPARE,
    OPTION_MIN,
    OPTION_MAX,
    OPTION_LENGTH,
    OPTION_COUNT,
    OPTION_SUM,
    OPTION_SEED,
    OPTION_RANDOM,
    OPTION_ANSWERS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS
} Option;

typedef struct {
    const char *name;
    const char *value; /* what --help calls it */
    char letter;
    Command commands;
    const char *help;
} OptionEntry;

extern const OptionEntry options[OPTIONS];

typedef struct {
    Command command;
    const char *given[OPTIONS]; /* each option's value, "" if it takes none, or NULL if absent */
    Words inputs;               /* the operands, and the files of -f and --check */

    Format format; /* of what is read, or of what gen writes */
    stonegame_play play;
} Settings;

/* The inputs are stored over the words. */
Settings parse_options(Words words);

void check_options(const Settings *settings);

void set_format(Settings *settings);

/* Leaves the value if the option is absent. */
void read_option(const Settings *settings, Option option, uint64_t *value);

void print_help(Command command);
Status run_solve(Settings *settings);
void run_table(const Settings *settings);
void run_gen(Settings *settings);
