#include "solver.h"

#include "input/quote.h"
#include "output.h"

#include <stdlib.h>

enum { MOST_HELD = 100000000 }; /* piles in memory: 800 MB */

const Scanner *choose_scanner(void) {
    const Scanner *portable = scanner_portable();
    const Scanner *best = scanner_avx2() ? scanner_avx2() : portable;
    const char *name = getenv("STONEGAME_SIMD");
    if (!name || *name == '\0' || strcmp(name, best->name) == 0)
        return best;
    if (strcmp(name, portable->name) == 0)
        return portable;
    complain("STONEGAME_SIMD is '%s', which is no path that runs here; unset it, or set it to %s",
             quote(slice_of(name)).text, portable->name);
    return NULL;
}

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
    const bool analyses = is_analysis(options);
    solver->holds = solver->method == METHOD_SCAN || (piles && analyses);
    const Scanner *scanner = choose_scanner();
    if (!scanner)
        return false;
    solver->scanner = solver->method == fast && !analyses && !is_check(options) ? scanner : NULL;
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

static void take_opening(void *context, Opening opening) {
    stonegame_piles_stream *stream = &((Solver *)context)->stream;
    if (!stream->larger)
        *stream = (stonegame_piles_stream){stream->ones + opening.ones, opening.larger};
}

Sink solver_sink(Solver *solver) {
    return (Sink){take_number, solver, solver->scanner, take_opening};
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

void solver_winners(const Solver *solver, const Batch *batch, size_t count, uint8_t *winners) {
    if (solver->method == METHOD_SQRT) {
        for (size_t i = 0; i < count; i++)
            winners[i] = (uint8_t)stonegame_alternating_sqrt(batch->pairs[i].a, batch->pairs[i].b);
        return;
    }
    const stonegame_play play = solver->play;
    for (size_t i = 0; i < count; i++) {
        const stonegame_piles_stream stream = {batch->openings[i].ones, batch->openings[i].larger};
        winners[i] = (uint8_t)stonegame_piles_winner(&stream, play);
    }
}
