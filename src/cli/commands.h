/* What main dispatches to. Each complains of its own errors. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"
#include "output.h"

Status run_help(const Options *options, Output *out);
Status run_version(Output *out);
Status run_solve(const Options *options, Output *out);
Status run_table(const Options *options, Output *out);
Status run_gen(const Options *options, Output *out);

#endif
