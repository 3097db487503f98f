/* The command line, understood. Nothing after this looks at an option's text. */
#pragma once

#include "input/reader.h"
#include "output/error.h"
#include "output/output.h"
#include "stonegame/stonegame.h"

/* What becomes of each winner. */
typedef enum {
    ANSWER_WINNER,
    ANSWER_EXPLAIN,
    ANSWER_JSON,
    ANSWER_EXPECT,
    ANSWER_CHECK,
    ANSWER_COMPARE
} Answer;

static inline bool is_check(Answer answer) {
    return answer == ANSWER_EXPECT || answer == ANSWER_CHECK || answer == ANSWER_COMPARE;
}

typedef enum { METHOD_SQRT, METHOD_LOOP, METHOD_STREAM, METHOD_SCAN } Method;

typedef struct {
    uint64_t first, last;
} Range;

typedef struct {
    const char **words;
    size_t count;
} Words;

typedef struct {
    Format format; /* that of what is read, or of what gen writes */
    stonegame_play play;

    /* These are for alternating and piles. */
    Words inputs;     /* with format.operands a game, and else files */
    bool names_files; /* There are several, so each answer starts with its own. */
    Method method;
    Answer answer;
    stonegame_player expected; /* the value of --expect */
    const char *compare_path;  /* the value of --compare, or NULL */

    /* These are for table. */
    Range a, b;

    /* These are for gen. */
    uint64_t seed;
    bool has_seed; /* The user gave it. */
    bool only_random;
} Settings;

/* These run the commands. */
Status run_solve(const Settings *settings);
Status run_table(const Settings *settings);
Status run_gen(const Settings *settings);
