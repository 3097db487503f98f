#include "number.h"

#include "field.h"
#include "format.h"

/* A larger exponent moves every digit out of range too. */
enum { EXPONENT_CAP = 2 * LONGEST_FIELD };

/* The parts of a field such as -1,234.50e+6. */
typedef struct {
    bool is_negative;
    Slice whole;         /* 1,234 */
    size_t whole_digits; /* 4 */
    Slice fraction;      /* 50 */
    bool has_exponent;   /* even one of 0 */
    ptrdiff_t exponent;  /* 6 */
    Slice rest;          /* what follows all those */
    bool has_form;       /* The parts make a number, with no rest. */
} Decimal;

/* Removes any sign, and returns whether it was a minus. U+2212 is that of typeset text. */
static bool take_sign(Slice *text) {
    if (starts_in(*text, DIGITS) || slice_take(text, "+"))
        return false;
    return slice_take(text, "-") || slice_take(text, "\u2212");
}

/* Removes the digits before a point, with any commas that part them in threes. */
static Slice take_whole(Slice *text, bool may_group) {
    const Slice first = cut_span(text, DIGITS);
    if (!may_group || first.length < 1 || first.length > 3 || *first.bytes == '0')
        return first;
    for (Slice rest = *text; slice_take(&rest, ",") && cut_span(&rest, DIGITS).length == 3;)
        *text = rest;
    return slice_between(first.bytes, text->bytes);
}

/* Removes what follows an e. Returns false if that has no digit. */
static bool take_exponent(Slice *text, ptrdiff_t *exponent) {
    const bool is_negative = starts_in(*text, MINUS);
    if (starts_in(*text, PLUS | MINUS))
        cut(text, 1);
    const Slice digits = cut_span(text, DIGITS);
    ptrdiff_t size = 0;
    for (size_t i = 0; i < digits.length && size < EXPONENT_CAP; i++)
        size = size * 10 + (digits.bytes[i] - '0');
    *exponent = is_negative ? -size : size;
    return digits.length > 0;
}

/* Reads as much of a text as has the form of a number. */
static Decimal parse(Slice text, bool may_group) {
    Decimal decimal = {.is_negative = take_sign(&text)};
    decimal.whole = take_whole(&text, may_group);
    decimal.whole_digits = decimal.whole.length - (may_group ? slice_count(decimal.whole, ',') : 0);
    if (slice_take(&text, "."))
        decimal.fraction = cut_span(&text, DIGITS);
    bool is_number = decimal.whole.length + decimal.fraction.length > 0;
    decimal.has_exponent = is_number && slice_take(&text, "e");
    if (decimal.has_exponent)
        is_number = take_exponent(&text, &decimal.exponent);
    decimal.rest = text;
    decimal.has_form = is_number && !text.length;
    return decimal;
}

/* Only quotes allow thousands commas. */
static Decimal parse_field(Slice field) {
    const Slice trimmed = trim(field);
    const bool is_quoted = starts_in(trimmed, QUOTE);
    return parse(is_quoted ? unquote(trimmed) : trimmed, is_quoted);
}

/* A value that is built from the left. */
typedef struct {
    uint64_t value;
    ptrdiff_t due; /* how many more digits stand before the point, once the exponent has moved it */
    bool is_too_large, is_fractional;
} Sum;

static void add_digit(Sum *sum, uint64_t digit) {
    /* Only a value of nineteen digits can overflow, so the exact test is seldom made. */
    if (sum->value >= UINT64_MAX / 10)
        sum->is_too_large |= sum->value > (UINT64_MAX - digit) / 10;
    sum->value = sum->value * 10 + digit;
    sum->due--;
}

/* Adds the digits that stand before the point. Any others must be zeros. */
static void add_digits(Sum *sum, Slice digits) {
    size_t i = 0;
    for (; i < digits.length && sum->due > 0; i++)
        if (digits.bytes[i] != ',')
            add_digit(sum, (uint64_t)(digits.bytes[i] - '0'));
    while (i < digits.length && digits.bytes[i] <= '0') /* A comma is below 0 too. */
        i++;
    sum->is_fractional |= i < digits.length;
}

static NumberFault evaluate(const Decimal *decimal, uint64_t *value) {
    Sum sum = {.due = (ptrdiff_t)decimal->whole_digits + decimal->exponent};
    add_digits(&sum, decimal->whole);
    add_digits(&sum, decimal->fraction);
    while (sum.due > 0) /* An exponent may move the point past the last digit, as in 15e3. */
        add_digit(&sum, 0);
    if (sum.is_too_large)
        return NUMBER_TOO_LARGE;
    if (sum.is_fractional)
        return NUMBER_FRACTIONAL;
    *value = sum.value;
    return NUMBER_GOOD;
}

/* In much of Europe, 1.000 is a thousand. */
static bool point_may_group(const Decimal *decimal) {
    return decimal->whole.length >= 1 && decimal->whole.length <= 3 && !decimal->has_exponent &&
           slice_is_same(decimal->fraction, slice_of("000"));
}

OUT_OF_LINE NumberFault number_read(Slice field, uint64_t *value) {
    const Decimal decimal = parse_field(field);
    if (!decimal.has_form)
        return NOT_A_NUMBER;
    if (field.length > LONGEST_FIELD)
        return NUMBER_TOO_LONG;
    if (decimal.is_negative)
        return NUMBER_NEGATIVE;
    if (point_may_group(&decimal))
        return NUMBER_POINT_MAY_GROUP;
    return evaluate(&decimal, value);
}

