/* The command gen: the shares of a suite's three parts. */
#include "cli/commands.h"
#include "suite.h"

#include <inttypes.h>

/* Returns how many of its `share` the part wrote. */
static uint64_t write_part(Suite *suite, void (*part)(Suite *), uint64_t share) {
    suite->wanted = share;
    part(suite);
    return share - suite->wanted;
}

Status run_gen(const Settings *settings, Output *out) {
    const Format *format = &settings->format;
    Suite suite = {out,
                   settings->min,
                   settings->max,
                   settings->length,
                   format->layout == LAYOUT_CONTEST,
                   format->claims ? format->names : NULL,
                   .play = settings->play};
    const Generator *generator = format->pairs ? &alternating_generator : &piles_generator;
    uint64_t count = settings->count;
    if (suite.contest)
        print(out, "%" PRIu64 "\n", count);
    count -= write_part(&suite, generator->smallest, (count - 1) / 3 + 1);
    count -= write_part(&suite, generator->boundary, count - count / 2);
    suite.random = settings->seed;
    write_part(&suite, generator->random, count);
    return STATUS_OK;
}
