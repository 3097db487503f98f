/* A field is a piece of a line between separators. These are its padding, quotes and words. */
#pragma once

#include "text/slice.h"

/* If the text starts with a no-break space, this removes that and returns true. */
bool take_no_break(Slice *text);

/* Returns a field without its padding: the blanks, tabs and no-break spaces at its ends. */
Slice trim(Slice field);

/* Returns a field without its padding, its quotes, and any padding inside those. */
Slice unquote(Slice field);

/* Removes the first field, with any separators before it. Returns it, or an empty one at the end.
 */
Slice take_field(Slice *text);

/* Removes the first word of a name, and returns it, or an empty one at the end. The words of
 * "maxA_07 #" are max, A, 07 and #. */
Slice take_word(Slice *name);

/* Returns whether a name has one of the words, which blanks part. */
bool has_word_among(Slice name, const char *words);
