/* The two steps of all quick reading: to pass a known text, and to take a plain number.
 *
 * Each moves a cursor on, or returns false to leave the text to the rules. The NUL at the end of
 * the window stops both. */
#pragma once

#include "number.h"
#include "text/vector.h"

/* A text that the rules have passed between two fields. */
typedef struct {
    char bytes[VECTOR];
    size_t length;
    uint64_t mask;     /* a bit for each of its bytes */
    bool pads_before;  /* More blanks may stand before it, */
    size_t own_blanks; /* where it starts with so many of its own. */
    bool pads_after;   /* More blanks may stand after it. */
} Literal;

/* Sets a literal to exactly this text. Returns false if that is too long. */
static inline bool literal_set(Literal *literal, Slice text) {
    if (text.length > VECTOR)
        return false;
    *literal = (Literal){.length = text.length, .mask = (UINT64_C(1) << text.length) - 1};
    memcpy(literal->bytes, text.bytes, text.length);
    return true;
}

/* Returns whether more blanks may stand on either side of a literal. */
static inline bool is_padded(const Literal *literal) {
    return literal->pads_before || literal->pads_after;
}

/* Returns whether the literal's own bytes stand here. */
static inline bool literal_is_at(const Literal *literal, const char *at) {
    return (literal->mask & ~vector_mask(vector_load(at) == vector_load(literal->bytes))) == 0;
}

/* Passes up to 32 blanks. */
static inline const char *pass_blanks(const char *at) {
    const size_t count = lowest_bit(~scan_for(at, VECTOR, ' '));
    if (UNLIKELY(count == VECTOR))
        return at + lowest_bit(~scan_for(at, 2 * VECTOR, ' '));
    return at + count;
}

/* Passes a literal, with its padding. */
static inline bool pass_literal(const Literal *literal, const char **cursor) {
    const char *at = *cursor;
    if (UNLIKELY(literal->pads_before))
        at = pass_blanks(at) - literal->own_blanks;
    if (UNLIKELY(!literal_is_at(literal, at)))
        return false;
    at += literal->length;
    *cursor = literal->pads_after ? pass_blanks(at) : at;
    return true;
}

/* Returns how many digits stand here, up to 32. */
static inline size_t count_digits(const char *at) {
    const size_t count = lowest_bit(~scan_digits(at, VECTOR));
    return LIKELY(count < VECTOR) ? count : lowest_bit(~scan_digits(at, 2 * VECTOR));
}

/* Returns whether from 16 to 20 digits have no leading zero, and fit in `value`. */
static inline bool convert_long_number(const char *at, size_t length, uint64_t *value) {
    if (length < VECTOR || length > 20 || *at == '0')
        return false;
    const uint64_t high = join_digits(at + length - VECTOR, length - VECTOR);
    return !__builtin_mul_overflow(high, UINT64_C(10000000000000000), value) &&
           !__builtin_add_overflow(*value, join_digits(at + length, VECTOR), value);
}

/* Takes digits with no leading zero. */
static inline bool take_plain_number(const char **cursor, uint64_t *value) {
    /* A number below the least of its length has a leading zero. No number has no digits. */
    static const uint64_t least_of_length[VECTOR] = {
        UINT64_MAX,     0,           10,           100,           1000,
        10000,          100000,      1000000,      10000000,      100000000,
        1000000000,     10000000000, 100000000000, 1000000000000, 10000000000000,
        100000000000000};
    const char *at = *cursor;
    const size_t length = count_digits(at);
    *cursor = at + length;
    if (UNLIKELY(length >= VECTOR))
        return convert_long_number(at, length, value);
    *value = join_digits(*cursor, length);
    return *value >= least_of_length[length];
}

/* Takes a plain number; and with `has_decimals`, any point and digits after it, as pandas and NumPy
 * write. No rule on commas looks past that point. */
static inline bool take_value(const char **cursor, bool has_decimals, uint64_t *value) {
    const char *start = *cursor;
    if (!take_plain_number(cursor, value))
        return false;
    const char *at = *cursor;
    if (!has_decimals || at[0] != '.' || !is_digit(at[1]))
        return true;
    if (at[1] == '0' && !is_in(at[2], DIGITS | LETTERS)) {
        *cursor = at + strlen(".0");
        return true;
    }
    at += strlen(".") + count_digits(at + 1);
    while (is_in(*at, DIGITS | LETTERS | PLUS | MINUS))
        at++;
    *cursor = at;
    return number_read(slice_between(start, at), value) == NUMBER_GOOD;
}
