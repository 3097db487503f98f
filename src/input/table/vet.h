/* What is wrong, in doubt or worth a remark in a row as a whole. */
#pragma once

#include "header.h"

/* Returns how many numbers the row must give; 0 if it is blank, a total or an error. */
size_t vet_row(const Header *header, const Row *row);

/* Whether the unquoted cell holds a whole game of piles, and not one number like 1,500. */
bool vet_is_list(const Header *header, Slice list);

/* The remark that the unquoted text of a cell calls for, if it is not read; or REMARK_NONE. */
Remark vet_cell(const Header *header, size_t index, Slice text, bool is_first);
