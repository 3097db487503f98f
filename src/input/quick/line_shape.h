/* The shape of a plain line, from its tokens. */
#pragma once

#include "shape.h"

/* Takes the shape of a line that the rules have just passed, and returns whether it has one. The
 * line includes its line end. */
bool shape_of_line(Shape *shape, const Progress *progress, Slice line);

/* Adds the slot for a list of piles in a cell, and returns whether it has one. */
bool shape_add_list(Shape *shape, const Progress *progress, Slice list);
