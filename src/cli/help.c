#include "help.h"

enum { NAME_WIDTH = 19 }; /* the room for an option's name and value, before its help */

static const char *game_operand(GameKind game) {
    if (game == GAME_UNSTATED)
        return "alternating|piles ";
    return game == GAME_ALTERNATING ? "alternating " : "piles ";
}

static void print_usage(Command command, GameKind game) {
    const CommandEntry *entry = &commands[command];
    print("Usage: stonegame %s %s%s\n%s\n", entry->name,
          command == COMMAND_GEN ? game_operand(game) : "", entry->operands, entry->help);
}

static const char *heading_of(Group group, Command command) {
    static const char *const headings[GROUPS] = {
        [GROUP_READING] = "Reading",       [GROUP_ANSWERING] = "Answering",
        [GROUP_CHECKING] = "Checking",     [GROUP_BOUNDS] = "Bounds",
        [GROUP_GENERATING] = "Generating", [GROUP_OTHER] = "Other"};
    if (group == GROUP_BOUNDS && command == COMMAND_NONE)
        return "Bounds (gen keeps to them; in reading, only those given apply)";
    if (group == GROUP_BOUNDS && is_solving(command))
        return "Bounds (only those given apply)";
    return headings[group];
}

/* gen neither reads nor answers: for it, such options say what to write. */
static Group group_of(const OptionEntry *option, Command command) {
    const bool is_shared = option->group == GROUP_READING || option->group == GROUP_ANSWERING;
    return command == COMMAND_GEN && is_shared ? GROUP_GENERATING : option->group;
}

static const char *help_of(const OptionEntry *option, Request request) {
    if (request.command == COMMAND_GEN && option->gen_help)
        return option->gen_help;
    if (request.game == GAME_ALTERNATING && option->alternating_help)
        return option->alternating_help;
    if (request.game == GAME_PILES && option->piles_help)
        return option->piles_help;
    return option->help;
}

static void print_option(const OptionEntry *option, Request request) {
    if (option->letter != 0)
        print("  -%c, ", option->letter);
    else
        print("      ");
    const int value_width = NAME_WIDTH - (int)strlen(option->name);
    print("--%s %-*s", option->name, value_width, option->value ? option->value : "");
    if (option->only_piles && request.game == GAME_UNSTATED)
        print("piles: ");
    print("%s", help_of(option, request));
    if (option->gen_default && request.command == COMMAND_NONE)
        print(" (gen: %s)", option->gen_default);
    if (option->gen_default && request.command == COMMAND_GEN)
        print(" (default: %s)", option->gen_default);
    print("\n");
}

static void print_group(Group group, Request request) {
    bool has_heading = false;
    for (Option option = 0; option < OPTIONS; option++) {
        if (group_of(&options[option], request.command) != group)
            continue;
        if (request.command != COMMAND_NONE && option_ruled_out_by(option, request))
            continue;
        if (!has_heading)
            print("\n%s:\n", heading_of(group, request.command));
        has_heading = true;
        print_option(&options[option], request);
    }
}

void print_help(Request request) {
    if (request.command != COMMAND_NONE) {
        print_usage(request.command, request.game);
    } else {
        for (Command command = 0; command < COMMAND_NONE; command++) {
            if (command > 0)
                print("\n");
            print_usage(command, GAME_UNSTATED);
        }
    }
    for (Group group = 0; group < GROUPS; group++)
        print_group(group, request);
    if (request.command == COMMAND_NONE || is_solving(request.command))
        print("\nExit status: 0 solved, or every check held; 1 a check failed; 2 an error.\n");
    else
        print("\nExit status: 0 done; 2 an error.\n");
    print("The full reference is the man page, stonegame(1).\n");
}
