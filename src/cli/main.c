#include "cli.h"

static Status run(Settings *settings) {
    if (settings->command == ANY)
        fail("no command; try stonegame alternating 7 6, or see stonegame --help");
    set_format(settings);
    if (settings->command & SOLVING)
        return run_solve(settings);
    if (settings->command & GEN)
        run_gen(settings);
    else
        run_table(settings->inputs);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    Settings settings = parse_options(system_start((Words){argv, (size_t)argc}));
    Status status = STATUS_OK;
    if (settings.given[OPTION_HELP])
        print_help(settings.command);
    else if (settings.given[OPTION_VERSION])
        print("stonegame " STONEGAME_VERSION "\n");
    else
        status = run(&settings);
    output_close();
    return (int)status;
}
