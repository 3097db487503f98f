#include "tally.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_HELD = 100000000 }; /* piles in memory: 800 MB */

static bool refuse(Log *log, Place place, const char *what, uint64_t value, const char *option,
                   uint64_t limit) {
    return log_fail(log, place,
                    "%s %" PRIu64 " is %s --%s %" PRIu64 "; change the input, or the bound", what,
                    value, value < limit ? "below" : "above", option, limit);
}

bool tally_check(const Tally *tally, uint64_t games, uint64_t length, Place place) {
    const Bounds *bounds = &tally->format->bounds;
    const uint64_t sum = tally->piles + least(length, UINT64_MAX - tally->piles);
    if (games > bounds->count)
        return refuse(tally->log, place, "a game count of", games, "count", bounds->count);
    if (length > bounds->length)
        return refuse(tally->log, place, "a length of", length, "length", bounds->length);
    if (sum > bounds->sum)
        return refuse(tally->log, place, "a total length of", sum, "sum", bounds->sum);
    return true;
}

static bool grow(Tally *tally, Place place) {
    const size_t capacity = (size_t)least(2 * tally->capacity + 64, MOST_HELD);
    const bool full = capacity == tally->capacity;
    uint64_t *piles = full ? NULL : realloc(tally->game.piles, capacity * sizeof *piles);
    if (!piles)
        return log_fail(tally->log, place, "%s; use --method stream, without --explain or --json",
                        full ? "too many piles: at most 100,000,000 are held in memory"
                             : "out of memory for the piles");
    tally->game.piles = piles;
    tally->capacity = capacity;
    return true;
}

bool tally_add(Tally *tally, uint64_t number, Place place) {
    const Bounds *bounds = &tally->format->bounds;
    Game *game = &tally->game;
    if (!tally_check(tally, tally->games + 1, game->count + 1, place))
        return false;
    if (number < bounds->min)
        return refuse(tally->log, place, "the number", number, "min", bounds->min);
    if (number > bounds->max)
        return refuse(tally->log, place, "the number", number, "max", bounds->max);
    if (tally->format->all_piles) {
        if (game->count == tally->capacity && !grow(tally, place))
            return false;
        game->piles[game->count] = number;
    } else if (game->count < GAME_HEAD) {
        game->head[game->count] = number;
    }
    stonegame_piles_add(&game->stream, number);
    game->count++;
    return true;
}

void tally_start_game(Tally *tally) {
    tally->game.count = 0;
    tally->game.stream = (stonegame_piles_stream){0};
    tally->game.digits.length = 0;
}

void tally_end_game(Tally *tally, uint64_t line) {
    tally->game.line = line;
    tally->games++;
    tally->piles += tally->game.count;
}
