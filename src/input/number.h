/* One field's exact value, found with no floating point. */
#pragma once

#include "text/vector.h"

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

/* Returns whether a field is a number, if perhaps no good one, as 2.5 and -1 are. */
bool has_number_form(Slice field);

/* Returns whether a cell is one such number or several. A date is none, and nor is "12 left". */
bool holds_numbers(Slice cell);

/* Returns whether a field starts with a leading zero, as 007 does. */
bool has_leading_zero(Slice field);

/* Returns whether a text would be a number with thousands commas, if it stood in quotes. */
bool is_grouped(Slice text);

/* Returns whether a text starts as a number or a list does: 7th, "-1" or [1, x]. */
bool starts_as_number(Slice text);

/* Returns whether a field stands for a missing or infinite value, as NaN and #N/A do. */
bool is_placeholder(Slice field);

/* What may follow a number in a plain line. */
enum { NUMBER_ENDS = SEPARATORS | CLOSERS | LINE_ENDS };

/* Most numbers are plain: only digits, with no leading zero. These two read them with wide loads,
 * and so only in a source's window. */

/* Returns how many digits stand here, up to 32. */
INLINED size_t count_digits(const char *at) {
    const uint64_t others = scan_non_digits(at, VECTOR);
    if (UNLIKELY(others == 0))
        return VECTOR + lowest_bit(scan_non_digits(at + VECTOR, VECTOR) | 1 << VECTOR);
    const size_t count = lowest_bit(others);
    if (count >= VECTOR) /* This spares read_plain_number its test. */
        __builtin_unreachable();
    return count;
}

/* Stores the value of some digits, and returns whether they are a plain number below 2^64. */
INLINED bool read_plain_number(Slice digits, uint64_t *value) {
    /* A number below the smallest of its length has a leading zero. No number has no digits. */
    static const uint64_t min_of_length[VECTOR] = {
        UINT64_MAX,     0,           10,           100,           1000,
        10000,          100000,      1000000,      10000000,      100000000,
        1000000000,     10000000000, 100000000000, 1000000000000, 10000000000000,
        100000000000000};
    const char *end = slice_end(digits);
    if (LIKELY(digits.length < VECTOR)) {
        *value = join_digits(end, digits.length);
        return *value >= min_of_length[digits.length];
    }
    if (digits.length > strlen("18446744073709551615") || *digits.bytes == '0')
        return false;
    uint64_t high = join_digits(end - VECTOR, digits.length - VECTOR);
    return !__builtin_mul_overflow(high, UINT64_C(10000000000000000), &high) &&
           !__builtin_add_overflow(high, join_digits(end, VECTOR), value);
}

/* The same for the two spellings that programs add: quotes, and the .0 of pandas in a column that
 * has a gap. Returns the end of the number at `at`, or NULL. */
INLINED const char *read_saved_number(const char *at, uint64_t *value) {
    const bool is_quoted = *at == '"';
    const Slice digits =
        is_quoted ? (Slice){at + 1, count_digits(at + 1)} : (Slice){at, count_digits(at)};
    at = slice_end(digits);
    if (UNLIKELY(at[0] == '.') && at[1] == '0')
        at += 2;
    if (is_quoted && *at++ != '"')
        return NULL;
    return read_plain_number(digits, value) ? at : NULL;
}
