/* The scanner of records. The stops only suggest where the fields are. Then a field at a time is
 * checked in all the records, so that each loop is short and has no choice to make. Each returns
 * how many records passed it. */
#pragma once

#include "input/rules/comma.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/rules/table.h"
#include "stops.h"

/* One field of every record: a cursor down them. */
typedef struct {
    const int32_t *from_stop, *to_stop;
    const char *from_base, *to_base;
    size_t pitch;
    Literal after;
} Stripe;

INLINE Stripe stripe_of(const char *text, const int32_t *stops, const Shape *shape,
                        const Field *field) {
    return (Stripe){stops + field->from.stop, stops + field->to.stop, text + field->from.offset,
                    text + field->to.offset,  shape->stop_count,      field->after};
}

/* Its length wraps if the stops are not those of the shape. */
INLINE Slice field_at(Stripe stripe, size_t row) {
    const char *from = stripe.from_base + stripe.from_stop[row * stripe.pitch];
    return (Slice){from, (size_t)(stripe.to_base + stripe.to_stop[row * stripe.pitch] - from)};
}

INLINE bool matches(const char *bytes, Literal literal) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (word & literal.mask) == literal.bits;
}

INLINE bool ends_well(Stripe stripe, size_t row) {
    return matches(stripe.to_base + stripe.to_stop[row * stripe.pitch], stripe.after);
}

/* Whether the field is in order, with no stop inside. */
INLINE bool is_whole(Stripe stripe, const char *text, size_t row, Slice field) {
    return field.length <= BATCH_BYTES &&
           text + (stripe.to_stop - 1)[row * stripe.pitch] < field.bytes && ends_well(stripe, row);
}

/* Only a table's cell may have padding after it. */
INLINE Slice trim(const Shape *shape, Slice field) {
    while (field.length > 0 && field.bytes[0] == ' ')
        field = slice_from(field, 1);
    while (field.length > 0 && field.bytes[field.length - 1] == ' ' && shape->stops == STOPS_CELLS)
        field.length--;
    return field;
}

APART size_t check_literals(Stripe stripe, size_t rows) {
    size_t row = 0;
    while (row < rows && ends_well(stripe, row))
        row++;
    return row;
}

/* The spellings of pandas and NumPy: 1500.0, and 1.500000e+03 with zeros after its last digit. */
INLINE bool read_float(Slice field, uint64_t *value) {
    static const uint64_t powers[] = {1,
                                      10,
                                      100,
                                      1000,
                                      10000,
                                      100000,
                                      1000000,
                                      10000000,
                                      100000000,
                                      1000000000,
                                      10000000000,
                                      100000000000,
                                      1000000000000,
                                      10000000000000,
                                      100000000000000,
                                      1000000000000000};
    const char *const end = field.bytes + field.length;
    const Slice whole = {field.bytes, field.length - 2};
    if (field.length > 2 && memcmp(end - 2, ".0", 2) == 0)
        return read_two(whole, whole, value, value);
    const size_t exponent = (size_t)(end[-2] - '0') * 10 + (size_t)(end[-1] - '0');
    if (field.bytes[1] != '.' || (end[-4] | 0x20) != 'e' || end[-3] != '+' || !is_digit(end[-2]) ||
        exponent >= sizeof powers / sizeof *powers || exponent + 6 >= field.length)
        return false;
    const Slice zeros = {field.bytes + 2 + exponent, field.length - 6 - exponent};
    uint64_t rest;
    if (!read_two(exponent > 0 ? (Slice){field.bytes + 2, exponent} : zeros, zeros, value, &rest))
        return false;
    *value += (uint64_t)(field.bytes[0] - '0') * powers[exponent];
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
           (read_float(field, value) || read_two(field, field, value, value) ||
            !number_read(field, value));
}

/* Reads plain numbers from `row` on, two at a time. Returns the row at which it stopped. */
APART size_t read_plain(Stripe stripe, size_t row, size_t rows, uint64_t *value, size_t pitch) {
    /* After a comma, a leading zero may belong to the number before. */
    const char padding = field_at(stripe, row).bytes[-1] == ',' ? '0' : '\0';
    for (; row + 1 < rows; row += 2, value += 2 * pitch) {
        const Slice a = field_at(stripe, row);
        const Slice b = field_at(stripe, row + 1);
        if (RARELY(*a.bytes == padding || *b.bytes == padding || !ends_well(stripe, row) ||
                   !ends_well(stripe, row + 1) || !read_two(a, b, value, value + pitch)))
            break;
    }
    return row;
}

