/* The command gen: the shares of a suite's three parts, and the count of its games. */
#include "suite.h"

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

static void check_request(const Settings *settings) {
    const char *const *given = settings->given;
    const Format *format = &settings->format;
    if (settings->command == GEN || settings->inputs.count > 0)
        fail("gen takes a game and options, as in: stonegame gen piles --count 10");
    if (format->bounds.sum < format->bounds.count && format->bounds.length > 0)
        fail("--sum is too few piles for %" PRIu64 " games; raise it, or lower --count",
             format->bounds.count);
    /* Under --random, the rules also decide which games make the winners even. */
    if (!format->claims && (given[OPTION_NAMES] || (given[OPTION_MISERE] && !given[OPTION_RANDOM])))
        fail("--%s changes only the answers; %sleave it out",
             given[OPTION_NAMES] ? "names" : "misere",
             has_counts(format->layout) ? "" : "add --answers, or ");
}

void run_gen(const Settings *settings) {
    check_request(settings);
    const uint64_t seed = option_number(settings, OPTION_SEED, 1);
    const Format *format = &settings->format;
    const Generator *generator = format->pairs ? &alternating_generator : &piles_generator;
    Suite suite = {settings, .bounds = format->bounds};
    uint64_t count = format->bounds.count; /* how many games are still to be written */
    if (format->layout == LAYOUT_CONTEST)
        print("%" PRIu64 "\n", count);
    if (!settings->given[OPTION_RANDOM]) {
        /* The long game of --sum is the last of the random part, so a game is kept for that. */
        const uint64_t kept = format->bounds.sum < UINT64_MAX;
        const uint64_t third = (count - 1) / 3 + 1;
        count -= write_part(&suite, generator->smallest, least(third, count - kept));
        count -= write_part(&suite, generator->boundary, least(count - count / 2, count - kept));
    }
    suite.random = seed;
    write_part(&suite, generator->random, count);
    if (count == 0 && settings->given[OPTION_SEED])
        note((Place){0}, "so small a suite is the same for every --seed; add --random");
}
