#include "help.h"
#include "interpret.h"
#include "system/system.h"

static Status run(const Arguments *arguments, Output *out) {
    if (is_given(arguments, OPTION_HELP)) {
        print_help(out, arguments->request);
        return STATUS_OK;
    }
    if (is_given(arguments, OPTION_VERSION)) {
        print(out, "stonegame %s\nscanning path: portable\n", STONEGAME_VERSION);
        return STATUS_OK;
    }
    Settings settings;
    if (!arguments_check(arguments) || !interpret(arguments, &settings))
        return STATUS_ERROR;
    if (arguments->request.command == COMMAND_TABLE)
        return run_table(&settings, out);
    if (arguments->request.command == COMMAND_GEN)
        return run_gen(&settings, out);
    return run_solve(&settings, out);
}

int main(int argc, char **argv) {
    static Output out; /* Its buffer is half a megabyte. */
    Arguments arguments;
    if (!system_start(&argc, &argv) || !arguments_parse(&arguments, argc, argv))
        return STATUS_ERROR;
    output_open(&out);
    const Status status = run(&arguments, &out);
    return (int)output_close(&out, status);
}
