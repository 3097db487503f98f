#include "options.h"

#include "input/text/quote.h"

#include <getopt.h>

#define BIT(index) (1U << (index))
#define SOLVERS (BIT(COMMAND_ALTERNATING) | BIT(COMMAND_PILES))
#define GEN BIT(COMMAND_GEN)
#define ALL (~0U)

static const struct {
    const char *name, *usage, *help;
} command_table[] = {
    [COMMAND_ALTERNATING] = {"alternating", "Usage: stonegame alternating [OPTION...] [A B]",
                             "X takes 1 stone, Y takes 2, X takes 3, and so on. X may take A in\n"
                             "all, and Y may take B. The first who cannot move loses."},
    [COMMAND_PILES] = {"piles", "Usage: stonegame piles [OPTION...] [N...]",
                       "A and B in turn take one or more stones from the first non-empty\n"
                       "pile. The first who cannot move loses."},
    [COMMAND_TABLE] = {"table", "Usage: stonegame table A_RANGE B_RANGE",
                       "Draw the winners of alternating. A range is FIRST..LAST, or LAST\n"
                       "for 0..LAST, and has at most 1,000 values."},
    [COMMAND_GEN] = {"gen", "Usage: stonegame gen alternating|piles [OPTION...]",
                     "Print a test suite: the smallest games, then both sides of the\n"
                     "winning boundary, then random games."},
};

static const struct {
    const char *name;
    const char *value; /* what --help calls it, or NULL if it takes none */
    char letter;
    unsigned commands; /* a BIT for each that it applies to */
    const char *help;
} option_table[] = {
    [OPTION_FILE] = {"file", "FILE", 'f', SOLVERS,
                     "read games from FILE (default: -, standard input)"},
    [OPTION_ONE] = {"one", NULL, 0, SOLVERS, "all the input is one game"},
    [OPTION_LINES] = {"lines", NULL, 0, SOLVERS, "one game a line (the default for alternating)"},
    [OPTION_CONTEST] = {"contest", NULL, 0, SOLVERS | GEN,
                        "a count T, then T games; piles each after a count"},
    [OPTION_COUNTED] = {"counted", NULL, 0, SOLVERS | GEN, "piles: each game after its count"},
    [OPTION_STRICT] = {"strict", NULL, 0, SOLVERS, "make each note about the input an error"},
    [OPTION_HEADER] = {"header", NULL, 0, SOLVERS, "skip the first non-blank line"},
    [OPTION_COLUMNS] = {"columns", "NAME,...", 0, SOLVERS, "read only these columns of a table"},
    [OPTION_METHOD] = {"method", "M", 0, SOLVERS,
                       "alternating: sqrt or loop; piles: scan or stream"},
    [OPTION_NAMES] = {"names", "FIRST,SECOND", 0, SOLVERS | GEN, "the words for the two players"},
    [OPTION_MISERE] = {"misere", NULL, 0, SOLVERS | GEN, "piles: who takes the last stone loses"},
    [OPTION_EXPLAIN] = {"explain", NULL, 0, SOLVERS, "say why, and show the play"},
    [OPTION_JSON] = {"json", NULL, 0, SOLVERS, "print the analysis as one JSON object a line"},
    [OPTION_EXPECT] = {"expect", "NAME", 0, SOLVERS, "check that NAME wins every game"},
    [OPTION_CHECK] = {"check", "FILE", 0, SOLVERS, "check FILE's games against their last fields"},
    [OPTION_COMPARE] = {"compare", "FILE", 0, SOLVERS, "check the winners against FILE's words"},
    [OPTION_COUNT] = {"count", "N", 0, SOLVERS | GEN, "the most games in a file (gen: 1000)"},
    [OPTION_MIN] = {"min", "N", 0, SOLVERS | GEN, "the least budget or pile (gen: 1)"},
    [OPTION_MAX] = {"max", "N", 0, SOLVERS | GEN, "the greatest budget or pile (gen: 1e9)"},
    [OPTION_LENGTH] = {"length", "N", 0, SOLVERS | GEN, "piles: the most in a game (gen: 50)"},
    [OPTION_SUM] = {"sum", "N", 0, SOLVERS, "piles: the most in a file"},
    [OPTION_SEED] = {"seed", "N", 0, GEN, "the seed of the random games (1)"},
    [OPTION_ANSWERS] = {"answers", NULL, 0, GEN, "end each generated game with its winner"},
    [OPTION_HELP] = {"help", NULL, 'h', ALL, "print this help"},
    [OPTION_VERSION] = {"version", NULL, 'V', ALL, "print the version and the scanning path"},
};

