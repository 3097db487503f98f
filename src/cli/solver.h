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
    const Scanner *scanner; /* NULL if the fast path cannot serve */
    stonegame_piles_stream stream;
    bool holds; /* whether the piles are kept in memory: */
    uint64_t *piles;
    size_t count, capacity;
} Solver;

/* The scanning path that STONEGAME_SIMD asks for. Complains and returns NULL if it is none. */
const Scanner *choose_scanner(void);

/* Complains and returns false if the method or the path is wrong. */
bool solver_open(Solver *solver, const Options *options);
void solver_close(Solver *solver);

Sink solver_sink(Solver *solver);

/* The winner of the game just read. */
stonegame_player solver_winner(const Solver *solver, const Game *game);

/* Forgets that game. */
void solver_reset(Solver *solver);

/* The winners of games from the fast path, each a stonegame_player. */
void solver_winners(const Solver *solver, const Batch *batch, size_t count, uint8_t *winners);

#endif
