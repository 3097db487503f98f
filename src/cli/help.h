/* The text of --help. */
#pragma once

#include "options.h"

/* Prints the usage and the options of these commands. */
void print_help(Command command);
