#include "options.h"

#include "input/rules/number.h"
#include "input/text/quote.h"

#include <getopt.h>

static const struct {
    const char *name, *usage, *help;
} commands[] = {
    [COMMAND_ALTERNATING] = {"alternating", "alternating [OPTION...] [A B | -f FILE...]",
                             "X takes 1 stone, Y takes 2, X takes 3, and so on. X may take A in\n"
                             "all, and Y may take B. The first who cannot move loses."},
    [COMMAND_PILES] = {"piles", "piles [OPTION...] [N... | -f FILE...]",
                       "A and B in turn take one or more stones from the first non-empty\n"
                       "pile. The first who cannot move loses."},
    [COMMAND_TABLE] = {"table", "table A_RANGE B_RANGE",
                       "Draw the winners of alternating. A range is FIRST..LAST, or LAST\n"
                       "for 0..LAST, and has at most 1,000 values."},
    [COMMAND_GEN] = {"gen", "gen alternating|piles [OPTION...]",
                     "Print a test suite: the smallest games, then both sides of the\n"
                     "winning boundary, then random games."},
    [COMMAND_HELP] = {"help", "help [COMMAND]", "Print this help, or the part for one command."},
};

/* Where an option applies. PILES rules out alternating, and FILES a game in the operands. */
enum { SOLVE = 1, GEN = 2, BOTH = SOLVE | GEN, ALWAYS = 4, PILES = 8, FILES = 16 };

/* What an option decides. Two that decide the same thing conflict. END is what ends a game. */
enum { SOURCE = 1, LAYOUT = 2, END = 4, HEADER = 8, ANSWER = 16 };

typedef struct {
    const char *name;
    const char *value; /* what --help calls it, or NULL if it takes none */
    unsigned scope, decides;
    const char *help;
    const char *job;   /* the heading that --help puts above this and the following options */
    const char *usual; /* its value for gen, unless it is given */
    bool *flag;        /* what it sets, from here on */
    const char **text;
    uint64_t *number;
    Layout layout;
    Answer answer;
    char letter;
} Option;

static Options parsed = {.command = COMMAND_NONE, .game = COMMAND_NONE};

static const Option table[] = {
    {"file", "FILE", SOLVE, SOURCE, "read games from FILE; operands are more files", "Reading",
     .letter = 'f'},
    {"one", NULL, SOLVE, LAYOUT | END, "all of a file is one game", .layout = LAYOUT_ONE},
    {"lines", NULL, SOLVE, LAYOUT, "one game a line (the default for alternating)",
     .layout = LAYOUT_LINES},
    {"counted", NULL, BOTH | PILES | FILES, LAYOUT | END,
     "piles: each game is a count n, then n piles", .layout = LAYOUT_COUNTED},
    {"contest", NULL, BOTH | FILES, LAYOUT | END,
     "a count T, then T games; piles each after a count", .layout = LAYOUT_CONTEST},
    {"header", NULL, SOLVE | FILES, HEADER, "skip the first non-blank line",
     .flag = &parsed.settings.format.drops_first_line},
    {"columns", "NAME,...", SOLVE | FILES, HEADER, "read only these columns of a table",
     .text = &parsed.settings.format.columns},
    {"strict", NULL, SOLVE, 0, "make each note about the input an error",
     .flag = &parsed.settings.format.strict},
    {"exact", NULL, SOLVE | FILES, HEADER, "accept only what gen would write for the games",
     .flag = &parsed.settings.format.exact},

    {"method", "M", SOLVE, 0, "alternating: sqrt or loop; piles: scan or stream", "Answering",
     .text = &parsed.method},
    {"names", "FIRST,SECOND", BOTH, 0, "the words for the two players", .text = &parsed.names},
    {"misere", NULL, BOTH | PILES, 0, "piles: who takes the last stone loses",
     .flag = &parsed.misere},
    {"explain", NULL, SOLVE, ANSWER, "say why, and show the play", .answer = ANSWER_EXPLAIN},
    {"json", NULL, SOLVE, ANSWER, "print the analysis as JSON", .answer = ANSWER_JSON},

    {"expect", "NAME", SOLVE, ANSWER, "check that NAME wins every game", "Checking",
     .text = &parsed.expect, .answer = ANSWER_EXPECT},
    {"check", "FILE", SOLVE, SOURCE | END | ANSWER,
     "as -f, and check each line against its last field", .flag = &parsed.settings.format.claims,
     .answer = ANSWER_CHECK},
    {"compare", "FILE", SOLVE, ANSWER, "check the winners against FILE's words",
     .text = &parsed.settings.claims, .answer = ANSWER_COMPARE},

    {"min", "N", BOTH, 0, "the least budget or pile",
     "Bounds (gen keeps to them; in reading, only those given apply)", .usual = "1",
     .number = &parsed.settings.format.bounds.min},
    {"max", "N", BOTH, 0, "the greatest budget or pile", .usual = "1e9",
     .number = &parsed.settings.format.bounds.max},
    {"length", "N", BOTH | PILES, 0, "piles: the most piles in a game", .usual = "50",
     .number = &parsed.settings.format.bounds.length},
    {"count", "N", BOTH, 0, "the most games in a file", .usual = "1000",
     .number = &parsed.settings.format.bounds.count},
    {"sum", "N", BOTH | PILES, 0, "piles: the most piles in a file",
     .number = &parsed.settings.format.bounds.sum},

    {"seed", "N", GEN, 0, "the seed of the random games", "Generating", .usual = "1",
     .number = &parsed.settings.seed},
    {"random", NULL, GEN, 0, "only random games; each player wins about half",
     .flag = &parsed.settings.only_random},
    {"answers", NULL, GEN, END, "end each game with its winner",
     .flag = &parsed.settings.format.claims},

    {"help", NULL, ALWAYS, 0, "print this help", "Other", .flag = &parsed.help, .letter = 'h'},
    {"version", NULL, ALWAYS, 0, "print the version and the scanning path", .flag = &parsed.version,
     .letter = 'V'},
};

