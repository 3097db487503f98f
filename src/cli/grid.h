/* The command table: the winners of alternating, with A down and B across. */
#pragma once

#include "options.h"

/* Runs the command. */
void run_table(const Settings *settings);
