/* The commands. Each has a file of its own, or for gen a folder. */
#pragma once

#include "options.h"
#include "output/error.h"

/* solve.c: alternating and piles read their games, solve them, and then print or check them. */
Status run_solve(Settings *settings);

/* gen/gen.c: a test suite. */
void run_gen(Settings *settings);

/* grid.c: the winners of alternating, with A down and B across. */
void run_table(const Settings *settings);

/* help.c: the usage and the options of these commands. */
void print_help(Command command);
