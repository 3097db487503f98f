/* The remarks on cells that are not read, and yet look as if they mattered. */
#pragma once

#include "header.h"

/* Tells of the unread cells of a row that gives so many numbers. `first` is its first cell with
 * text. */
void unread_tell(const Header *header, const Row *row, size_t number_count, size_t first);

/* Returns whether the rules would pass this unread cell without a word. It is for the plain path,
 * whose cells have no quotes, and whose rows start with a letter or a digit. */
bool unread_is_silent(const Header *header, size_t column, Slice cell);
