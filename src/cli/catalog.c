#include "catalog.h"

#include <stddef.h>

const CommandEntry commands[COMMAND_NONE] = {
    [COMMAND_ALTERNATING] =
        {.name = "alternating",
         .operands = "[OPTION...] [A B | -f FILE...]",
         .help = "X takes 1 stone, Y takes 2, X takes 3, and so on. X may take A in\n"
                 "all, and Y may take B. The first who cannot move loses."},
    [COMMAND_PILES] = {.name = "piles",
                       .operands = "[OPTION...] [N... | -f FILE...]",
                       .help = "A and B in turn take one or more stones from the first non-empty\n"
                               "pile. The first who cannot move loses."},
    [COMMAND_TABLE] = {.name = "table",
                       .operands = "A_RANGE B_RANGE",
                       .help = "Draw the winners of alternating. A range is FIRST..LAST, or LAST\n"
                               "for 0..LAST, and has at most 1,000 values."},
    [COMMAND_GEN] = {.name = "gen",
                     .operands = "[OPTION...]",
                     .help = "Print a test suite: the smallest games, then both sides of the\n"
                             "winning boundary, then random games."},
    [COMMAND_HELP] = {.name = "help",
                      .operands = "[COMMAND]",
                      .help = "Print this help, or the part for one command."},
};

const OptionEntry options[OPTIONS] = {
    [OPTION_FILE] = {.name = "file",
                     .letter = 'f',
                     .value = "FILE",
                     .scope = FOR_SOLVING,
                     .group = GROUP_READING,
                     .help = "read games from FILE; operands are more files"},
    [OPTION_ONE] = {.name = "one",
                    .scope = FOR_SOLVING,
                    .group = GROUP_READING,
                    .help = "all of a file is one game"},
    [OPTION_LINES] = {.name = "lines",
                      .scope = FOR_SOLVING,
                      .group = GROUP_READING,
                      .help = "one game a line (the default for alternating)",
                      .alternating_help = "one game a line (the default)",
                      .piles_help = "one game a line"},
    [OPTION_COUNTED] = {.name = "counted",
                        .scope = FOR_SOLVING_AND_GEN,
                        .only_piles = true,
                        .only_files = true,
                        .group = GROUP_READING,
                        .help = "each game is a count n, then n piles"},
    [OPTION_CONTEST] = {.name = "contest",
                        .scope = FOR_SOLVING_AND_GEN,
                        .only_files = true,
                        .group = GROUP_READING,
                        .help = "a count T, then T games; piles each after a count",
                        .alternating_help = "a count T, then T games",
                        .piles_help = "a count T, then T games, each after its count"},
    [OPTION_HEADER] = {.name = "header",
                       .scope = FOR_SOLVING,
                       .only_files = true,
                       .group = GROUP_READING,
                       .help = "skip the first non-blank line"},
    [OPTION_COLUMNS] = {.name = "columns",
                        .value = "NAME,...",
                        .scope = FOR_SOLVING,
                        .only_files = true,
                        .group = GROUP_READING,
                        .help = "read only these columns of a table"},
    [OPTION_STRICT] = {.name = "strict",
                       .scope = FOR_SOLVING,
                       .group = GROUP_READING,
                       .help = "make each guess about the input an error"},
    [OPTION_EXACT] = {.name = "exact",
                      .scope = FOR_SOLVING,
                      .only_files = true,
                      .group = GROUP_READING,
                      .help = "accept only a judge's own format, byte for byte"},

    [OPTION_METHOD] = {.name = "method",
                       .value = "M",
                       .scope = FOR_SOLVING,
                       .group = GROUP_ANSWERING,
                       .help = "alternating: sqrt or loop; piles: scan or stream",
                       .alternating_help = "sqrt, the closed form; or loop, move by move",
                       .piles_help = "scan, backwards; or stream, in constant memory"},
    [OPTION_NAMES] = {.name = "names",
                      .value = "FIRST,SECOND",
                      .scope = FOR_SOLVING_AND_GEN,
                      .group = GROUP_ANSWERING,
                      .help = "the words for the two players",
                      .gen_help = "the words for the two players, with --answers"},
    [OPTION_MISERE] = {.name = "misere",
                       .scope = FOR_SOLVING_AND_GEN,
                       .only_piles = true,
                       .group = GROUP_ANSWERING,
                       .help = "who takes the last stone loses"},
    [OPTION_EXPLAIN] = {.name = "explain",
                        .scope = FOR_SOLVING,
                        .group = GROUP_ANSWERING,
                        .help = "say why, and show the play"},
    [OPTION_JSON] = {.name = "json",
                     .scope = FOR_SOLVING,
                     .group = GROUP_ANSWERING,
                     .help = "print the analysis as JSON"},

    [OPTION_EXPECT] = {.name = "expect",
                       .value = "NAME",
                       .scope = FOR_SOLVING,
                       .group = GROUP_CHECKING,
                       .help = "check that NAME wins every game"},
    [OPTION_CHECK] = {.name = "check",
                      .value = "FILE",
                      .scope = FOR_SOLVING,
                      .group = GROUP_CHECKING,
                      .help = "as -f, and check each line against its last field"},
    [OPTION_COMPARE] = {.name = "compare",
                        .value = "FILE",
                        .scope = FOR_SOLVING,
                        .group = GROUP_CHECKING,
                        .help = "check the winners against FILE's words"},

    [OPTION_MIN] = {.name = "min",
                    .value = "N",
                    .gen_default = "1",
                    .scope = FOR_SOLVING_AND_GEN,
                    .group = GROUP_BOUNDS,
                    .help = "the least budget or pile",
                    .alternating_help = "the least budget",
                    .piles_help = "the least pile"},
    [OPTION_MAX] = {.name = "max",
                    .value = "N",
                    .gen_default = "1e9",
                    .scope = FOR_SOLVING_AND_GEN,
                    .group = GROUP_BOUNDS,
                    .help = "the greatest budget or pile",
                    .alternating_help = "the greatest budget",
                    .piles_help = "the greatest pile"},
    [OPTION_LENGTH] = {.name = "length",
                       .value = "N",
                       .gen_default = "50",
                       .scope = FOR_SOLVING_AND_GEN,
                       .only_piles = true,
                       .group = GROUP_BOUNDS,
                       .help = "the most piles in a game"},
    [OPTION_COUNT] = {.name = "count",
                      .value = "N",
                      .gen_default = "1000",
                      .scope = FOR_SOLVING_AND_GEN,
                      .group = GROUP_BOUNDS,
                      .help = "the most games in a file",
                      .gen_help = "how many games to write"},
    [OPTION_SUM] = {.name = "sum",
                    .value = "N",
                    .scope = FOR_SOLVING_AND_GEN,
                    .only_piles = true,
                    .group = GROUP_BOUNDS,
                    .help = "the most piles in a file"},

    [OPTION_SEED] = {.name = "seed",
                     .value = "N",
                     .gen_default = "1",
                     .scope = FOR_GEN,
                     .group = GROUP_GENERATING,
                     .help = "the seed of the random games"},
    [OPTION_RANDOM] = {.name = "random",
                       .scope = FOR_GEN,
                       .group = GROUP_GENERATING,
                       .help = "only random games; each player wins about half"},
    [OPTION_ANSWERS] = {.name = "answers",
                        .scope = FOR_GEN,
                        .group = GROUP_GENERATING,
                        .help = "end each game with its winner"},

    [OPTION_HELP] = {.name = "help",
                     .letter = 'h',
                     .scope = FOR_ALL,
                     .group = GROUP_OTHER,
                     .help = "print this help"},
    [OPTION_VERSION] = {.name = "version",
                        .letter = 'V',
                        .scope = FOR_ALL,
                        .group = GROUP_OTHER,
                        .help = "print the version and the scanning path"},
};

