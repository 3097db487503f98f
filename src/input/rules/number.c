#include "number.h"

#include "input/text/field.h"

/* Any exponent beyond this moves every digit of the longest number out of range. */
enum { EXPONENT_CAP = 2 * NUMBER_MAX_LENGTH };

/* These are the parts of a field such as -1,234.50e+6. */
typedef struct {
    bool negative;
    Slice digits;    /* 1,234.50 */
    ptrdiff_t point; /* how many digits stand before the point, once the exponent has moved it */
    Slice rest;      /* what follows the digits and the exponent */
    bool has_form;   /* The parts make a number, and are all of the field. */
} Decimal;

bool number_is_placeholder(Slice field) {
    static const char *const words[] = {"NaN",  "inf",  "infinity", "NA",  "n/a",
                                        "<NA>", "null", "None",     "\\N", NULL};
    field = field_unquote(field);
    if (slice_starts(field, "#"))
        return true;
    if (slice_starts(field, "-") || slice_starts(field, "+"))
        field = slice_from(field, 1);
    return slice_is_among(field, words);
}

bool number_is_padded(Slice field) {
    slice_take(&field, "+");
    return field.length > 1 && field.bytes[0] == '0' && is_digit(field.bytes[1]);
}

size_t number_first_group(Slice text) {
    const size_t digits = slice_digits(text);
    return digits <= 3 && !number_is_padded(text) ? digits : 0;
}

/* Removes the leading digits, and returns how many there were. */
static size_t take_digits(Slice *text) {
    const size_t count = slice_digits(*text);
    *text = slice_from(*text, count);
    return count;
}

/* Removes the digits before any point, and returns how many there were. Only in quotes may they
 * have thousands commas. */
static size_t take_whole_part(Slice *text, bool quoted) {
    const bool may_group = quoted && number_first_group(*text) > 0 && text->bytes[0] != '0';
    size_t count = take_digits(text);
    while (may_group && slice_starts(*text, ",") && slice_digits(slice_from(*text, 1)) == 3) {
        *text = slice_from(*text, 1);
        count += take_digits(text);
    }
    return count;
}

/* Removes what follows an e, and moves the point by it. Returns false if it has no digit. */
static bool take_exponent(Slice *text, ptrdiff_t *point) {
    const bool negative = slice_take(text, "-");
    if (!negative)
        slice_take(text, "+");
    const char *digits = text->bytes;
    const size_t count = take_digits(text);
    ptrdiff_t exponent = 0;
    for (size_t i = 0; i < count && exponent < EXPONENT_CAP; i++)
        exponent = exponent * 10 + (digits[i] - '0');
    *point += negative ? -exponent : exponent;
    return count > 0;
}

/* Reads as much of the field as has the form of a number. */
static Decimal parse(Slice field, bool quoted) {
    Decimal decimal = {.negative = false};
    Slice text = field_unquote(field);
    if (!slice_take(&text, "+"))
        decimal.negative = slice_take(&text, "-") || slice_take(&text, "\u2212");

    const char *start = text.bytes;
    const size_t whole = take_whole_part(&text, quoted);
    const size_t fraction = slice_take(&text, ".") ? take_digits(&text) : 0;
    decimal.digits = slice_between(start, text.bytes);
    decimal.point = (ptrdiff_t)whole;

    bool is_number = whole + fraction > 0;
    if (is_number && slice_take(&text, "e"))
        is_number = take_exponent(&text, &decimal.point);
    decimal.rest = text;
    decimal.has_form = is_number && text.length == 0;
    return decimal;
}

bool number_has_form(Slice field) {
    return parse(field, slice_has(field, '"')).has_form;
}

bool number_is_grouped(Slice field) {
    return slice_has(field, ',') && parse(field, true).has_form;
}

/* Returns false if the result does not fit. */
static bool append_digit(uint64_t *sum, int digit) {
    return !__builtin_mul_overflow(*sum, 10, sum) && !__builtin_add_overflow(*sum, digit, sum);
}

static Fault evaluate(const Decimal *decimal, uint64_t *value) {
    uint64_t sum = 0;
    ptrdiff_t before_point = decimal->point;
    for (size_t i = 0; i < decimal->digits.length; i++) {
        const char c = decimal->digits.bytes[i];
        if (!is_digit(c))
            continue;
        if (before_point <= 0 && c != '0')
            return FAULT_FRACTIONAL;
        if (before_point > 0 && !append_digit(&sum, c - '0'))
            return FAULT_TOO_LARGE;
        before_point--;
    }
    /* An exponent may move the point past the last digit, as in 15e3. */
    for (; before_point > 0 && sum != 0; before_point--)
        if (!append_digit(&sum, 0))
            return FAULT_TOO_LARGE;
    *value = sum;
    return FAULT_NONE;
}