/* What a field that has not the form of a number seems to be. */
typedef enum {
    MERE_WORD,
    EMPTY_FIELD,
    ELLIPSIS,
    NEAR_COMMENT,
    PLACEHOLDER,
    HEXADECIMAL,
    FORMULA,
    HAS_NO_BREAK,
    HAS_COMMA_OR_POINT,
    HAS_BLANK,
    JSON_KEY,
    BADLY_QUOTED
} Kind;

static Kind kind_of(Slice field) {
    const Slice text = unquote(field);
    Slice rest = parse_field(field).rest;
    const bool after_digit = rest.bytes > text.bytes;
    if (!text.length)
        return take_no_break(&field) ? HAS_NO_BREAK : EMPTY_FIELD;
    if (slice_starts(text, "..") || slice_contains(text, "...") || slice_contains(text, "\u2026"))
        return ELLIPSIS;
    if (starts_in(rest, HASH))
        return NEAR_COMMENT;
    if (is_placeholder(text))
        return PLACEHOLDER;
    if (slice_starts(text, "0x"))
        return HEXADECIMAL;
    if (after_digit && (slice_starts(rest, "^") || slice_starts(rest, "*")))
        return FORMULA;
    if (after_digit && take_no_break(&rest))
        return HAS_NO_BREAK;
    if (after_digit && starts_in(rest, COMMA | FULL_STOP))
        return HAS_COMMA_OR_POINT;
    if (after_digit && starts_in(rest, BLANKS) && starts_as_number(rest))
        return HAS_BLANK;
    if (starts_in(text, QUOTE))
        return slice_contains(text, "\":") ? JSON_KEY : BADLY_QUOTED;
    return MERE_WORD;
}

const char *number_complaint(Slice field) {
    static const char *const faults[] = {
        [NUMBER_TOO_LONG] = "is too long; write a number or a claim in at most 1,024 bytes",
        [NUMBER_NEGATIVE] = "is negative; use a whole number from 0 up",
        [NUMBER_FRACTIONAL] =
            "is fractional; use a whole number, with no point between its thousands",
        [NUMBER_TOO_LARGE] = "is too large; the largest number is 18446744073709551615",
        [NUMBER_POINT_MAY_GROUP] =
            "has a point that may mark thousands or decimals; write the number in digits only"};
    static const char *const kinds[] = {
        [MERE_WORD] = "is not a number; write one in the digits 0 to 9",
        [EMPTY_FIELD] = "is an empty cell; write a number there",
        [ELLIPSIS] = "stands for numbers that were left out; write them all",
        [NEAR_COMMENT] =
            "is not a number; mend it, or if it starts a comment, put blanks around its #",
        [PLACEHOLDER] = "stands for a missing or infinite value; write a number in its place",
        [HEXADECIMAL] = "is hexadecimal; write it in decimal",
        [FORMULA] = "is a power or a product; write it out, or use an exponent: 10^9 is 1e9",
        [HAS_NO_BREAK] =
            "holds a no-break space; remove that, or make it a blank if it parts two numbers",
        [HAS_COMMA_OR_POINT] =
            "has a comma or a point for thousands or decimals; write the number in digits only",
        [HAS_BLANK] = "has a blank in it; write one number there, in digits only",
        [JSON_KEY] = "is a key of a JSON object, and those are not read; save the games as CSV",
        [BADLY_QUOTED] = "is not one number in quotes; close the quotes right after the number"};
    const NumberFault fault =
        field.length > LONGEST_FIELD ? NUMBER_TOO_LONG : number_read(field, &(uint64_t){0});
    return fault == NOT_A_NUMBER ? kinds[kind_of(field)] : faults[fault];
}

bool is_mere_word(Slice field) {
    return field.length <= LONGEST_FIELD && !has_number_form(field) && kind_of(field) == MERE_WORD;
}

bool has_leading_zero(Slice field) {
    slice_take(&field, "+");
    return slice_take(&field, "0") && starts_in(field, DIGITS);
}

OUT_OF_LINE bool has_number_form(Slice field) {
    return parse_field(field).has_form;
}

OUT_OF_LINE bool holds_numbers(Slice cell) {
    const Classes gaps = SEPARATORS | LINE_ENDS | QUOTE | OPENERS | CLOSERS;
    Slice rest = skip_span(cell, gaps);
    const bool has_word = rest.length > 0;
    for (; rest.length; cut_span(&rest, gaps))
        if (!has_number_form(cut_until(&rest, gaps)))
            return false;
    return has_word;
}

bool is_grouped(Slice text) {
    return slice_has(text, ',') && parse(text, true).has_form;
}

bool starts_as_number(Slice text) {
    const Decimal decimal = parse_field(skip_span(trim(text), QUOTE | SPACE | OPENERS));
    return decimal.whole.length + decimal.fraction.length > 0;
}

bool is_placeholder(Slice field) {
    field = unquote(field);
    if (slice_starts(field, "#") || slice_starts(field, "<"))
        return field.length > 1;
    return slice_is_among(skip_span(field, PLUS | MINUS), "NaN inf infinity NA n/a null None \\N");
}
