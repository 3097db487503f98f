/* The rules for a plain line: numbers between separators, a list, named budgets and a claim. */
#pragma once

#include "input/game/progress.h"

/* What a header asks of the plain lines below it. Without one, all of it is 0. */
typedef struct {
    bool has_header;
    Classes joint;        /* This must stand between two numbers, unless it is 0. */
    bool tabs_end_cells;  /* As with commas, two in a row enclose an empty cell. */
    bool needs_full_pair; /* One budget on a line is a row with an empty cell. */
} LineRules;

/* Reads the line at the cursor, and passes it. */
void read_line(Source *source, Progress *progress, const LineRules *rules);

/* Reads a cell's text as one list, which needs no brackets. */
void read_list_in_cell(Progress *progress, Slice text);

/* Fails if a list's bracket is still open. */
void check_list_is_closed(const Progress *progress);
