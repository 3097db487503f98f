#include "number.h"

#include "input/text/field.h"
/* Any exponent beyond this moves every digit of the longest number out of range. */
enum { EXPONENT_CAP = 2 * NUMBER_MAX_LENGTH };

/* The parts of -1,234.50e+6. */
typedef struct {
    bool negative;
    Slice digits;    /* 1,234.50 */
    ptrdiff_t point; /* how many digits stand before the point, once the exponent has moved it */
    Slice rest;      /* what follows the digits and the exponent */
} Decimal;

bool number_is_placeholder(Slice field) {
    static const char *const words[] = {"NaN",  "inf",  "infinity", "NA",  "n/a",
                                        "<NA>", "null", "None",     "\\N", NULL};
    field = field_unquote(field);
    if (slice_take(&field, "#"))
        return true;
    if (!slice_take(&field, "-"))
        slice_take(&field, "+");
    return slice_is_among(field, words);
}

size_t number_first_group(Slice text) {
    const size_t digits = slice_digits(text);
    return digits <= 3 && !number_is_padded(text) ? digits : 0;
}

bool number_is_padded(Slice field) {
    slice_take(&field, "+");
    return field.length > 1 && field.bytes[0] == '0' && is_digit(field.bytes[1]);
}

static size_t take_digits(Slice *text) {
    const size_t count = slice_digits(*text);
    *text = slice_from(*text, count);
    return count;
}

static bool take_exponent(Slice *text, Decimal *decimal) {
    const bool negative = !slice_take(text, "+") && slice_take(text, "-");
    const char *digit = text->bytes;
    if (take_digits(text) == 0)
        return false;
    ptrdiff_t exponent = 0;
    for (; digit < text->bytes && exponent < EXPONENT_CAP; digit++)
        exponent = exponent * 10 + (*digit - '0');
    decimal->point += negative ? -exponent : exponent;
    return true;
}

/* Reads as much of the field as has the form of a number. Returns whether that is all of it. */
static bool parse(Slice field, bool quoted, Decimal *decimal) {
    Slice *text = &decimal->rest;
    *text = field_unquote(field);
    decimal->negative =
        !slice_take(text, "+") && (slice_take(text, "-") || slice_take(text, "\xE2\x88\x92"));
    const char *start = text->bytes;
    const bool may_group = quoted && number_first_group(*text) > 0 && *start != '0';
    size_t whole = take_digits(text);
    while (may_group && text->length > 0 && *text->bytes == ',' &&
           slice_digits(slice_from(*text, 1)) == 3) {
        *text = slice_from(*text, 4);
        whole += 3;
    }
    const size_t count = whole + (slice_take(text, ".") ? take_digits(text) : 0);
    decimal->digits = (Slice){start, (size_t)(text->bytes - start)};
    decimal->point = (ptrdiff_t)whole;
    return count > 0 && (!slice_take(text, "e") || take_exponent(text, decimal)) &&
           text->length == 0;
}

bool number_has_form(Slice field) {
    return parse(field, slice_has(field, '"'), &(Decimal){0});
}

bool number_is_grouped(Slice field) {
    return slice_has(field, ',') && parse(field, true, &(Decimal){0});
}

static const char *evaluate(Decimal decimal, uint64_t *value) {
    const char *at = decimal.digits.bytes;
    const char *const end = at + decimal.digits.length;
    uint64_t sum = 0;
    while (decimal.point > 0 && (at < end || sum != 0)) {
        const int c = at < end ? *at++ : '0';
        if (!is_digit(c))
            continue;
        if (__builtin_mul_overflow(sum, 10, &sum) || __builtin_add_overflow(sum, c - '0', &sum))
            return "is too large; the most is 18446744073709551615";
        decimal.point--;
    }
    for (; at < end; at++)
        if (*at > '0')
            return "is fractional; use a whole number, with no point for thousands";
    *value = sum;
    return NULL;
}

/* Names the fault of a field that stopped being a number where `rest` starts. */
static const char *diagnose(Slice field, Slice rest) {
    Slice text = field_unquote(field);
    const bool after_digit = rest.bytes > text.bytes;
    if (text.length == 0)
        return "is an empty cell; write a number there";
    if (slice_starts(text, "..") || slice_starts(text, "\u2026"))
        return "stands for numbers that were left out; write them all";
    if (slice_starts(text, "##") ||
        (*text.bytes == '#' && (slice_ends_in(text, "!?") || slice_has(text, '/'))))
        return "looks like a spreadsheet's error; put the value in its place";
    if (*text.bytes == '#')
        return "is not a number; a comment needs a blank on each side of its #, and is in no cell";
    if (number_is_placeholder(field))
        return "stands for a missing or infinite value; write a number";
    if (slice_take(&text, "0x"))
        return "is hexadecimal; write it in decimal";
    if (after_digit && (slice_take(&rest, "^") || slice_take(&rest, "**")))
        return "is a power; write it out, or use e: 10^9 is 1e9";
    if (after_digit && field_take_no_break(&rest))
        return "holds a no-break space; remove it from one number, or put a blank between two";
    if (after_digit && (slice_take(&rest, ",") || slice_take(&rest, ".")))
        return "has a mark that may be for thousands or decimals; write one number, in digits only";
    if (*text.bytes == '"')
        return "is not one number in quotes; write one, and close the quote after it";
    return "is not a number; write a whole number in the digits 0 to 9";
}

/* True of 1.000, but not of 1000.000 or 1.000e3. */
static bool may_mark_thousands(Decimal decimal) {
    const size_t whole = slice_digits(decimal.digits);
    return whole >= 1 && whole <= 3 && decimal.digits.bytes + whole + 4 == decimal.rest.bytes &&
           slice_starts(slice_from(decimal.digits, whole), ".000");
}

const char *number_read(Slice field, uint64_t *value) {
    if (field.length > NUMBER_MAX_LENGTH)
        return "is too long; a number may have 1,024 bytes";
    Decimal decimal;
    if (!parse(field, slice_has(field, '"'), &decimal))
        return diagnose(field, decimal.rest);
    if (decimal.negative)
        return "is negative; use a whole number from 0 up";
    if (may_mark_thousands(decimal))
        return "has a point that may mark thousands (is 1.000 1 or 1000?); write digits only";
    return evaluate(decimal, value);
}