/* These are ####, #REF!, #NAME? and #N/A. */
static bool is_spreadsheet_error(Slice text) {
    if (!slice_starts(text, "#"))
        return false;
    return slice_starts(text, "##") || slice_ends_in(text, "!?") || slice_has(text, '/');
}

/* Names the fault of a field that stopped being a number where `rest` starts. */
static Fault diagnose(Slice field, Slice rest) {
    const Slice text = field_unquote(field);
    const bool after_digit = rest.bytes > text.bytes;
    if (text.length == 0)
        return FAULT_EMPTY;
    if (slice_starts(text, "..") || slice_starts(text, "\u2026"))
        return FAULT_ELLIPSIS;
    if (is_spreadsheet_error(text))
        return FAULT_SPREADSHEET;
    if (slice_starts(rest, "#"))
        return FAULT_HASH;
    if (number_is_placeholder(field))
        return FAULT_PLACEHOLDER;
    if (slice_starts(text, "0x"))
        return FAULT_HEXADECIMAL;
    if (after_digit && (slice_starts(rest, "^") || slice_starts(rest, "**")))
        return FAULT_POWER;
    if (after_digit && field_take_no_break(&rest))
        return FAULT_NO_BREAK;
    if (after_digit && (slice_starts(rest, ",") || slice_starts(rest, ".")))
        return FAULT_MARK;
    return slice_starts(text, "\"") ? FAULT_QUOTE : FAULT_TEXT;
}

/* This is true of 1.000, but not of 1000.000 or 1.000e3. */
static bool may_mark_thousands(const Decimal *decimal) {
    const Slice digits = decimal->digits;
    const size_t whole = slice_digits(digits);
    const bool has_exponent = digits.bytes + digits.length != decimal->rest.bytes;
    return !has_exponent && whole >= 1 && whole <= 3 &&
           slice_equals(slice_from(digits, whole), slice_of(".000"));
}

Fault number_read(Slice field, uint64_t *value) {
    if (field.length > NUMBER_MAX_LENGTH)
        return FAULT_TOO_LONG;
    const Decimal decimal = parse(field, slice_has(field, '"'));
    if (!decimal.has_form)
        return diagnose(field, decimal.rest);
    if (decimal.negative)
        return FAULT_NEGATIVE;
    if (may_mark_thousands(&decimal))
        return FAULT_THOUSANDS_POINT;
    return evaluate(&decimal, value);
}

bool number_is_good(Slice field) {
    uint64_t value = 0;
    return number_read(field, &value) == FAULT_NONE;
}

const char *number_explain(Fault fault) {
    static const char *const texts[] = {
        [FAULT_NONE] = "is a number",
        [FAULT_TOO_LONG] = "is too long; a number may have 1,024 bytes",
        [FAULT_TOO_LARGE] = "is too large; the most is 18446744073709551615",
        [FAULT_NEGATIVE] = "is negative; use a whole number from 0 up",
        [FAULT_FRACTIONAL] = "is fractional; use a whole number, with no point for thousands",
        [FAULT_THOUSANDS_POINT] =
            "has a point that may mark thousands (is 1.000 1 or 1000?); write digits only",
        [FAULT_EMPTY] = "is an empty cell; write a number there",
        [FAULT_ELLIPSIS] = "stands for numbers that were left out; write them all",
        [FAULT_SPREADSHEET] = "looks like a spreadsheet's error; put the value in its place",
        [FAULT_HASH] = "is not a number; a comment needs a blank on each side of its #",
        [FAULT_PLACEHOLDER] = "stands for a missing or infinite value; write a number",
        [FAULT_HEXADECIMAL] = "is hexadecimal; write it in decimal",
        [FAULT_POWER] = "is a power; write it out, or use e: 10^9 is 1e9",
        [FAULT_NO_BREAK] =
            "holds a no-break space; remove it from one number, or put a blank between two",
        [FAULT_MARK] =
            "has a mark that may be for thousands or decimals; write one number, in digits only",
        [FAULT_QUOTE] = "is not one number in quotes; write one, and close the quote after it",
        [FAULT_TEXT] = "is not a number; write a whole number in the digits 0 to 9",
    };
    return texts[fault];
}
