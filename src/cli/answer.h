/* A game with its winner, and the plain way to print that. */
#pragma once

#include "input.h"
#include "options.h"

typedef struct {
    const Settings *settings;
    const Input *input; /* the game's file; not open if the game is in the operands */
    const Game *game;
    stonegame_player winner;
} Answer;

/* Returns whether each answer names its file, as it does if there are several. */
static inline bool shows_file(const Settings *settings) {
    return !settings->format.operands && settings->inputs.count > 1;
}

/* Prints what an answer starts with, if anything: "games.txt:2: ". */
void print_origin(const Answer *answer);

/* Prints a line for each of a file's games: its origin, and its winner. */
void print_winners(const Settings *settings, const Input *input, const Game *games,
                   const stonegame_player *winners, size_t count);
