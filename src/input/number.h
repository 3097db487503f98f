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

#endif
