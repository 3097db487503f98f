/* What --explain and --json print for one game. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "names.h"
#include "output.h"
#include "stonegame/stonegame.h"

typedef struct {
    Output *out;
    const Names *names;
    stonegame_player winner;
    uint64_t budgets[2];   /* for alternating */
    const uint64_t *piles; /* for piles, with the rest */
    size_t count;
    stonegame_play play;
} Report;

void json_alternating(const Report *report);
void json_piles(const Report *report);

/* What follows the line that names the winner. */
void explain_alternating(const Report *report);
void explain_piles(const Report *report);

#endif