static bool is_in_scope(Scope scope, Command command) {
    if (scope == FOR_ALL)
        return true;
    if (command == COMMAND_GEN)
        return scope != FOR_SOLVING;
    return is_solving(command) && scope != FOR_GEN;
}

const char *option_ruled_out_by(Option option, Request request) {
    if (!is_in_scope(options[option].scope, request.command))
        return commands[request.command].name;
    if (options[option].only_piles && request.game == GAME_ALTERNATING)
        return commands[COMMAND_ALTERNATING].name;
    return NULL;
}

static bool is_among(Option option, const Option *list) {
    for (; *list != OPTIONS; list++)
        if (*list == option)
            return true;
    return false;
}

bool options_conflict(Option first, Option second) {
    /* Each list ends at OPTIONS. They decide, in turn: what the files are, what stands above the
     * games, the layout, what ends a game, and what becomes of its winner. */
    static const Option rivals[][6] = {
        {OPTION_FILE, OPTION_CHECK, OPTIONS},
        {OPTION_HEADER, OPTION_COLUMNS, OPTION_EXACT, OPTIONS},
        {OPTION_ONE, OPTION_LINES, OPTION_COUNTED, OPTION_CONTEST, OPTIONS},
        {OPTION_ONE, OPTION_COUNTED, OPTION_CONTEST, OPTION_CHECK, OPTION_ANSWERS, OPTIONS},
        {OPTION_EXPLAIN, OPTION_JSON, OPTION_EXPECT, OPTION_CHECK, OPTION_COMPARE, OPTIONS},
    };
    for (size_t i = 0; i < sizeof rivals / sizeof *rivals; i++)
        if (is_among(first, rivals[i]) && is_among(second, rivals[i]))
            return true;
    return false;
}
