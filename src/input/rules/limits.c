/* Holds games to the user's bounds, and to the memory that there is. */
#include "games.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_HELD = 100000000 }; /* piles in memory: 800 MB */

bool limits_need_piles(const Format *format) {
    const Bounds *bounds = &format->bounds;
    return !format->pairs &&
           (bounds->min > 0 || least(bounds->max, least(bounds->length, bounds->sum)) < UINT64_MAX);
}

static bool refuse(Games *games, Place place, const char *what, uint64_t value, const char *option,
                   uint64_t limit) {
    return place.line != 0 &&
           log_fail(games->log, place,
                    "%s %" PRIu64 " is %s --%s %" PRIu64 "; change the input, or the bound", what,
                    value, value < limit ? "below" : "above", option, limit);
}

bool limits_check(Games *games, Tally tally, Place place) {
    const Bounds *bounds = &games->format->bounds;
    if (tally.games > bounds->count)
        return refuse(games, place, "a game count of", tally.games, "count", bounds->count);
    if (tally.length > bounds->length)
        return refuse(games, place, "a length of", tally.length, "length", bounds->length);
    return tally.sum <= bounds->sum ||
           refuse(games, place, "a total length of", tally.sum, "sum", bounds->sum);
}

static bool check_values(Games *games, const uint64_t *values, uint64_t count, Place place) {
    const uint64_t min = games->format->bounds.min;
    const uint64_t span = games->format->bounds.max - min;
    if (span == UINT64_MAX)
        return true;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        if (values[i] - min > span)
            return values[i] < min
                       ? refuse(games, place, "the number", values[i], "min", min)
                       : refuse(games, place, "the number", values[i], "max", min + span);
    return true;
}

/* Returns NULL, or why there is no room for `count` piles. */
static const char *make_room(Games *games, uint64_t count) {
    if (!games->format->all_piles || count <= games->capacity)
        return NULL;
    if (count > MOST_HELD)
        return "too many piles: at most 100,000,000 are held in memory";
    const size_t capacity = (size_t)least(2 * count + 64, MOST_HELD);
    uint64_t *held = realloc(games->held, capacity * sizeof *held);
    if (!held)
        return "out of memory for the piles";
    games->held = held;
    games->capacity = capacity;
    return NULL;
}

bool limits_take_piles(Games *games, const Piles *piles, Place place) {
    Draft *game = &games->game;
    const uint64_t count = game->count + piles->count;
    if (!limits_check(games, (Tally){games->count + 1, count, games->sum + count}, place) ||
        !check_values(games, piles->values, piles->count, place))
        return false;
    const char *problem = make_room(games, count);
    if (problem)
        return place.line != 0 &&
               log_fail(games->log, place, "%s; use --method stream, without --explain or --json",
                        problem);
    if (games->format->all_piles)
        memcpy(games->held + game->count, piles->values, (size_t)piles->count * sizeof(uint64_t));
    game->opening = opening_join(game->opening, piles->opening);
    game->count = count;
    return true;
}

bool limits_take_batch(Games *games, const Batch *batch) {
    const bool pairs = games->format->pairs;
    const bool each = limits_need_piles(games->format);
    Tally tally = {games->count + batch->count, 0, games->sum};
    for (const Piles *game = batch->piles; each && game < batch->piles + batch->count; game++) {
        tally = (Tally){tally.games, most(tally.length, game->count), tally.sum + game->count};
        if (!check_values(games, game->values, game->count, NOWHERE))
            return false;
    }
    if (!limits_check(games, tally, NOWHERE) ||
        (pairs && !check_values(games, batch->numbers, 2 * batch->count, NOWHERE)))
        return false;
    games->count = tally.games;
    games->sum = tally.sum;
    games->after_empty = !pairs && batch->piles[batch->count - 1].count == 0;
    return true;
}
