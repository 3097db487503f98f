/* The command gen: it shares the games of a suite among its three parts. */
#include "cli/commands.h"

#include "output/error.h"
#include "output/output.h"
#include "suite.h"

/* Returns how many it wrote. */
static uint64_t write_part(Suite *suite, Part *part, uint64_t share) {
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
    const bool is_misere_idle = given[OPTION_MISERE] && !given[OPTION_RANDOM];
    if (!format->claims && (given[OPTION_NAMES] || is_misere_idle))
        fail("--%s changes only the answers; %sleave it out",
             given[OPTION_NAMES] ? "names" : "misere",
             has_counts(format->layout) ? "" : "add --answers, or ");
}

void run_gen(Settings *settings) {
    set_format(settings);
    check_request(settings);
    const Format *format = &settings->format;
    Part *const *parts = format->pairs ? alternating_parts : piles_parts;
    Suite suite = {settings, .bounds = format->bounds};
    uint64_t seed = 1;
    read_option(settings, OPTION_SEED, &seed);
    uint64_t count = format->bounds.count; /* still to be written */
    if (format->layout == LAYOUT_CONTEST)
        print("%" PRIu64 "\n", count);
    if (!settings->given[OPTION_RANDOM]) {
        /* A game is kept for the long one of --sum, which comes last. */
        const uint64_t kept = format->bounds.sum < UINT64_MAX ? 1 : 0;
        const uint64_t third = (count - 1) / 3 + 1; /* rounded up, with no overflow */
        count -= write_part(&suite, parts[SMALLEST], min_of(third, count - kept));
        count -= write_part(&suite, parts[BOUNDARY], min_of(count - count / 2, count - kept));
    }
    suite.random = seed;
    write_part(&suite, parts[RANDOM], count);
    if (count == 0 && settings->given[OPTION_SEED])
        note((Place){0}, "so small a suite is the same for every --seed; add --random");
}