enum { OPTIONS = sizeof table / sizeof *table };

/* What getopt_long returns for an operand; and for a long option, less its index. */
enum { OPERAND = 1, LONG_OPTION = 256 };

static const char *given[OPTIONS]; /* each option's value, "" for a flag, or NULL */

static bool take_option(int code) {
    int i = 0;
    while (code != LONG_OPTION + i && code != table[i].letter)
        i++;
    if (table[i].decides & SOURCE) {
        parsed.files = true;
        parsed.settings.inputs[parsed.input_count++] = optarg;
    } else if (table[i].value && given[i]) {
        return complain("--%s is given twice; give it once", table[i].name);
    }
    given[i] = table[i].value ? optarg : "";
    if (table[i].flag)
        *table[i].flag = true;
    return true;
}

static bool take_operand(const char *word) {
    Command named = 0;
    while (named < COMMAND_NONE && strcmp(word, commands[named].name) != 0)
        named++;
    if (parsed.command >= COMMAND_HELP) {
        parsed.command = named;
        parsed.help |= named == COMMAND_HELP;
    } else if (parsed.command != COMMAND_GEN || parsed.game != COMMAND_NONE ||
               named > COMMAND_PILES) {
        parsed.settings.inputs[parsed.input_count++] = word;
        return true;
    }
    parsed.game = named <= COMMAND_PILES ? named : COMMAND_NONE;
    return named != COMMAND_NONE ||
           complain("'%s' is not a command; give alternating, piles, table, gen or help",
                    quote_string(word).text);
}

/* MinGW has one code for a missing and a surplus value, and musl puts any letter in optopt. */
static bool refuse_option(int code, const char *word) {
    const bool is_known = word[1] == '-' && optopt >= LONG_OPTION;
    return complain("option '%s' %s; see stonegame --help", quote_string(word).text,
                    code == ':' && !strchr(word, '=') ? "needs a value"
                    : is_known                        ? "takes no value"
                                                      : "is unknown, or cut too short");
}

/* "-" gives operands in order. With digits as options, -12 comes back whole, and goes to the reader
 * to be refused as negative. musl's getopt_long would stop at a lone dash. */
static int next_option(int argc, char **argv, const struct option *longs) {
    if (optind >= argc || strcmp(argv[optind], "-") != 0)
        return getopt_long(argc, argv, "-:f:hV0::1::2::3::4::5::6::7::8::9::", longs, NULL);
    optind++;
    return OPERAND;
}

