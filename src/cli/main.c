#include "input/text/quote.h"
#include "options.h"
#include "system/system.h"

#include <stdlib.h>

/* The scanning path that STONEGAME_SIMD asks for. Complains and returns NULL if it is none. */
static const Scanner *choose_scanner(void) {
    const Scanner *portable = scanner_portable();
    const Scanner *best = scanner_best();
    const char *name = getenv("STONEGAME_SIMD");
    if (!name || *name == '\0' || strcmp(name, best->name) == 0)
        return best;
    if (strcmp(name, portable->name) == 0)
        return portable;
    complain("STONEGAME_SIMD is '%s', which is no path that runs here; unset it, or set it to %s",
             quote_string(name).text, portable->name);
    return NULL;
}

static Status run(Options *options, Output *out) {
    Settings *settings = &options->settings;
    if (options->help)
        return print_help(out);
    if ((options->version || options->command <= COMMAND_PILES) &&
        !(settings->scanner = choose_scanner()))
        return STATUS_ERROR;
    if (options->version) {
        print(out, "stonegame %s\nscanning path: %s\n", STONEGAME_VERSION, settings->scanner->name);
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
