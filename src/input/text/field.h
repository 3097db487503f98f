/* The padding and the quotes around a field. Padding is blanks, tabs and no-break spaces. */
#pragma once

#include "slice.h"

/* If the text starts with a no-break space, removes that and returns true. */
bool field_take_no_break(Slice *text);

/* Returns the field without its padding. */
Slice field_trim(Slice field);

/* Returns the field without its padding, its double quotes, and any padding inside them. */
Slice field_unquote(Slice field);

/* Returns whether the field spells `name`, whatever its padding, quoting and ASCII case. */
bool field_spells(Slice field, Slice name);
