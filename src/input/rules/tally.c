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

static bool reserve(Tally *tally, uint64_t length) {
    if (!tally->format->all_piles || length <= tally->capacity)
        return true;
    const size_t capacity = (size_t)least(2 * length + 64, MOST_HELD);
    uint64_t *piles =
        length > capacity ? NULL : realloc(tally->game.piles, capacity * sizeof *piles);
    if (!piles)
        return false;
    tally->game.piles = piles;
    tally->capacity = capacity;
    return true;
}

bool tally_try(Tally *tally, const uint64_t *numbers, size_t count) {
    const Bounds *bounds = &tally->format->bounds;
    Game *game = &tally->game;
    const uint64_t length = game->count + count;
    if (tally->games == bounds->count ||
        length > least(bounds->length, bounds->sum - tally->piles) || !reserve(tally, length))
        return false;
    uint64_t *kept = game->piles ? game->piles : game->head;
    stonegame_piles_stream stream = game->stream;
    for (uint64_t index = game->count; index < length; index++, numbers++) {
        if (!is_within(bounds, *numbers))
            return false;
        stonegame_piles_add(&stream, *numbers);
        if (game->piles || index < GAME_HEAD)
            kept[index] = *numbers;
    }
    game->stream = stream;
    game->count = length;
    return true;
}

bool tally_add(Tally *tally, uint64_t number, Place place) {
    const Bounds *bounds = &tally->format->bounds;
    if (tally_try(tally, &number, 1))
        return true;
    if (!tally_check(tally, tally->games + 1, tally->game.count + 1, place))
        return false;
    if (number < bounds->min)
        return refuse(tally->log, place, "the number", number, "min", bounds->min);
    if (number > bounds->max)
        return refuse(tally->log, place, "the number", number, "max", bounds->max);
    return log_fail(tally->log, place, "%s; use --method stream, without --explain or --json",
                    tally->game.count == MOST_HELD
                        ? "too many piles: at most 100,000,000 are held in memory"
                        : "out of memory for the piles");
}

void tally_start_game(Tally *tally) {
    tally->game.count = 0;
    tally->game.stream = (stonegame_piles_stream){0};
    tally->game.digits = NULL;
}

void tally_end_game(Tally *tally, uint64_t line) {
    tally->game.line = line;
    tally->games++;
    tally->piles += tally->game.count;
}
