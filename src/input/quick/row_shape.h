/* The shape of a table's row, from its cells. */
#pragma once

#include "input/table/table.h"
#include "shape.h"

/* Takes the shape of the row that the rules have just passed, and returns whether it has one. The
 * line includes its line end. */
bool shape_of_row(Shape *shape, const Progress *progress, const Table *table, Slice line);
