/* One field's exact value, with no floating point. */
#pragma once

#include "input/text/slice.h"

enum { NUMBER_MAX_LENGTH = 1024 };

/* Why a field is no whole number of 64 bits. */
typedef enum {
    FAULT_NONE,
    FAULT_TOO_LONG,
    FAULT_TOO_LARGE,
    FAULT_NEGATIVE,
    FAULT_FRACTIONAL,
    FAULT_THOUSANDS_POINT, /* 1.000 */
    FAULT_EMPTY,
    FAULT_ELLIPSIS,
    FAULT_SPREADSHEET, /* #REF! */
    FAULT_HASH,        /* #note or 7#note */
    FAULT_PLACEHOLDER, /* NaN */
    FAULT_HEXADECIMAL,
    FAULT_POWER,    /* 10^9 */
    FAULT_NO_BREAK, /* a no-break space between digits */
    FAULT_MARK,     /* 1,5 or 1.000.000 */
    FAULT_QUOTE,    /* "1"2 */
    FAULT_TEXT      /* anything else */
} Fault;

/* Sets `value` if the field is a good number, and returns what is wrong with it if not. */
Fault number_read(Slice field, uint64_t *value);

bool number_is_good(Slice field);

/* Returns the fault and its cure, in words that follow the quoted field. */
const char *number_explain(Fault fault);

/* Returns whether it is spelled as a number, if perhaps a negative, fractional or too large one. */
bool number_has_form(Slice field);

/* Returns whether it would be a number with thousands commas, if it stood in quotes. */
bool number_is_grouped(Slice field);

/* Returns whether the field is what programs write for a missing number: NaN, #N/A and the like. */
bool number_is_placeholder(Slice field);

/* Returns whether the field starts with a zero that it does not need. */
bool number_is_padded(Slice field);

/* Returns how many digits `text` starts with, if a thousands mark could follow them, or else 0. */
size_t number_first_group(Slice text);
