/* One field's exact value, with no floating point. */
#pragma once

#include "input/text/slice.h"

enum { NUMBER_MAX_LENGTH = 1024 };

/* Returns NULL and sets `value`, or says what is wrong, in words that follow the quoted field. */
const char *number_read(Slice field, uint64_t *value);

/* Whether the field is what programs write where a number is missing: NaN, #N/A and the like. */
bool number_is_placeholder(Slice field);

/* How many leading digits of `text` could be the first group of a number with thousands marks. */
size_t number_first_group(Slice text);

/* Whether the field starts with a zero that it does not need. */
bool number_is_padded(Slice field);

/* Whether it is spelled as a number, though perhaps a negative, fractional or too large one. */
bool number_has_form(Slice field);

/* Whether it would be a number with thousands commas, if it stood in quotes. */
bool number_is_grouped(Slice field);
