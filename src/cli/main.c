#include "help.h"
#include "interpret.h"
#include "system/system.h"

static Status run(const Arguments *arguments) {
    if (is_given(arguments, OPTION_HELP)) {
        print_help(arguments->request);
        return STATUS_OK;
    }
    if (is_given(arguments, OPTION_VERSION)) {
        print("stonegame %s\nscanning path: portable\n", STONEGAME_VERSION);
        return STATUS_OK;
    }
    Settings settings;
    if (!arguments_check(arguments) || !interpret(arguments, &settings))
        return STATUS_ERROR;
    if (arguments->request.command == COMMAND_TABLE)
        return run_table(&settings);
    if (arguments->request.command == COMMAND_GEN)
        return run_gen(&settings);
    return run_solve(&settings);
}

int main(int argc, char **argv) {
    Arguments arguments;
    if (!system_start(&argc, &argv) || !arguments_parse(&arguments, argc, argv))
        return STATUS_ERROR;
    const Status status = run(&arguments);
    output_close();
    return (int)status;
}
