/* A run is plain piles with the same gap between each two. It is the reader's only short cut: once
 * the rules have passed a gap, more of the same can tell them nothing new. A run refuses nothing.
 * It stops before whatever is not more of the same, or would break a limit. */
#pragma once

#include "layout.h"

enum { LONGEST_RUN_GAP = 8 };

/* Takes the piles from `at` on, along a line. Returns the end of the last, or `at` for none. */
const char *run_along_line(Progress *progress, Slice gap, const char *at);

/* The same, but it leaves the last pile, and returns the start of that. */
const char *run_up_to_last(Progress *progress, Slice gap, const char *at);

/* Takes the lines from the cursor on that are like the one above: one pile, with `after` from its
 * end to the end of its line. */
void run_down_column(Progress *progress, Slice after);
