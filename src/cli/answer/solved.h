/* A game with its winner, and all that an answer needs to know of it. */
#pragma once

#include "cli/origin.h"
#include "cli/settings.h"
#include "input/game.h"

typedef struct {
    const Settings *settings;
    Output *out;
    const Game *game;
    stonegame_player winner;
    uint64_t earlier;  /* how many games came before it, in all files */
    Origin origin;     /* of the game */
    size_t tag_length; /* 0 unless there are several files; */
    char tag[1 << 15]; /* then each answer names its own with these bytes */
} Solved;

void print_json(const Solved *solved);

/* Makes the tag a member of a JSON object, and returns its length. */
size_t tag_json(Solved *solved);
