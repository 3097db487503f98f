#include "options.h"

#include "output/error.h"

#include <getopt.h>

const OptionEntry options[OPTIONS] = {
    [OPTION_FILE] = {"file", "FILE", 'f', SOLVING, "read FILE; operands are more files"},
    [OPTION_ONE] = {"one", NULL, 0, SOLVING, "a whole file is one game"},
    [OPTION_LINES] = {"lines", NULL, 0, SOLVING, "each line is a game"},
    [OPTION_HEADER] = {"header", NULL, 0, SOLVING, "skip the first non-blank line"},
    [OPTION_COLUMNS] = {"columns", "NAME,...", 0, SOLVING, "read only these columns"},
    [OPTION_STRICT] = {"strict", NULL, 0, SOLVING, "skip no title or row of totals"},
    [OPTION_EXACT] = {"exact", NULL, 0, SOLVING, "accept only a judge's format"},
    [OPTION_COUNTED] = {"counted", NULL, 0, ANY_PILES, "each game follows its length"},
    [OPTION_CONTEST] = {"contest", NULL, 0, ANY_GAME, "a count T, then T games"},
    [OPTION_NAMES] = {"names", "FIRST,SECOND", 0, ANY_GAME, "the words for the players"},
    [OPTION_MISERE] = {"misere", NULL, 0, ANY_PILES, "the last stone loses"},
    [OPTION_METHOD] = {"method", "M", 0, SOLVING, "how to find the winner"},
    [OPTION_EXPLAIN] = {"explain", NULL, 0, SOLVING, "say why, and show the play"},
    [OPTION_JSON] = {"json", NULL, 0, SOLVING, "print the analysis as JSON"},
    [OPTION_LINE_NUMBER] = {"line-number", NULL, 'n', SOLVING, "print each game's line number"},
    [OPTION_EXPECT] = {"expect", "NAME", 0, SOLVING, "check that NAME wins every game"},
    [OPTION_CHECK] = {"check", "FILE", 0, SOLVING, "read FILE's games with their winners"},
    [OPTION_COMPARE] = {"compare", "FILE", 0, SOLVING, "check the winners against FILE's words"},
    [OPTION_MIN] = {"min", "N", 0, ANY_GAME, "the least number"},
    [OPTION_MAX] = {"max", "N", 0, ANY_GAME, "the greatest number"},
    [OPTION_LENGTH] = {"length", "N", 0, ANY_PILES, "the most piles in a game"},
    [OPTION_COUNT] = {"count", "N", 0, ANY_GAME, "the most games in a file"},
    [OPTION_SUM] = {"sum", "N", 0, ANY_PILES, "the most piles in a file"},
    [OPTION_SEED] = {"seed", "N", 0, GEN, "choose the random games"},
    [OPTION_RANDOM] = {"random", NULL, 0, GEN, "only random games; each player wins about half"},
    [OPTION_ANSWERS] = {"answers", NULL, 0, GEN, "end each game with its winner"},
    [OPTION_HELP] = {"help", NULL, 'h', ANY, "print this help"},
    [OPTION_VERSION] = {"version", NULL, 'V', ANY, "print the version"},
};

/* The options of a list decide the same thing, so only one may be given. */
static const char *const rivals[] = {"file check",
                                     "header columns exact",
                                     "one lines counted contest",
                                     "one counted contest check answers",
                                     "explain json expect check compare",
                                     "line-number expect check compare"};

/* getopt_long's code for a long option is this plus its index, which is no letter's. */
enum { LONG_OPTION = 256 };

/* MinGW has one code for a missing and a surplus value, and musl puts any letter in optopt. */
_Noreturn static void refuse_option(const char *word, int code) {
    const Quote shown = quote(slice_of(word));
    if (code == ':' && !strchr(word, '='))
        fail("option '%s' needs a value; give one after it, or see stonegame --help", shown.text);
    /* "--a=7" is no attempt at --answers, though getopt_long takes it for one. */
    Slice rest = skip_span(slice_of(word), MINUS);
    const Slice name = cut_until(&rest, EQUALS);
    if (word[1] == '-' && optopt >= LONG_OPTION &&
        slice_is(name, options[optopt - LONG_OPTION].name))
        fail("option '%s' takes no value; remove the = and what follows it", shown.text);
    fail("option '%s' is unknown: no option has that name, or it is cut too short; see stonegame "
         "--help",
         shown.text);
}

