/* What is wrong, in doubt or worth a remark in a row as a whole. Plain rows do not come here, so
 * plain/shape.c must leave to the rules any row that a check here could tell of. */
#pragma once

#include "header.h"

/* Returns how many numbers the row must give. That is 0 if it is blank, a total or an error. */
size_t vet_row(const Header *header, const Row *row);

/* Returns whether a cell's text is a whole game of piles, and not one number like 1,500. */
bool vet_is_list(const Header *header, Slice text);
