/* A game with its winner, and all that can become of one. */
#pragma once

#include "cli/origin.h"
#include "cli/settings.h"
#include "input/game.h"

typedef struct {
    const Settings *settings;
    Output *out;
    const Game *game;
    stonegame_player winner;
    uint64_t earlier; /* how many games came before it, in all files */
    bool names_file;  /* there are several, so each answer starts with its own */
    Origin origin;    /* of the game */
} Solved;

void print_json(const Solved *solved);
void print_explanation(const Solved *solved);

/* Compares each winner with a claim, from --expect, --check or --compare. Start with zeros. */
typedef struct {
    uint64_t failed;
    uint64_t missing; /* games after the last word; this and the rest are for --compare */
    Origin origin;
    Log log;
    Text words;
    Buffers buffers;
} Checker;

/* Before each file of games, and for each game. They complain and return false on an error. */
bool check_start(Checker *checker, const Solved *solved);
bool check_winner(Checker *checker, const Solved *solved);

/* After the last game: reports missing or surplus words, and prints the counts. */
Status check_finish(Checker *checker, const Solved *solved);