static const unsigned piles_only =
    BIT(OPTION_MISERE) | BIT(OPTION_LENGTH) | BIT(OPTION_SUM) | BIT(OPTION_COUNTED);

/* At most one of each set may be given. */
static const unsigned conflicts[] = {
    BIT(OPTION_OPERANDS) | BIT(OPTION_FILE) | BIT(OPTION_CHECK),
    BIT(OPTION_OPERANDS) | BIT(OPTION_CONTEST) | BIT(OPTION_COUNTED),
    BIT(OPTION_OPERANDS) | BIT(OPTION_HEADER) | BIT(OPTION_COLUMNS),
    BIT(OPTION_ONE) | BIT(OPTION_LINES) | BIT(OPTION_CONTEST) | BIT(OPTION_COUNTED),
    BIT(OPTION_ONE) | BIT(OPTION_CONTEST) | BIT(OPTION_CHECK) | BIT(OPTION_COUNTED),
    BIT(OPTION_CONTEST) | BIT(OPTION_ANSWERS) | BIT(OPTION_COUNTED),
    BIT(OPTION_EXPLAIN) | BIT(OPTION_JSON) | BIT(OPTION_EXPECT) | BIT(OPTION_CHECK) |
        BIT(OPTION_COMPARE),
};

/* What getopt_long returns for an operand; and for a long option, less its Option. */
enum { OPERAND = 1, LONG_OPTION = 256 };

static bool set_option(Options *options, int code, const char *value) {
    Option option = 0;
    while (code != LONG_OPTION + (int)option && code != option_table[option].letter)
        option++;
    if (option_table[option].value && options->given[option])
        return complain("--%s is given twice; give it once", option_table[option].name);
    options->given[option] = option_table[option].value ? value : "";
    return true;
}

static bool refuse_option(int code, const char *argument) {
    const char letter[] = {'-', (char)optopt, '\0'};
    const bool is_short = optopt != 0 && optopt < LONG_OPTION;
    return complain("option '%s' %s; see stonegame --help",
                    quote_string(is_short ? letter : argument).text,
                    code == ':'             ? "needs a value"
                    : optopt >= LONG_OPTION ? "takes no value"
                                            : "is unknown, or cut too short");
}

/* musl's getopt_long would stop at a lone dash. */
static int next_option(int argc, char **argv, const char *letters, const struct option *longs) {
    if (optind >= argc || strcmp(argv[optind], "-") != 0)
        return getopt_long(argc, argv, letters, longs, NULL);
    optind++;
    return OPERAND;
}

static bool read_arguments(Options *options, int argc, char **argv) {
    struct option longs[OPTION_OPERANDS + 1] = {{0}};
    for (int i = 0; i < OPTION_OPERANDS; i++)
        longs[i] = (struct option){option_table[i].name, option_table[i].value != NULL, NULL,
                                   LONG_OPTION + i};
    /* "-" gives operands in order. With digits as options, -12 comes back whole, and goes to the
     * reader to be refused as negative. */
    const char *letters = "-:f:hV0::1::2::3::4::5::6::7::8::9::";
    options->operands = argv;
    for (int code; (code = next_option(argc, argv, letters, longs)) != -1;) {
        if (code == OPERAND || is_digit(code))
            argv[options->operand_count++] = argv[optind - 1];
        else if (code == '?' || code == ':')
            return refuse_option(code, argv[optind - 1]);
        else if (!set_option(options, code, optarg))
            return false;
    }
    while (optind < argc)
        argv[options->operand_count++] = argv[optind++];
    argv[options->operand_count] = NULL;
    return true;
}

