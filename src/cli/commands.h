/* What main dispatches to. Each complains of its own errors. */
#pragma once

#include "output.h"
#include "settings.h"

Status run_solve(const Settings *settings, Output *out);
Status run_table(const Settings *settings, Output *out);
Status run_gen(const Settings *settings, Output *out);
