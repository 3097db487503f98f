/* The command line, understood. Nothing after this looks at an option's text. */
#pragma once

#include "input/format.h"
#include "output.h"
#include "stonegame/stonegame.h"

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
    Format format; /* of what is read, or of what gen writes */
    stonegame_play play;

    /* Up to a NULL: with format.operands a game, or else files, where "-" is standard input. */
    const char **inputs;
    bool slow_method; /* loop or scan, and not sqrt or stream */
    Answer answer;
    stonegame_player expected; /* for ANSWER_EXPECT: a stonegame_player */
    const char *claims;        /* for ANSWER_COMPARE: a file */

    Range a, b;    /* for table */
    uint64_t seed; /* for gen, with the rest */
    bool only_random;
} Settings;

/* The commands. Each complains of its own errors. */
Status run_solve(const Settings *settings, Output *out);
Status run_table(const Settings *settings, Output *out);
Status run_gen(const Settings *settings, Output *out);
