/* One field's exact value, with no floating point. */
#ifndef INPUT_NUMBER_H
#define INPUT_NUMBER_H

#include "slice.h"

#include <stdint.h>

enum { NUMBER_MAX_LENGTH = 1024 };

/* Returns NULL and sets `value`, or says what is wrong, in words that follow the quoted field. */
const char *number_read(Slice field, uint64_t *value);

/* Whether the field is what programs write where a number is missing: NaN, #N/A and the like. */
bool number_is_placeholder(Slice field);

/* How many leading digits of `text` could be the first group of a number with thousands marks. */
size_t number_first_group(Slice text);

/* Whether the field starts with a zero that it does not need. */
bool number_is_padded(Slice field);

/* Whether it starts with three digits, the first 0: after a comma, that is the end of 1,000. */
bool number_is_zero_group(Slice field);

/* Whether it is spelled as a number, though perhaps a negative, fractional or too large one. */
bool number_has_form(Slice field);

#endif
