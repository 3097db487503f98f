/* One field's exact value, with no floating point. */
#include "syntax.h"

/* A larger exponent moves every digit out of range too. */
enum { EXPONENT_CAP = 2 * LONGEST_FIELD };

const char not_a_number[] = "is not a number; write one in the digits 0 to 9";

/* The parts of a field such as -1,234.50e+6. */
typedef struct {
    bool negative;
    Slice digits;    /* 1,234.50 */
    ptrdiff_t point; /* how many digits stand before the point, once the exponent has moved it */
    Slice rest;      /* what follows the exponent */
    bool has_form;   /* The parts make a number, with no rest. */
} Decimal;

static size_t count_digits(Slice text) {
    size_t count = 0;
    while (count < text.length && is_digit(text.bytes[count]))
        count++;
    return count;
}

static size_t take_digits(Slice *text) {
    return cut(text, count_digits(*text)).length;
}

/* Moves the point by what follows an e. Returns false if that has no digit. */
static bool take_exponent(Slice *text, ptrdiff_t *point) {
    const bool negative = !slice_take(text, "+") && slice_take(text, "-");
    const Slice digits = cut(text, count_digits(*text));
    ptrdiff_t exponent = 0;
    for (size_t i = 0; i < digits.length && exponent < EXPONENT_CAP; i++)
        exponent = exponent * 10 + (digits.bytes[i] - '0');
    *point += negative ? -exponent : exponent;
    return digits.length > 0;
}

/* Reads as much of the field as has the form of a number. Only quotes allow thousands commas. */
static Decimal parse(Slice field, bool as_if_quoted) {
    Slice text = unquote(field);
    const bool is_quoted = as_if_quoted || slice_has(field, '"');
    Decimal decimal = {.negative = !slice_take(&text, "+") &&
                                   (slice_take(&text, "-") || slice_take(&text, "\u2212"))};
    const char *start = text.bytes;
    size_t whole = take_digits(&text);
    const bool may_group = is_quoted && whole >= 1 && whole <= 3 && *start != '0';
    while (may_group && slice_starts(text, ",") && count_digits(slice_from(text, 1)) == 3)
        whole += cut(&text, strlen(",000")).length - 1;
    const size_t fraction = slice_take(&text, ".") ? take_digits(&text) : 0;
    decimal.digits = slice_between(start, text.bytes);
    decimal.point = (ptrdiff_t)whole;

    const bool is_number =
        whole + fraction > 0 && (!slice_take(&text, "e") || take_exponent(&text, &decimal.point));
    decimal.rest = text;
    decimal.has_form = is_number && !text.length;
    return decimal;
}

/* An exponent may move the point past the last digit, as in 15e3. Zeros then follow. */
static const char *evaluate(Slice digits, ptrdiff_t point, uint64_t *value) {
    uint64_t sum = 0;
    size_t i = 0;
    for (; point > 0; i++) {
        const int digit = i < digits.length ? digits.bytes[i] - '0' : 0;
        if (digit < 0) /* a comma or the point */
            continue;
        if (__builtin_mul_overflow(sum, 10, &sum) || __builtin_add_overflow(sum, digit, &sum))
            return "is too large; the most is 18446744073709551615";
        point--;
    }
    for (; i < digits.length; i++)
        if (digits.bytes[i] > '0')
            return "is fractional; use a whole number, without thousands points";
    *value = sum;
    return NULL;
}

/* Names the fault of a text that stopped being a number where `rest` starts. */
__attribute__((cold, noinline)) static const char *diagnose(Slice text, Slice rest) {
    const bool after_digit = rest.bytes > text.bytes;
    if (!text.length)
        return "is an empty cell; write a number there";
    if (slice_starts(text, "..") || slice_starts(text, "\u2026"))
        return "stands for numbers that were left out; write them all";
    if (slice_starts(rest, "#"))
        return "is not a number; mend it, or for a comment put blanks around its #";
    if (is_placeholder(text))
        return "stands for a missing or infinite value; write a number";
    if (slice_starts(text, "0x"))
        return "is hexadecimal; write it in decimal";
    if (after_digit && starts_in(rest, "^*"))
        return "is a power; write it out, or use e: 10^9 is 1e9";
    if (after_digit && take_no_break(&rest))
        return "holds a no-break space; remove it, or make it a blank";
    if (after_digit && starts_in(rest, ",."))
        return "has a mark for thousands or decimals; write digits only";
    if (slice_starts(text, "\""))
        return "is not one number in quotes; close them after it";
    return not_a_number;
}

__attribute__((flatten, noinline)) const char *number_read(Slice field, uint64_t *value) {
    if (field.length > LONGEST_FIELD)
        return "is too long; the most is 1,024 bytes";
    const Decimal decimal = parse(field, false);
    if (!decimal.has_form)
        return diagnose(unquote(field), decimal.rest);
    if (decimal.negative)
        return "is negative; use a whole number from 0 up";
    Slice spelling = slice_between(decimal.digits.bytes, decimal.rest.bytes);
    if (spelling.length <= strlen("999.000") && take_digits(&spelling) > 0 &&
        slice_is(spelling, ".000"))
        return "has a point that may mark thousands; write digits only";
    return evaluate(decimal.digits, decimal.point, value);
}

bool number_has_form(Slice field) {
    return parse(field, false).has_form;
}

bool is_grouped(Slice field) {
    return slice_has(field, ',') && parse(field, true).has_form;
}

bool starts_as_number(Slice text) {
    text = skip_span(trim(text), "\" ");
    if (cut_span(&text, OPENERS).length && (!text.length || starts_in(trim(text), CLOSERS)))
        return true;
    return !has_only(parse(text, false).digits, ".");
}

bool holds_numbers(Slice cell) {
    Slice text = unquote(cell);
    if (!starts_as_number(text))
        return false;
    if (starts_in(text, OPENERS) && is_in(slice_last(text), CLOSERS))
        text = (Slice){text.bytes + 1, text.length - 2};
    for (Slice field; (field = take_field(&text)).length;)
        if (!number_has_form(field))
            return false;
    return true;
}

bool is_placeholder(Slice field) {
    field = unquote(field);
    return (field.length > 1 && starts_in(field, "#<")) ||
           slice_is_among(skip_span(field, "+-"), "NaN inf infinity NA n/a null None \\N");
}

bool is_padded(Slice field) {
    slice_take(&field, "+");
    return slice_take(&field, "0") && starts_in(field, DIGITS);
}

void check_not_thousands(Place comma, Slice number) {
    if (slice_starts(number, "0") && count_digits(number) == 3)
        fail_at(comma,
                "the comma in ',%s' may mark thousands or decimals; remove it, or add a blank",
                quote(number).text);
}
