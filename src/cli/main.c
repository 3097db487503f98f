#include "options.h"
#include "system/system.h"

static Status run(Options *options, Output *out) {
    Settings *settings = &options->settings;
    if (options->help)
        return print_help(out);
    if (options->version) {
        print(out, "stonegame %s\nscanning path: portable\n", STONEGAME_VERSION);
        return STATUS_OK;
    }
    if (!options_interpret(options))
        return STATUS_ERROR;
    if (options->command == COMMAND_TABLE)
        return run_table(settings, out);
    return options->command == COMMAND_GEN ? run_gen(settings, out) : run_solve(settings, out);
}

int main(int argc, char **argv) {
    static Output out;
    Options *options = system_start(&argc, &argv) ? options_parse(argc, argv) : NULL;
    return (int)(options ? output_close(&out, run(options, &out)) : STATUS_ERROR);
}
