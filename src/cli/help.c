/* The text of --help. */
#include "commands.h"

#include "output/output.h"

enum { NAME_WIDTH = 19 }; /* the room for an option's name and value */

static void print_usages(Command command) {
    if (command & ALTERNATING)
        print("Usage: stonegame alternating [OPTION...] [A B | -f FILE...]\n"
              "X takes 1 stone, Y takes 2, X takes 3, and so on, within the budgets A and B.\n"
              "The first who cannot move loses. The methods are sqrt and loop.\n\n");
    if (command & PILES)
        print("Usage: stonegame piles [OPTION...] [N... | -f FILE...]\n"
              "A and B in turn take stones from the first non-empty pile. The first who cannot\n"
              "move loses. The methods are stream and scan. --contest implies --counted.\n\n");
    if (command & TABLE)
        print("Usage: stonegame table A_RANGE B_RANGE\n"
              "Draw the winners of alternating. A range is FIRST..LAST, or LAST for 0..LAST.\n\n");
    if (command & GEN)
        print("Usage: stonegame gen alternating|piles [OPTION...]\n"
              "Print a test suite: the smallest games, the winning boundary, then random ones.\n"
              "The defaults are 1000 games of up to 50 numbers from 1 to 1e9, and seed 1.\n\n");
}

static void print_option(const OptionEntry *option) {
    if (option->letter)
        print("  -%c, ", option->letter);
    else
        print("      ");
    print("--%s %-*s%s\n", option->name, NAME_WIDTH - (int)strlen(option->name),
          option->value ? option->value : "", option->help);
}

void print_help(Command command) {
    static const char *const headings[OPTIONS] = {
        [OPTION_FILE] = "Reading",    [OPTION_COUNTED] = "Games", [OPTION_METHOD] = "Answering",
        [OPTION_EXPECT] = "Checking", [OPTION_MIN] = "Bounds",    [OPTION_SEED] = "Generating",
        [OPTION_HELP] = "Other"};
    const char *heading = NULL; /* It waits for an option that applies. */
    print_usages(command);
    for (Option option = 0; option < OPTIONS; option++) {
        if (headings[option])
            heading = headings[option];
        if (!(options[option].commands & command))
            continue;
        if (heading)
            print("%s:\n", heading);
        heading = NULL;
        print_option(&options[option]);
    }
    print("\nExit status: 0 done; %s2 an error. See man stonegame.\n",
          command & SOLVING ? "1 a check failed; " : "");
}
