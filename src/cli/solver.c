#include "solver.h"

#include "input/quote.h"
#include "output.h"

#include <stdlib.h>

enum { MOST_HELD = 100000000 }; /* piles in memory: 800 MB */

bool solver_open(Solver *solver, const Options *options) {
    static const char *const names[] = {"sqrt", "loop", "stream", "scan"};
    const bool piles = options->command == COMMAND_PILES;
    const Method fast = piles ? METHOD_STREAM : METHOD_SQRT;
    const Method slow = piles ? METHOD_SCAN : METHOD_LOOP;
    const char *name = options->given[OPTION_METHOD];
    if (!name)
        name = names[piles && options->operand_count > 0 ? slow : fast];
    *solver = (Solver){
        .method = strcmp(name, names[slow]) == 0 ? slow : fast,
        .play = options->given[OPTION_MISERE] ? STONEGAME_MISERE : STONEGAME_NORMAL,
    };
    solver->holds = solver->method == METHOD_SCAN;
    return strcmp(name, names[solver->method]) == 0 ||
           complain("'%s' is not a method of %s; give --method %s or %s",
                    quote(slice_of(name)).text, command_table[options->command].name, names[fast],
                    names[slow]);
}

void solver_close(Solver *solver) {
    free(solver->piles);
}

static const char *grow(Solver *solver) {
    if (solver->count == MOST_HELD)
        return "too many piles: at most 100,000,000 are held in memory; use --method stream, "
               "without --explain or --json";
    const size_t wanted = 2 * solver->capacity + 64;
    const size_t capacity = wanted < MOST_HELD ? wanted : MOST_HELD;
    uint64_t *piles = realloc(solver->piles, capacity * sizeof *piles);
    if (!piles)
        return "out of memory for the piles; use --method stream, without --explain or --json";
    solver->piles = piles;
    solver->capacity = capacity;
    return NULL;
}

static const char *take_number(void *context, uint64_t value) {
    Solver *solver = context;
    stonegame_piles_add(&solver->stream, value);
    if (!solver->holds)
        return NULL;
    const char *problem = solver->count == solver->capacity ? grow(solver) : NULL;
    if (!problem)
        solver->piles[solver->count++] = value;
    return problem;
}

Sink solver_sink(Solver *solver) {
    return (Sink){.take = take_number, .context = solver};
}

stonegame_player solver_winner(const Solver *solver, const Game *game) {
    switch (solver->method) {
    case METHOD_SQRT:
        return stonegame_alternating_sqrt(game->head[0], game->head[1]);
    case METHOD_LOOP:
        return stonegame_alternating_loop(game->head[0], game->head[1]);
    case METHOD_SCAN:
        return stonegame_piles_scan(solver->piles, solver->count, solver->play);
    default:
        return stonegame_piles_winner(&solver->stream, solver->play);
    }
}

void solver_reset(Solver *solver) {
    solver->stream = (stonegame_piles_stream){0};
    solver->count = 0;
}
