/* One game at a time: takes its numbers from the reader, and calls the chosen method. */
#ifndef CLI_SOLVER_H
#define CLI_SOLVER_H

#include "input/reader.h"
#include "options.h"
#include "stonegame/stonegame.h"

typedef enum { METHOD_SQRT, METHOD_LOOP, METHOD_STREAM, METHOD_SCAN } Method;

typedef struct {
    Method method;
    stonegame_play play;
    stonegame_piles_stream stream;
    bool holds; /* whether the piles are kept in memory: */
    uint64_t *piles;
    size_t count, capacity;
} Solver;

/* Complains and returns false if --method is wrong. */
bool solver_open(Solver *solver, const Options *options);
void solver_close(Solver *solver);

Sink solver_sink(Solver *solver);

/* The winner of the game just read. */
stonegame_player solver_winner(const Solver *solver, const Game *game);

/* Forgets that game. */
void solver_reset(Solver *solver);

#endif
