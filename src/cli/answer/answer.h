/* A game with its winner, and all that can become of one. */
#pragma once

#include "cli/origin.h"
#include "cli/settings.h"
#include "input/game.h"

typedef struct {
    const Settings *settings;
    Output *out;
    const Origin *origin; /* where the game comes from */
    const Game *game;
    stonegame_player winner;
    uint64_t earlier; /* how many games came before it, in all files */
    bool names_file;  /* There are several files, so each answer starts with its own. */
} Solved;

void print_json(const Solved *solved);
void print_explanation(const Solved *solved);

/* Compares each winner with a claim, from --expect, --check or --compare. It starts as zeros. */
typedef struct {
    uint64_t failed;

    /* The rest is for --compare. */
    uint64_t missing; /* how many games came after the last word */
    bool told_case;   /* A word in another case has had its remark. */
    Origin origin;
    Log log;
    Text words;
    Buffers buffers;
} Checker;

/* Call these before each file of games, and for each game. They complain and return false on an
 * error. */
bool check_start(Checker *checker, const Solved *solved);
bool check_winner(Checker *checker, const Solved *solved);

/* After the last game, reports missing or surplus words, and prints the counts. */
Status check_finish(Checker *checker, const Solved *solved);