static Option next_option(Words words) {
    struct option longs[OPTIONS + 1] = {{0}};
    for (int i = 0; i < OPTIONS; i++) {
        const int argument = options[i].value ? required_argument : no_argument;
        longs[i] = (struct option){options[i].name, argument, NULL, LONG_OPTION + i};
    }
    const char *word = words.words[optind];
    opterr = 0; /* On NetBSD, the colon alone does not keep getopt_long from printing a message. */
    const int code = getopt_long((int)words.count, words.words, "+:f:hnV", longs, NULL);
    for (int i = 0; i < OPTIONS; i++)
        if (code == longs[i].val || code == options[i].letter)
            return (Option)i;
    refuse_option(word, code);
}

static void take_option(Settings *settings, Option option) {
    if (option == OPTION_FILE || option == OPTION_CHECK)
        settings->inputs.words[settings->inputs.count++] = optarg;
    else if (options[option].value && settings->given[option])
        fail("--%s is given twice; give it once", options[option].name);
    else if (options[option].value && *optarg == '\0')
        fail("the value of --%s is empty; is a shell variable unset?", options[option].name);
    settings->given[option] = options[option].value ? optarg : "";
}

static void take_operand(Settings *settings, char *word) {
    const Command command = settings->command;
    const bool needs_game = command == ANY || command == GEN;
    const Command games = command == GEN ? GEN : SOLVING;
    if (needs_game && strcmp(word, "alternating") == 0)
        settings->command = games & ANY_ALTERNATING;
    else if (needs_game && strcmp(word, "piles") == 0)
        settings->command = games & ANY_PILES;
    else if (command != ANY)
        settings->inputs.words[settings->inputs.count++] = word;
    else if (strcmp(word, "table") == 0)
        settings->command = TABLE;
    else if (strcmp(word, "gen") == 0)
        settings->command = GEN;
    else if (strcmp(word, "help") == 0)
        settings->given[OPTION_HELP] = "";
    else
        fail("'%s' is not a command; give alternating, piles, table, gen or help",
             quote(slice_of(word)).text);
}

/* getopt_long sees no operand, as systems differ on them. -12 is one, to be refused as negative. */
Settings parse_options(Words words) {
    Settings settings = {ANY, .inputs.words = words.words};
    for (bool has_options = true; (size_t)optind < words.count;) {
        const char *word = words.words[optind];
        if (!has_options || word[0] != '-' || word[1] == '\0' || is_digit(word[1])) {
            take_operand(&settings, words.words[optind]);
            optind++;
        } else if (strcmp(word, "--") == 0) {
            has_options = false;
            optind++;
        } else {
            take_option(&settings, next_option(words));
        }
    }
    return settings;
}

static bool are_rivals(Option one, Option other) {
    for (size_t i = 0; i < sizeof rivals / sizeof *rivals; i++)
        if (slice_is_among(slice_of(options[one].name), rivals[i]) &&
            slice_is_among(slice_of(options[other].name), rivals[i]))
            return true;
    return false;
}

static bool is_for_files(Option option) {
    return slice_is_among(slice_of(options[option].name),
                          "header columns exact counted contest line-number");
}

bool may_add_option(const Settings *settings, Option option) {
    /* --check takes the place of -f, so advice to use it holds all the same. */
    for (Option other = OPTION_FILE + 1; other < OPTIONS; other++)
        if (settings->given[other] && are_rivals(option, other))
            return false;
    return !(settings->format.operands && is_for_files(option));
}

void check_options(const Settings *settings) {
    for (Option option = 0; option < OPTIONS; option++) {
        const char *name = options[option].name;
        const Command commands = options[option].commands;
        if (!settings->given[option])
            continue;
        if (!(commands & settings->command))
            fail("--%s does not apply to this command%s; leave it out", name,
                 commands == GEN ? ", but belongs to gen" : "");
        if (settings->format.operands && is_for_files(option))
            fail("--%s cannot go with operands, as it is for files; pipe the games in, or use -f",
                 name);
        for (Option earlier = 0; earlier < option; earlier++)
            if (settings->given[earlier] && are_rivals(earlier, option))
                fail("--%s cannot go with --%s; give only one of them", options[earlier].name,
                     name);
    }
}
