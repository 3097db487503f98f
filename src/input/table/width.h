/* Whether a row has the cells that its header calls for. */
#pragma once

#include "header.h"

/* Returns how many cells a row between blanks must have: only notes and later piles may lack. */
size_t count_least_cells(const Header *header, const Format *format);

/* Refuses a row that is too long, too wide, too narrow, broken by a quote, or cut off. */
void check_width(const Header *header, const Format *format, const Source *source, const Row *row,
                 size_t least_cells);
