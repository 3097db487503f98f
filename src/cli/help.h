/* What --help prints. */
#pragma once

#include "catalog.h"
#include "output/error.h"
#include "output/output.h"

/* Prints the summary of the request's command, which speaks of that alone; or, if it has none, the
 * summary of all. */
void print_help(Request request);
