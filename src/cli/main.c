#include "commands.h"
#include "output/error.h"
#include "output/output.h"

#include <errno.h>

int main(int argc, char **argv) {
    Words arguments = {argv, (size_t)argc};
    if (!system_start(&arguments))
        fail("cannot read the command line: %s", strerror(errno));
    Settings settings = parse_options(arguments);
    Status status = STATUS_OK;
    if (settings.given[OPTION_HELP])
        print_help(settings.command);
    else if (settings.given[OPTION_VERSION])
        print("stonegame " STONEGAME_VERSION "\n");
    else if (settings.command == ANY)
        fail("no command is given; try stonegame alternating 7 6, or see stonegame --help");
    else if (settings.command & SOLVING)
        status = run_solve(&settings);
    else if (settings.command & GEN)
        run_gen(&settings);
    else
        run_table(&settings);
    output_close();
    return (int)status;
}
