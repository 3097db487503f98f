#include "commands.h"

static Status run(const Options *options, Output *out) {
    if (options->given[OPTION_HELP])
        return run_help(options, out);
    if (options->given[OPTION_VERSION])
        return run_version(out);
    if (options->command == COMMAND_TABLE)
        return run_table(options, out);
    if (options->command == COMMAND_GEN)
        return run_gen(options, out);
    return run_solve(options, out);
}

int main(int argc, char **argv) {
    static Output out;
    Options options;
    if (!options_parse(&options, argc, argv))
        return STATUS_ERROR;
    return (int)output_close(&out, run(&options, &out));
}
