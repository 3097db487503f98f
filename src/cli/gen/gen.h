/* The command gen: it shares the games of a suite among its three parts. */
#pragma once

#include "cli/options.h"

/* Runs the command. */
void run_gen(Settings *settings);
