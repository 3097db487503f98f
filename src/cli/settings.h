/* The command line, understood. Nothing after this looks at an option's text. */
#pragma once

#include "input/fast/scanner.h"
#include "stonegame/stonegame.h"

typedef enum {
    COMMAND_ALTERNATING,
    COMMAND_PILES,
    COMMAND_TABLE,
    COMMAND_GEN,
    COMMAND_NONE
} Command;

typedef enum { METHOD_SQRT, METHOD_LOOP, METHOD_STREAM, METHOD_SCAN } Method;

/* What becomes of each winner. The checks come last. */
typedef enum {
    ANSWER_WINNER,
    ANSWER_EXPLAIN,
    ANSWER_JSON,
    ANSWER_EXPECT,
    ANSWER_CHECK,
    ANSWER_COMPARE
} Answer;

typedef struct {
    uint64_t first, last;
} Range;

typedef struct {
    Command command;
    Format format; /* of what is read, or of what gen writes */
    stonegame_play play;

    const char *file;      /* "-" is standard input, */
    char *const *operands; /* or with format.operands, these are read, up to a NULL */
    const Scanner *scanner;
    Method method;
    Answer answer;
    uint8_t expected;   /* for ANSWER_EXPECT: a stonegame_player */
    const char *claims; /* for ANSWER_COMPARE: a file */

    Range a, b;    /* for table */
    uint64_t seed; /* for gen */
} Settings;
