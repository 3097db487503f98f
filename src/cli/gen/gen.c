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
                   format->bounds.min,
                   format->bounds.max,
                   format->bounds.length,
                   format->layout >= LAYOUT_COUNTED,
                   format->claims ? format->names : NULL,
                   .play = settings->play};
    const Generator *generator = format->pairs ? &alternating_generator : &piles_generator;
    uint64_t count = format->bounds.count;
    if (format->layout == LAYOUT_CONTEST)
        print(out, "%" PRIu64 "\n", count);
    count -= write_part(&suite, generator->smallest, (count - 1) / 3 + 1);
    count -= write_part(&suite, generator->boundary, count - count / 2);
    suite.random = settings->seed;
    write_part(&suite, generator->random, count);
    return STATUS_OK;
}
