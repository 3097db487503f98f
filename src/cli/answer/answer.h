/* A batch of games with their winners, and all that can become of one. */
#pragma once

#include "cli/output.h"
#include "cli/settings.h"

typedef struct {
    const Settings *settings;
    Output *out;
    const char *label; /* of the games' file; empty for operands */
    uint64_t earlier;  /* how many games came before these */
    const Batch *batch;
    uint8_t winners[BATCH_GAMES]; /* each a stonegame_player */
} Solved;

/* Fills in the winners, by the chosen method. */
void find_winners(Solved *solved);

void print_winners(const Solved *solved);
void print_json(const Solved *solved);
void print_explanations(const Solved *solved);