INLINE size_t read_numbers(Stripe stripe, const Shape *shape, size_t slot, size_t rows,
                           Batch *batch) {
    const size_t pitch = shape->number_count;
    uint64_t *const values = batch->numbers + slot;
    for (size_t row = 0; row < rows; row++) {
        /* A point stands early in a float, and they come in whole columns. */
        if (field_at(stripe, row).bytes[1] != '.')
            row = read_plain(stripe, row, rows, values + row * pitch, pitch);
        if (row == rows || !ends_well(stripe, row) ||
            !read_odd(shape, field_at(stripe, row), slot, values + row * pitch, &batch->piles[row]))
            return row;
    }
    return rows;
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

APART size_t read_claims(Stripe stripe, const Shape *shape, size_t rows, uint8_t *claims) {
    const Literal first = shape->names[0];
    const Literal second = shape->names[1];
    for (size_t row = 0; row < rows; row++) {
        const Slice field = field_at(stripe, row);
        const int is_first = (field.length == first.length) & matches(field.bytes, first);
        const int is_second = (field.length == second.length) & matches(field.bytes, second);
        claims[row] = (uint8_t)is_second;
        if (RARELY(!ends_well(stripe, row)) ||
            (RARELY(is_first + is_second == 0) &&
             (claims[row] = read_odd_claim(shape, field)) == NO_PLAYER))
            return row;
    }
    return rows;
}

/* In a table, no stop marks the end of a run. */
INLINE bool is_plain_list(Slice run, Spacing spacing) {
    return scan_run(run, spacing, false, UINT64_MAX).length == run.length &&
           (spacing.separator != ',' || is_opener(run.bytes[-1]) || !number_is_grouped(run));
}

APART size_t read_piles(Stripe stripe, const char *text, const Shape *shape, size_t rows,
                        Piles *games) {
    const bool unchecked = shape->stops != STOPS_RUNS;
    for (size_t row = 0; row < rows; row++) {
        Slice run = field_at(stripe, row);
        if (RARELY(!is_whole(stripe, text, row, run)))
            return row;
        if (RARELY(!is_digit(run.bytes[0])))
            run = trim(shape, run);
        if (RARELY(run.length == 0 || !is_digit(run.bytes[0])) ||
            (unchecked && !is_plain_list(run, shape->spacing)))
            return row;
        games[row] = (Piles){find_opening(run), .text = run};
    }
    return rows;
}

APART size_t check_texts(Stripe stripe, const char *text, const Shape *shape, bool label,
                         size_t rows) {
    const bool blanks = shape->separator == ' ';
    for (size_t row = 0; row < rows; row++) {
        const Slice field = field_at(stripe, row);
        if (RARELY(!is_whole(stripe, text, row, field)))
            return row;
        /* Where blanks separate, the stops do not show what is among them. */
        const Slice word = blanks ? trim(shape, field) : field;
        if ((blanks && (word.length == 0 || (word.bytes[0] & 0xFF) < ' ')) ||
            (label && !is_digit(field.bytes[0]) && table_may_skip(field.bytes)))
            return row;
    }
    return rows;
}

/* Whether the field is just what lies between two stops, so that only its end needs a check. */
INLINE bool is_bare_text(const Shape *shape, const Field *field) {
    return field == shape->fields ||
           (field->kind == FIELD_TEXT && shape->separator != ' ' && field->from.offset == 1 &&
            field->to.offset == 0 && field->to.stop == field->from.stop + 1);
}

/* Makes a game of each record's numbers. Until then, `text.length` counts its empty cells. */
INLINE size_t gather_piles(const Shape *shape, size_t rows, Batch *batch) {
    for (size_t row = 0; row < rows; row++) {
        Piles *game = &batch->piles[row];
        if (game->count + game->text.length != shape->number_count)
            return row;
        game->values = batch->numbers + row * shape->number_count;
        game->opening = opening_of(game->values, (size_t)game->count);
    }
    return rows;
}

static TARGET Taken scan_records(Slice text, const Shape *shape, size_t most, Batch *batch) {
    int32_t list[LITERAL_MAX + BATCH_BYTES + STOPS_SLACK];
    int32_t *const stops = list + LITERAL_MAX;
    /* The first record starts as if one had ended before it. */
    for (size_t i = 0; i < LITERAL_MAX; i++)
        list[i] = (int32_t)-shape->fields->from.offset;
    most = (size_t)least(most, BATCH_NUMBERS / (shape->number_count + 1));
    const size_t found = scan_stops(text, shape, most * shape->stop_count, stops);
    size_t rows = (size_t)least(most, found / shape->stop_count);
    const Stripe starts = stripe_of(text.bytes, stops, shape, shape->fields);
    while (rows > 0 && field_at(starts, rows).bytes > text.bytes + text.length)
        rows--;

    const bool gathers =
        shape->number_count > 0 && shape->format->layout == LAYOUT_LINES && !shape->format->pairs;
    for (size_t row = 0; row < rows && gathers; row++)
        batch->piles[row] = (Piles){.count = shape->number_count};
    const Field *field = shape->fields + (shape->fields->after.length == 0);
    for (; field < shape->fields + shape->count; field++) {
        const Stripe stripe = stripe_of(text.bytes, stops, shape, field);
        if (field->kind == FIELD_NUMBER)
            rows = read_numbers(stripe, shape, field->slot, rows, batch);
        else if (field->kind == FIELD_CLAIM)
            rows = read_claims(stripe, shape, rows, batch->claims);
        else if (field->kind == FIELD_PILES)
            rows = read_piles(stripe, text.bytes, shape, rows, batch->piles);
        else if (is_bare_text(shape, field))
            rows = check_literals(stripe, rows);
        else
            rows = check_texts(stripe, text.bytes, shape, field->kind == FIELD_LABEL, rows);
    }
    rows = gathers ? gather_piles(shape, rows, batch) : rows;
    for (size_t row = 0; row < rows; row++)
        batch->below[row] = (uint32_t)(row * shape->lines + shape->lead_lines);
    batch->number_count = rows * shape->number_count;
    return (Taken){(size_t)(field_at(starts, rows).bytes - text.bytes), rows * shape->lines, rows};
}

/* All that an instruction set's file has to name. */
#define SCANNER(name)                                                                              \
    { name, scan_run, scan_opening, convert_runs, scan_counted, scan_stops, scan_records }