static bool read_arguments(int argc, char **argv) {
    struct option longs[OPTIONS + 1] = {{0}};
    for (int i = 0; i < OPTIONS; i++)
        longs[i] = (struct option){table[i].name, table[i].value != NULL, NULL, LONG_OPTION + i};
    bool good = true;
    for (int at = 1, code; good && (code = next_option(argc, argv, longs)) != -1; at = optind) {
        if (code == '?' || code == ':')
            return refuse_option(code, argv[at]);
        good = code == OPERAND || is_digit(code) ? take_operand(argv[at]) : take_option(code);
    }
    while (good && optind < argc)
        good = take_operand(argv[optind++]);
    parsed.settings.inputs[parsed.input_count] = NULL;
    return good;
}

/* The command or the game that has no use for an option, or NULL if it applies. */
static const char *ruled_out_by(const Option *option) {
    const unsigned wanted = parsed.command == COMMAND_GEN     ? GEN
                            : parsed.command <= COMMAND_PILES ? SOLVE
                                                              : 0;
    if (!(option->scope & (wanted | ALWAYS)))
        return commands[parsed.command].name;
    return option->scope & PILES && parsed.game == COMMAND_ALTERNATING ? "alternating" : NULL;
}

static bool check_option(const Option *option) {
    if (ruled_out_by(option))
        return complain("--%s does not apply to %s; leave it out", option->name,
                        ruled_out_by(option));
    if (option->scope & FILES && parsed.settings.format.operands)
        return complain(
            "--%s cannot go with operands; give the games in a pipe, or in files after -f",
            option->name);
    for (size_t i = 0; &table[i] < option; i++)
        if (given[i] && table[i].decides & option->decides)
            return complain("--%s cannot go with --%s; give only one of them", table[i].name,
                            option->name);
    return true;
}

static bool store_option(const Option *option, const char *value) {
    if (option->text)
        *option->text = value;
    if (option->layout != LAYOUT_UNSTATED)
        parsed.settings.format.layout = option->layout;
    if (option->answer != ANSWER_WINNER)
        parsed.settings.answer = option->answer;
    const Fault problem =
        option->number ? number_read(slice_of(value), option->number) : FAULT_NONE;
    return !problem || complain("--%s '%s' %s", option->name, quote_string(value).text,
                                number_explain(problem));
}

static bool store_options(void) {
    if (parsed.command == COMMAND_NONE)
        return complain("no command; try stonegame alternating 7 6, or see stonegame --help");
    parsed.files |= parsed.input_count == 1 && strcmp(parsed.settings.inputs[0], "-") == 0;
    parsed.settings.format.operands =
        parsed.command <= COMMAND_PILES && parsed.input_count > 0 && !parsed.files;
    parsed.settings.format.bounds = NO_BOUNDS;
    for (size_t i = 0; i < OPTIONS; i++) {
        const char *value = given[i];
        if (value && !check_option(&table[i]))
            return false;
        if (!value && parsed.command == COMMAND_GEN)
            value = table[i].usual;
        if (value && !store_option(&table[i], value))
            return false;
    }
    return true;
}

Options *options_parse(int argc, char **argv) {
    parsed.settings.inputs = (const char **)argv;
    if (!read_arguments(argc, argv))
        return NULL;
    return parsed.help || parsed.version || store_options() ? &parsed : NULL;
}

static void print_option(Output *out, const Option *option) {
    print(out, option->letter ? "  -%c, " : "      ", option->letter);
    print(out, "--%s %-*s%s", option->name, 19 - (int)strlen(option->name),
          option->value ? option->value : "", option->help);
    print(out, option->usual && parsed.command >= COMMAND_GEN ? " (gen: %s)\n" : "\n",
          option->usual);
}

Status print_help(Output *out) {
    const bool all = parsed.command >= COMMAND_HELP;
    for (Command command = 0; command < COMMAND_NONE; command++)
        if (all || command == parsed.command)
            print(out, "%sUsage: stonegame %s\n%s\n", all && command > 0 ? "\n" : "",
                  commands[command].usage, commands[command].help);
    const char *job = NULL; /* a heading that waits for its first option */
    for (const Option *option = table; option < table + OPTIONS; option++) {
        job = option->job ? option->job : job;
        if (!all && ruled_out_by(option))
            continue;
        if (job)
            print(out, "\n%s:\n", job);
        job = NULL;
        print_option(out, option);
    }
    print(out, "\nExit status: 0 solved, or every check held; 1 a check failed; 2 an error.\n"
               "The full reference is the man page, stonegame(1).\n");
    return STATUS_OK;
}
