/* One field's exact value, found with no floating point. */
#pragma once

#include "text/slice.h"

typedef enum {
    NUMBER_GOOD,
    NUMBER_TOO_LONG,
    NUMBER_NEGATIVE,
    NUMBER_FRACTIONAL,
    NUMBER_TOO_LARGE,
    NUMBER_POINT_MAY_GROUP, /* 1.000 */
    NOT_A_NUMBER            /* All the others at least have the form of one. */
} NumberFault;

/* Reads a field, which may have padding and quotes. It sets `value` only if that is good. */
NumberFault number_read(Slice field, uint64_t *value);

/* Returns why a field is no good number, and the fix: the rest of a sentence that starts with the
 * field. Returns NULL if it is good. */
const char *number_complaint(Slice field);

/* Returns whether that complaint can say no more than that the field is not a number. */
bool is_mere_word(Slice field);

/* Returns whether a field is only digits, with no leading zero. Every rule takes such a number as
 * it stands. */
bool is_plain_number(Slice field);

/* Returns whether a field starts with a leading zero, as 007 does. */
bool has_leading_zero(Slice field);

/* Returns whether a text would be a number with thousands commas, if it stood in quotes. */
bool is_grouped(Slice text);

/* Returns whether a text starts as a number or a list does: 7th, "-1" or [1, x]. */
bool starts_as_number(Slice text);

/* Returns whether a field stands for a missing or infinite value, as NaN and #N/A do. */
bool is_placeholder(Slice field);
