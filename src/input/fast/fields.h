/* Checks and reads one field in all the records of a batch, so that each loop is short and has no
 * choice to make. Each returns the stop of the first record that fails. */
#pragma once

#include "input/rules/comma.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/rules/table.h"
#include "runs.h"

/* One field of each record, from the current one on. */
typedef struct {
    const int32_t *stop, *end; /* at which it ends in this record, and in the one after the last */
    ptrdiff_t pitch;           /* from one record's stop to the next's */
    ptrdiff_t back;            /* and to the stop at which the field starts */
    const char *base;          /* what `stop` counts from */
    ptrdiff_t extra;           /* its length, less the distance of those stops */
    Literal after;
} Stripe;

typedef enum { SHORT, ANY, PADDED } Width; /* of the numbers that a loop is made for */

/* Its length wraps if the stops are not those of the shape. */
INLINE Slice field_at(Stripe stripe) {
    const ptrdiff_t length = (ptrdiff_t)stripe.stop[0] - stripe.stop[stripe.back] + stripe.extra;
    return (Slice){stripe.base + *stripe.stop - length, (size_t)length};
}

INLINE bool ends_well(Stripe stripe) {
    return matches(stripe.base + *stripe.stop, stripe.after);
}

/* Whether the field is in order, with no stop inside. */
INLINE bool is_whole(Stripe stripe, const char *text, Slice field) {
    return field.length <= BATCH_BYTES && text + stripe.stop[-1] < field.bytes && ends_well(stripe);
}

/* Only a table's cell may have padding after it. */
INLINE Slice trim(const Shape *shape, Slice field) {
    while (field.length > 0 && field.bytes[0] == ' ')
        field = slice_from(field, 1);
    while (field.length > 0 && field.bytes[field.length - 1] == ' ' && shape->stops == STOPS_CELLS)
        field.length--;
    return field;
}

/* The spellings of pandas and NumPy: 1500.0, and 1.500000e+03 with zeros after its last digit. */
INLINE bool read_float(Slice field, uint64_t *value) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7, 1e8, 1e9,
                                    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17}; /* all exact */
    const char *const end = field.bytes + field.length;
    if (memcmp(end - 2, ".0", 2) == 0)
        return read_one((Slice){field.bytes, field.length - 2}, value);
    const size_t exponent = (size_t)(end[-2] - '0') * 10 + (size_t)(end[-1] - '0');
    if (field.bytes[1] != '.' || (end[-4] | 0x20) != 'e' || end[-3] != '+' || !is_digit(end[-2]) ||
        exponent > 17)
        return false;
    const Slice zeros = {field.bytes + 2 + exponent, field.length - 6 - exponent};
    const Slice digits = exponent > 0 ? (Slice){field.bytes + 2, exponent} : zeros;
    uint64_t rest;
    if (!read_alike(digits, zeros, value, &rest) &&
        !(read_one(digits, value) && read_one(zeros, &rest)))
        return false;
    *value += (uint64_t)(field.bytes[0] - '0') * (uint64_t)powers[exponent];
    return rest == 0;
}

/* A number that is more than digits goes to the rules. An empty one ends its game. */
static TARGET bool read_odd(const Shape *shape, Slice field, size_t slot, uint64_t *value,
                            Piles *game) {
    if (field.length > NUMBER_MAX_LENGTH)
        return false;
    field = shape->padded ? trim(shape, field) : field;
    if (field.length == 0) {
        *value = 0;
        game->text.length++;
        game->count = least(game->count, slot);
        return shape->ragged && slot > 0;
    }
    return is_digit(field.bytes[0]) && is_digit(field.bytes[field.length - 1]) &&
           (field.bytes[-1] != ',' || comma_may_precede(field, !shape->format->pairs)) &&
           (read_float(field, value) || read_one(field, value) || !number_read(field, value));
}

INLINE Slice skip_spaces(Slice field) {
    return slice_from(field, lowest(~equal(field.bytes, ' ')));
}

/* Reads plain numbers two at a time. `after_comma` and `width` are constants where this is inlined.
 * After a comma, a leading zero may belong to the number before. */
INLINE const int32_t *read_twos(Stripe a, uint64_t *value, size_t pitch, bool after_comma,
                                Width width) {
    for (a.end -= a.pitch; a.stop < a.end; value += 2 * pitch) {
        Stripe b = a;
        b.stop += a.pitch;
        const Slice first = width == PADDED ? skip_spaces(field_at(a)) : field_at(a);
        const Slice second = width == PADDED ? skip_spaces(field_at(b)) : field_at(b);
        if (RARELY(!ends_well(a)) || RARELY(!ends_well(b)) ||
            (after_comma && (RARELY(*first.bytes == '0') || RARELY(*second.bytes == '0'))) ||
            (width == SHORT && RARELY(!are_short(first, second))) ||
            (RARELY(!read_alike(first, second, value, value + pitch)) &&
             (width == SHORT || !read_one(first, value) || !read_one(second, value + pitch))))
            break;
        a.stop = b.stop + a.pitch;
    }
    return a.stop;
}

APART const int32_t *read_plain(Stripe stripe, uint64_t *value, size_t pitch, Width width) {
    const bool after_comma = field_at(stripe).bytes[-1] == ',';
    if (width == PADDED)
        return read_twos(stripe, value, pitch, after_comma, PADDED);
    if (stripe.back != -1 || stripe.extra != -1 || stripe.after.length != 1)
        return width == SHORT ? read_twos(stripe, value, pitch, after_comma, SHORT)
                              : read_twos(stripe, value, pitch, after_comma, ANY);
    /* The usual field has one byte on each side. As constants, these free some registers. */
    stripe.back = stripe.extra = -1;
    stripe.after.length = 1;
    if (width == ANY)
        return read_twos(stripe, value, pitch, after_comma, ANY);
    return after_comma ? read_twos(stripe, value, pitch, true, SHORT)
                       : read_twos(stripe, value, pitch, false, SHORT);
}

