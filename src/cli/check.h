/* --expect, --check and --compare: a line for each failure, and then the counts. */
#pragma once

#include "answer.h"

/* It starts from zeros, with its settings. */
typedef struct {
    const Settings *settings;
    stonegame_player expected; /* for --expect */
    uint64_t checked, failed;

    /* The rest is for --compare. */
    bool has_words; /* Their file is open. */
    Input claims;
    Source words;
    uint64_t missing;  /* how many games came after the last word */
    bool told_case;    /* A word in another case has had its note. */
    bool has_given_up; /* A word was too long. */
} Check;

/* Call this before each file of games, or with NULL before a game in the operands. */
void check_start(Check *check, const Input *games);

/* Holds a game's winner against its claim. */
void check_winner(Check *check, const Input *input, const Game *game, stonegame_player winner);

/* Prints the counts, and returns the exit status. */
Status check_finish(Check *check);
