#include "tally.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_HELD = 100000000 }; /* So many piles take 800 MB. */

void tally_init(Tally *tally, const Format *format, Log *log) {
    *tally = (Tally){.format = format, .log = log};
}

void tally_free(Tally *tally) {
    free(tally->game.held);
}

static bool refuse(Log *log, Place place, const char *what, uint64_t value, const char *option,
                   uint64_t limit) {
    return log_fail(log, place,
                    "%s %" PRIu64 " is %s --%s %" PRIu64 "; change the input, or the bound", what,
                    value, value < limit ? "below" : "above", option, limit);
}

bool tally_check(const Tally *tally, uint64_t games, uint64_t length, Place place) {
    const Bounds *bounds = &tally->format->bounds;
    /* A count may be any number, so the sum stops at the largest instead of wrapping. */
    const uint64_t sum = tally->piles + least(length, UINT64_MAX - tally->piles);
    if (games > bounds->count)
        return refuse(tally->log, place, "a game count of", games, "count", bounds->count);
    if (length > bounds->length)
        return refuse(tally->log, place, "a length of", length, "length", bounds->length);
    if (sum > bounds->sum)
        return refuse(tally->log, place, "a total length of", sum, "sum", bounds->sum);
    return true;
}

/* Returns whether the bounds allow the game that is being read to have this length. */
static bool allows_length(const Tally *tally, uint64_t length) {
    const Bounds *bounds = &tally->format->bounds;
    return tally->games < bounds->count && length <= bounds->length &&
           length <= bounds->sum - tally->piles;
}

/* Makes room for so many piles, if they are to be held. Returns false if there is none. */
static bool reserve(Tally *tally, uint64_t length) {
    if (!tally->format->all_piles || length <= tally->capacity)
        return true;
    if (length > MOST_HELD)
        return false;
    const size_t capacity = (size_t)least(2 * length + 64, MOST_HELD);
    uint64_t *held = realloc(tally->game.held, capacity * sizeof *held);
    if (held == NULL)
        return false;
    tally->game.held = held;
    tally->capacity = capacity;
    return true;
}

bool tally_try(Tally *tally, const uint64_t *numbers, size_t count) {
    Game *game = &tally->game;
    const uint64_t before = game->count;
    if (!allows_length(tally, before + count) || !reserve(tally, before + count))
        return false;
    stonegame_piles_stream stream = game->stream;
    for (size_t i = 0; i < count; i++) {
        const uint64_t number = numbers[i];
        if (!is_within(&tally->format->bounds, number))
            return false;
        stonegame_piles_add(&stream, number);
        if (game->held != NULL)
            game->held[before + i] = number;
        else if (before + i < GAME_HEAD)
            game->head[before + i] = number;
    }
    game->stream = stream;
    game->count = before + count;
    return true;
}

bool tally_add(Tally *tally, uint64_t number, Place place) {
    if (tally_try(tally, &number, 1))
        return true;

    const Bounds *bounds = &tally->format->bounds;
    if (!tally_check(tally, tally->games + 1, tally->game.count + 1, place))
        return false;
    if (number < bounds->min)
        return refuse(tally->log, place, "the number", number, "min", bounds->min);
    if (number > bounds->max)
        return refuse(tally->log, place, "the number", number, "max", bounds->max);
    const char *cause = tally->game.count == MOST_HELD
                            ? "too many piles: at most 100,000,000 are held in memory"
                            : "out of memory for the piles";
    return log_fail(tally->log, place, "%s; use --method stream, without --explain or --json",
                    cause);
}

void tally_swap_budgets(Tally *tally) {
    uint64_t *budgets = tally->game.head;
    const uint64_t first = budgets[0];
    budgets[0] = budgets[1];
    budgets[1] = first;
}

void tally_count_pairs(Tally *tally, size_t count) {
    tally->games += count;
    tally->piles += 2 * count;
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
