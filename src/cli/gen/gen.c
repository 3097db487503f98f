/* The command gen: its options, and the shares of a suite's three parts. */
#include "cli/commands.h"
#include "input/number.h"
#include "input/quote.h"
#include "suite.h"

#include <inttypes.h>

/* Leaves `value` as it is if the option was not given. */
static bool read_option(const Options *options, Option option, uint64_t *value) {
    const char *text = options->given[option];
    const char *problem = text ? number_read(slice_of(text), value) : NULL;
    return !problem ||
           complain("--%s '%s' %s", option_table[option].name, quote(slice_of(text)).text, problem);
}

static bool check_request(const Options *options, const Suite *suite, uint64_t count) {
    const char *names = options->given[OPTION_NAMES];
    if (count == 0)
        return complain("--count is 0; ask for at least 1 game");
    if (suite->min > suite->max)
        return complain("--min %" PRIu64 " is above --max %" PRIu64 "; change one of them",
                        suite->min, suite->max);
    if (!suite->answers && (names || options->given[OPTION_MISERE]))
        return complain("--%s changes only the answers; add --answers, or leave it out",
                        names ? "names" : "misere");
    if (names && strpbrk(names, "\";#/()[]{}"))
        return complain(
            "--check could not read these --names back; leave out \" ; # / and brackets");
    return true;
}

/* Returns how many of its `share` the part wrote. */
static uint64_t write_part(Suite *suite, void (*part)(Suite *), uint64_t share) {
    suite->wanted = share;
    part(suite);
    return share - suite->wanted;
}

Status run_gen(const Options *options, Output *out) {
    Names names;
    Suite suite = {
        .out = out,
        .min = 1,
        .max = 1000000000,
        .length = 50,
        .contest = options->given[OPTION_CONTEST] != NULL,
        .answers = options->given[OPTION_ANSWERS] ? &names : NULL,
        .play = options->given[OPTION_MISERE] ? STONEGAME_MISERE : STONEGAME_NORMAL,
    };
    uint64_t count = 1000;
    uint64_t seed = 1;
    if (!read_option(options, OPTION_COUNT, &count) ||
        !read_option(options, OPTION_MIN, &suite.min) ||
        !read_option(options, OPTION_MAX, &suite.max) ||
        !read_option(options, OPTION_LENGTH, &suite.length) ||
        !read_option(options, OPTION_SEED, &seed) || !names_read(&names, options) ||
        !check_request(options, &suite, count))
        return STATUS_ERROR;

    const Generator *generator =
        options->game == COMMAND_PILES ? &piles_generator : &alternating_generator;
    if (suite.contest)
        print(out, "%" PRIu64 "\n", count);
    count -= write_part(&suite, generator->smallest, (count - 1) / 3 + 1);
    count -= write_part(&suite, generator->boundary, count - count / 2);
    suite.random = seed;
    write_part(&suite, generator->random, count);
    return STATUS_OK;
}
