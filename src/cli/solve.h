/* The commands alternating and piles: read the games, solve them, then print or check them. */
#pragma once

#include "options.h"
#include "output/message.h"

/* Runs the command, and returns its exit status. */
Status run_solve(Settings *settings);
