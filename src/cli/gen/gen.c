/* The command gen: the shares of a suite's three parts, and the count of its games. */
#include "suite.h"

#include <inttypes.h>

void suite_end_game(Suite *suite, stonegame_player winner) {
    if (suite->settings->format.claims)
        print(" %.*s", SLICE(suite->settings->format.names[winner]));
    print("\n");
    suite->wanted--;
}

/* Returns how many of its `share` the part wrote. */
static uint64_t write_part(Suite *suite, void (*part)(Suite *), uint64_t share) {
    suite->wanted = share;
    part(suite);
    return share - suite->wanted;
}

Status run_gen(const Settings *settings) {
    const Format *format = &settings->format;
    const Generator *generator = format->pairs ? &alternating_generator : &piles_generator;
    Suite suite = {.settings = settings, .bounds = format->bounds};
    uint64_t count = format->bounds.count; /* how many games are still to be written */
    if (format->layout == LAYOUT_CONTEST)
        print("%" PRIu64 "\n", count);
    if (!settings->only_random) {
        /* The long game of --sum is the last of the random part, so a game is kept for that. */
        const uint64_t kept = format->bounds.sum < UINT64_MAX ? 1 : 0;
        const uint64_t third = (count - 1) / 3 + 1;
        count -= write_part(&suite, generator->smallest, least(third, count - kept));
        const uint64_t half_of_rest = count - count / 2;
        count -= write_part(&suite, generator->boundary, least(half_of_rest, count - kept));
    }
    suite.random = settings->seed;
    write_part(&suite, generator->random, count);
    if (count == 0 && settings->has_seed)
        note((Place){0}, "so small a suite has no random game, and is the same for every --seed; "
                         "--random makes the seed count");
    return STATUS_OK;
}
