#include "commands.h"
#include "interpret.h"
#include "system/system.h"

static Status print_version(Output *out) {
    const Scanner *scanner = choose_scanner();
    if (scanner)
        print(out, "stonegame %s\nscanning path: %s\n", STONEGAME_VERSION, scanner->name);
    return scanner ? STATUS_OK : STATUS_ERROR;
}

static Status run(const Options *options, Output *out) {
    if (options->given[OPTION_HELP])
        return print_help(options, out);
    if (options->given[OPTION_VERSION])
        return print_version(out);
    Settings settings;
    if (!interpret(options, &settings))
        return STATUS_ERROR;
    if (settings.command == COMMAND_TABLE)
        return run_table(&settings, out);
    return settings.command == COMMAND_GEN ? run_gen(&settings, out) : run_solve(&settings, out);
}

int main(int argc, char **argv) {
    static Output out;
    Options options;
    if (!system_start(&argc, &argv) || !options_parse(&options, argc, argv))
        return STATUS_ERROR;
    return (int)output_close(&out, run(&options, &out));
}
