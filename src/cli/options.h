/* The table of options, and the command line as it was typed. */
#pragma once

#include "input/format.h"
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
    const char *value; /* what --help calls it, or NULL if the option takes none */
    char letter;       /* or 0 */
    Command commands;  /* those that have a use for it */
    const char *help;
} OptionEntry;

/* Both the parsing and --help come from this. */
extern const OptionEntry options[OPTIONS];

typedef struct {
    Command command;
    const char *given[OPTIONS]; /* each option's value, "" if it takes none, or NULL if absent */
    Words inputs;               /* the operands, and the files of -f and --check */

    /* set_format makes these of the options. */
    Format format; /* of what is read, or of what gen writes */
    stonegame_play play;
} Settings;

/* Sorts the words into a command, options and inputs. The inputs are stored over the words. */
Settings parse_options(Words words);

/* Refuses an option that the command has no use for, or that another rules out. */
void check_options(const Settings *settings);

/* Returns whether an option could be given beside those that are. */
bool may_add_option(const Settings *settings, Option option);

/* format.c: checks the options, and sets Settings.format and Settings.play from them. */
void set_format(Settings *settings);

/* format.c: reads the number that an option gives. It leaves `value` if the option is absent. */
void read_option(const Settings *settings, Option option, uint64_t *value);
