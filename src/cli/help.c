#include "commands.h"
#include "solver.h"

#include <stdio.h>

static void print_option(Output *out, const OptionInfo *option) {
    char form[32];
    (void)snprintf(form, sizeof form, "--%s %s", option->name, option->value ? option->value : "");
    if (option->letter)
        print(out, "  -%c, %-22s%s\n", option->letter, form, option->help);
    else
        print(out, "      %-22s%s\n", form, option->help);
}

Status run_help(const Options *options, Output *out) {
    const bool all = options->command == COMMAND_NONE;
    for (Command command = 0; command < COMMAND_NONE; command++) {
        const CommandInfo *info = &command_table[command];
        if (all || command == options->command)
            print(out, "Usage: stonegame %s %s\n%s\n\n", info->name, info->usage, info->help);
    }
    print(out, "Options:\n");
    for (Option option = 0; option < OPTION_OPERANDS; option++)
        if (all || option_applies(options, option))
            print_option(out, &option_table[option]);
    print(out, "\nExit status: 0 solved, or every check held; 1 a check failed; 2 an error.\n"
               "The full reference is the man page, stonegame(1).\n");
    return STATUS_OK;
}

Status run_version(Output *out) {
    const Scanner *scanner = choose_scanner();
    if (!scanner)
        return STATUS_ERROR;
    print(out, "stonegame %s\nscanning path: %s\n", STONEGAME_VERSION, scanner->name);
    return STATUS_OK;
}
