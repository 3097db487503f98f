/* The rules for a plain line: numbers between separators, a list, named budgets and a claim. */
#pragma once

#include "layout.h"

/* Reads the line at the cursor, and sets `end` to its comment or its line end. Returns whether it
 * has a part of a game; the caller must then end it for the layout. */
bool read_line(Progress *progress, const char **end);

/* Reads and passes the line at the cursor, and goes on while starts_line_in these classes. */
void read_lines(Progress *progress, Classes starts);

/* Reads a cell's text as one list, which needs no brackets. */
void read_list_in_cell(Progress *progress, Slice text);

/* token.c: refuses a whole game that is one number with a thousands comma, as "2,500" may be two
 * piles. */
void check_is_no_list(const Progress *progress, Slice pile);

/* exact.c: reads all the lines of the input, by the rules of --exact in place of all others. */
void read_exactly(Progress *progress);
