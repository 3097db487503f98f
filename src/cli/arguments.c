#include "arguments.h"

#include "output/error.h"
#include "output/output.h"

#include <getopt.h>

/* getopt_long returns OPERAND for an operand, and LONG_OPTION plus its Option for a long one. */
enum { OPERAND = 1, LONG_OPTION = 256 };

static void add_input(Arguments *arguments, const char *input) {
    arguments->inputs[arguments->input_count++] = input;
}

static Option option_of_code(int code) {
    if (code >= LONG_OPTION)
        return (Option)(code - LONG_OPTION);
    Option option = 0;
    while (options[option].letter != code)
        option++;
    return option;
}

static bool take_option(Arguments *arguments, Option option) {
    const bool has_value = options[option].value != NULL;
    if (option == OPTION_FILE || option == OPTION_CHECK)
        add_input(arguments, optarg);
    else if (has_value && is_given(arguments, option))
        fail("--%s is given twice; give it once", options[option].name);
    arguments->given[option] = has_value ? optarg : "";
    return true;
}

static Command command_named(const char *word) {
    Command command = 0;
    while (command < COMMAND_NONE && strcmp(word, commands[command].name) != 0)
        command++;
    return command;
}

static GameKind game_of(Command command) {
    if (command == COMMAND_ALTERNATING)
        return GAME_ALTERNATING;
    return command == COMMAND_PILES ? GAME_PILES : GAME_UNSTATED;
}

/* "help piles" means "piles --help". */
static bool take_command(Arguments *arguments, const char *word) {
    const Command command = command_named(word);
    if (command == COMMAND_NONE)
        fail("'%s' is not a command; give alternating, piles, table, gen or help",
             quote_string(word).text);
    if (command == COMMAND_HELP)
        arguments->given[OPTION_HELP] = "";
    else
        arguments->request = (Request){.command = command, .game = game_of(command)};
    return true;
}

static bool take_operand(Arguments *arguments, const char *word) {
    Request *request = &arguments->request;
    if (request->command == COMMAND_NONE)
        return take_command(arguments, word);
    const GameKind game = game_of(command_named(word));
    if (request->command == COMMAND_GEN && request->game == GAME_UNSTATED && game != GAME_UNSTATED)
        request->game = game;
    else
        add_input(arguments, word);
    return true;
}

/* MinGW has one code for a missing and a surplus value, and musl puts any letter in optopt. */
static bool refuse_option(int code, const char *word) {
    const char *problem = "is unknown, or cut too short";
    if (code == ':' && strchr(word, '=') == NULL)
        problem = "needs a value";
    else if (word[1] == '-' && optopt >= LONG_OPTION)
        problem = "takes no value";
    fail("option '%s' %s; see stonegame --help", quote_string(word).text, problem);
}

static int next_code(int argc, char **argv, const struct option *longs) {
    /* musl's getopt_long would stop at a lone dash. */
    if (optind < argc && strcmp(argv[optind], "-") == 0) {
        optind++;
        return OPERAND;
    }
    /* The "-" gives operands in their order. The digits are options only so that -12 comes back
     * whole, and goes to the reader to be refused as negative. */
    return getopt_long(argc, argv, "-:f:hV0::1::2::3::4::5::6::7::8::9::", longs, NULL);
}

static bool take_word(Arguments *arguments, int code, const char *word) {
    if (code == '?' || code == ':')
        return refuse_option(code, word);
    if (code == OPERAND || (code >= '0' && code <= '9'))
        return take_operand(arguments, word);
    return take_option(arguments, option_of_code(code));
}

bool arguments_parse(Arguments *arguments, int argc, char **argv) {
    /* Each input takes up a word after the program's name, so storing it overwrites none unread. */
    *arguments = (Arguments){.request.command = COMMAND_NONE, .inputs = (const char **)argv};
    struct option longs[OPTIONS + 1] = {{0}};
    for (int i = 0; i < OPTIONS; i++) {
        longs[i].name = options[i].name;
        longs[i].has_arg = options[i].value ? required_argument : no_argument;
        longs[i].val = LONG_OPTION + i;
    }
    while (optind < argc) {
        const char *word = argv[optind];
        const int code = next_code(argc, argv, longs);
        if (code == -1)
            break;
        if (!take_word(arguments, code, word))
            return false;
    }
    for (; optind < argc; optind++) /* These follow "--". */
        if (!take_operand(arguments, argv[optind]))
            return false;
    arguments->inputs[arguments->input_count] = NULL;
    return true;
}

bool arguments_hold_game(const Arguments *arguments) {
    if (!is_solving(arguments->request.command) || arguments->input_count == 0)
        return false;
    if (is_given(arguments, OPTION_FILE) || is_given(arguments, OPTION_CHECK))
        return false;
    const bool is_lone_dash = arguments->input_count == 1 && strcmp(arguments->inputs[0], "-") == 0;
    return !is_lone_dash;
}

static bool check_option(const Arguments *arguments, Option option) {
    const char *name = options[option].name;
    const char *ruled_out_by = option_ruled_out_by(option, arguments->request);
    if (ruled_out_by != NULL)
        fail("--%s does not apply to %s; leave it out", name, ruled_out_by);
    if (options[option].only_files && arguments_hold_game(arguments))
        fail("--%s cannot go with operands; give the games in a pipe, or in files after -f", name);
    for (Option earlier = 0; earlier < option; earlier++)
        if (is_given(arguments, earlier) && options_conflict(earlier, option))
            fail("--%s cannot go with --%s; give only one of them", options[earlier].name, name);
    return true;
}

bool arguments_check(const Arguments *arguments) {
    if (arguments->request.command == COMMAND_NONE)
        fail("no command; try stonegame alternating 7 6, or see stonegame --help");
    for (Option option = 0; option < OPTIONS; option++)
        if (is_given(arguments, option) && !check_option(arguments, option))
            return false;
    return true;
}