INLINE const int32_t *read_numbers(Stripe stripe, const Shape *shape, size_t slot, Batch *batch) {
    const size_t pitch = shape->number_count;
    Width width = SHORT;
    size_t misses = 0; /* in a row: odd numbers often fill a column */
    for (size_t row = 0; stripe.stop < stripe.end; stripe.stop += stripe.pitch, row++) {
        const int32_t *const from = stripe.stop;
        if (misses < 4 || row % 32 == 0)
            stripe.stop = read_plain(stripe, &batch->numbers[row * pitch + slot], pitch, width);
        misses = stripe.stop == from ? misses + 1 : 0;
        row += misses > 0 ? 0 : (uint32_t)(stripe.stop - from) / (uint32_t)stripe.pitch;
        if (stripe.stop == stripe.end || !ends_well(stripe) ||
            !read_odd(shape, field_at(stripe), slot, &batch->numbers[row * pitch + slot],
                      &batch->piles[row]))
            break;
        width = width == PADDED || (shape->padded && *field_at(stripe).bytes == ' ') ? PADDED : ANY;
    }
    return stripe.stop;
}

static TARGET uint8_t read_odd_claim(const Shape *shape, Slice field) {
    if (field.length > NUMBER_MAX_LENGTH)
        return NO_PLAYER;
    /* On a line, empty cells may stand between a game and its claim. */
    while (shape->stops != STOPS_CELLS && field.length > 0 && field.bytes[0] == field.bytes[-1] &&
           (field.bytes[0] == ',' || field.bytes[0] == ';'))
        field = slice_from(field, 1);
    return slice_find(shape->format->names, trim(shape, field));
}

/* Reads claims that are just a name, and returns the end of those that it stored. */
APART uint8_t *read_names(Stripe stripe, const Literal *names, uint8_t *restrict claim) {
    for (; stripe.stop < stripe.end; stripe.stop += stripe.pitch) {
        const Slice field = field_at(stripe);
        const size_t player = (field.length != names[0].length) | !matches(field.bytes, names[0]);
        if (RARELY(field.length != names[player].length || !matches(field.bytes, names[player]) ||
                   !ends_well(stripe)))
            break;
        *claim++ = (uint8_t)player;
    }
    return claim;
}

INLINE const int32_t *read_claims(Stripe stripe, const Shape *shape, uint8_t *claim) {
    for (;; stripe.stop += stripe.pitch) {
        uint8_t *const odd = read_names(stripe, shape->names, claim);
        stripe.stop += (odd - claim) * stripe.pitch;
        if (stripe.stop == stripe.end || !ends_well(stripe) ||
            (*odd = read_odd_claim(shape, field_at(stripe))) == NO_PLAYER)
            return stripe.stop;
        claim = odd + 1;
    }
}

/* In a table, no stop marks the end of a run. */
INLINE bool is_plain_list(Slice run, Spacing spacing) {
    return scan_run(run, spacing, false, UINT64_MAX).length == run.length &&
           (spacing.separator != ',' || is_opener(run.bytes[-1]) || !number_is_grouped(run));
}

/* `in_table` is a constant where this is inlined. */
INLINE const int32_t *read_piles(Stripe stripe, const char *text, const Shape *shape, bool in_table,
                                 Piles *game) {
    for (; stripe.stop < stripe.end; stripe.stop += stripe.pitch, game++) {
        Slice run = field_at(stripe);
        if (RARELY(!is_whole(stripe, text, run)))
            break;
        if (RARELY(!is_digit(run.bytes[0])))
            run = trim(shape, run);
        if (RARELY(run.length == 0 || !is_digit(run.bytes[0])) ||
            (in_table && !is_plain_list(run, shape->spacing)))
            break;
        game->opening = find_opening(run);
        game->values = NULL;
        game->text = run;
    }
    return stripe.stop;
}

APART const int32_t *read_runs(Stripe stripe, const char *text, const Shape *shape, Piles *games) {
    return shape->stops == STOPS_RUNS ? read_piles(stripe, text, shape, false, games)
                                      : read_piles(stripe, text, shape, true, games);
}

/* The flags are constants where this is inlined. A bare text is just what is between two stops. */
INLINE const int32_t *check_text(Stripe stripe, const char *text, const Shape *shape, bool bare,
                                 bool label) {
    const bool blanks = !bare && shape->separator == ' ';
    for (; stripe.stop < stripe.end; stripe.stop += stripe.pitch) {
        const Slice field = field_at(stripe);
        if (RARELY(bare ? !ends_well(stripe) : !is_whole(stripe, text, field)))
            break;
        /* Where blanks separate, the stops do not show what is among them. */
        const Slice word = blanks ? trim(shape, field) : field;
        if ((blanks && (word.length == 0 || (word.bytes[0] & 0xFF) < ' ')) ||
            (label && RARELY(!is_digit(field.bytes[0])) && table_may_skip(field.bytes)))
            break;
    }
    return stripe.stop;
}

APART const int32_t *check_texts(Stripe stripe, const char *text, const Shape *shape,
                                 const Field *field) {
    const bool label = field->kind == FIELD_LABEL;
    const bool bare = shape->separator != ' ' && stripe.back == -1 && field->from.offset == 1 &&
                      field->to.offset == 0;
    if (!bare && field != shape->fields)
        return check_text(stripe, text, shape, false, label);
    return label ? check_text(stripe, text, shape, true, true)
                 : check_text(stripe, text, shape, true, false);
}