static bool take_operand(Options *options, const char *word) {
    if (options->operand_count == 0 || strcmp(options->operands[0], word) != 0)
        return false;
    options->operands++;
    options->operand_count--;
    return true;
}

static Command take_command(Options *options) {
    Command command = 0;
    while (command < COMMAND_NONE && !take_operand(options, command_table[command].name))
        command++;
    return command;
}

static bool check_conflicts(const Options *options, unsigned set) {
    const char *first = NULL;
    for (Option option = 0; option <= OPTION_OPERANDS; option++) {
        if (!options->given[option] || !(set & BIT(option)))
            continue;
        const bool operands = option == OPTION_OPERANDS;
        const char *name = operands ? "operands" : option_table[option].name;
        if (first)
            return complain("--%s cannot go with %s%s; give only one of them", first,
                            operands ? "" : "--", name);
        first = name;
    }
    return true;
}

static bool option_applies(const Options *options, Option option) {
    return option_table[option].commands & BIT(options->command) &&
           !(piles_only & BIT(option) && options->game == COMMAND_ALTERNATING);
}

static bool check_options(const Options *options) {
    if (options->command == COMMAND_GEN && !(SOLVERS & BIT(options->game)))
        return complain("gen needs a game; try gen alternating or gen piles");
    if (options->command == COMMAND_GEN && options->operand_count > 0)
        return complain("gen takes no operand after its game; remove '%s', or use --count",
                        quote_string(options->operands[0]).text);
    for (Option option = 0; option < OPTION_OPERANDS; option++) {
        const bool of_command = option_table[option].commands & BIT(options->command);
        if (options->given[option] && !option_applies(options, option))
            return complain("--%s does not apply to %s; leave it out", option_table[option].name,
                            command_table[of_command ? options->game : options->command].name);
    }
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if (!check_conflicts(options, conflicts[i]))
            return false;
    return true;
}

bool options_parse(Options *options, int argc, char **argv) {
    *options = (Options){.command = COMMAND_NONE};
    if (!read_arguments(options, argc, argv))
        return false;
    options->command = take_command(options);
    options->game = options->command == COMMAND_GEN ? take_command(options) : options->command;
    if (options->command == COMMAND_NONE && options->operand_count > 0)
        return complain("'%s' is not a command; see stonegame --help",
                        quote_string(options->operands[0]).text);
    if (options->given[OPTION_HELP] || options->given[OPTION_VERSION])
        return true;
    if (options->command == COMMAND_NONE)
        return complain("no command; try stonegame alternating 7 6, or see stonegame --help");

    const bool reads = SOLVERS & BIT(options->command);
    if (reads && options->operand_count == 1 && !options->given[OPTION_FILE] &&
        take_operand(options, "-"))
        options->given[OPTION_FILE] = "-";
    options->given[OPTION_OPERANDS] = options->operand_count > 0 ? "" : NULL;
    return check_options(options);
}

const char *option_name(Option option) {
    return option_table[option].name;
}

const char *command_usage(Command command) {
    return command_table[command].usage;
}

static void print_option(Output *out, Option option) {
    const char *name = option_table[option].name;
    const char *value = option_table[option].value;
    print(out, option_table[option].letter ? "  -%c, " : "      ", option_table[option].letter);
    print(out, "--%s %-*s%s\n", name, 19 - (int)strlen(name), value ? value : "",
          option_table[option].help);
}

Status print_help(const Options *options, Output *out) {
    const bool all = options->command == COMMAND_NONE;
    for (Command command = 0; command < COMMAND_NONE; command++)
        if (all || command == options->command)
            print(out, "%s\n%s\n\n", command_table[command].usage, command_table[command].help);
    print(out, "Options:\n");
    for (Option option = 0; option < OPTION_OPERANDS; option++)
        if (all || option_applies(options, option))
            print_option(out, option);
    print(out, "\nExit status: 0 solved, or every check held; 1 a check failed; 2 an error.\n"
               "The full reference is the man page, stonegame(1).\n");
    return STATUS_OK;
}
