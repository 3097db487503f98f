/* The scanner of records. The stops only suggest where the fields are. Then a field at a time is
 * checked in all the records, so that each loop is short and has no choice to make. Each returns
 * how many records passed it. */
#pragma once

#include "input/rules/comma.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/rules/table.h"
#include "stops.h"

/* One field of every record. */
typedef struct {
    const char *text;
    const int32_t *stops;
    size_t pitch;
    Anchor from, to;
} Stripe;

/* Its length wraps if the stops are not those of the shape. */
INLINE Slice field_at(Stripe stripe, size_t row) {
    const int32_t *stops = stripe.stops + row * stripe.pitch;
    const ptrdiff_t from = stops[stripe.from.stop] + stripe.from.offset;
    return (Slice){stripe.text + from, (size_t)(stops[stripe.to.stop] + stripe.to.offset - from)};
}

INLINE bool matches(const char *bytes, Literal literal) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return (word & literal.mask) == literal.bits;
}

/* Whether the field is in order, with no stop inside. */
INLINE bool is_whole(Stripe stripe, size_t row, Slice field) {
    const int32_t *stops = stripe.stops + row * stripe.pitch;
    return field.length <= BATCH_BYTES && stripe.text + stops[stripe.to.stop - 1] < field.bytes;
}

/* Only a table's cell may have padding after it. */
INLINE Slice trim(const Shape *shape, Slice field) {
    while (field.length > 0 && field.bytes[0] == ' ')
        field = slice_from(field, 1);
    while (field.length > 0 && field.bytes[field.length - 1] == ' ' && shape->stops == STOPS_CELLS)
        field.length--;
    return field;
}

INLINE size_t check_literals(Stripe stripe, Literal literal, size_t rows) {
    size_t row = 0;
    while (row < rows && matches(field_at(stripe, row).bytes - literal.length, literal))
        row++;
    return row;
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
           (read_two(field, field, value, value) || !number_read(field, value));
}

INLINE size_t read_numbers(Stripe stripe, const Shape *shape, size_t slot, size_t rows,
                           Batch *batch) {
    const size_t pitch = shape->number_count;
    const bool after_comma = field_at(stripe, 0).bytes[-1] == ',';
    size_t row = 0;
    for (;; row++) {
        uint64_t *value = batch->numbers + row * pitch + slot;
        for (; row + 1 < rows; row += 2, value += 2 * pitch) {
            const Slice a = field_at(stripe, row);
            const Slice b = field_at(stripe, row + 1);
            if (RARELY(after_comma && (*a.bytes == '0' || *b.bytes == '0')) ||
                RARELY(!read_two(a, b, value, value + pitch)))
                break;
        }
        if (row == rows || !read_odd(shape, field_at(stripe, row), slot, value, &batch->piles[row]))
            return row;
    }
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

INLINE size_t read_claims(Stripe stripe, const Shape *shape, size_t rows, uint8_t *claims) {
    const Literal first = shape->names[0];
    const Literal second = shape->names[1];
    for (size_t row = 0; row < rows; row++) {
        const Slice field = field_at(stripe, row);
        const int is_first = (field.length == first.length) & matches(field.bytes, first);
        const int is_second = (field.length == second.length) & matches(field.bytes, second);
        claims[row] = (uint8_t)is_second;
        if (RARELY(is_first + is_second == 0) &&
            (claims[row] = read_odd_claim(shape, field)) == NO_PLAYER)
            return row;
    }
    return rows;
}

/* In a table, no stop marks the end of a run. */
INLINE bool is_plain_list(Slice run, Spacing spacing) {
    return scan_run(run, spacing, false, UINT64_MAX).length == run.length &&
           (spacing.separator != ',' || is_opener(run.bytes[-1]) || !number_is_grouped(run));
}

INLINE size_t read_piles(Stripe stripe, const Shape *shape, size_t rows, Piles *games) {
    const bool unchecked = shape->stops != STOPS_RUNS;
    for (size_t row = 0; row < rows; row++) {
        Slice run = field_at(stripe, row);
        if (RARELY(!is_whole(stripe, row, run)))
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

INLINE size_t check_texts(Stripe stripe, const Shape *shape, bool label, size_t rows) {
    const bool blanks = shape->separator == ' ';
    for (size_t row = 0; row < rows; row++) {
        const Slice field = field_at(stripe, row);
        if (RARELY(!is_whole(stripe, row, field)))
            return row;
        /* Where blanks separate, the stops do not show what is among them. */
        const Slice word = blanks ? trim(shape, field) : field;
        if ((blanks && (word.length == 0 || (word.bytes[0] & 0xFF) < ' ')) ||
            (label && !is_digit(field.bytes[0]) && table_may_skip(field)))
            return row;
    }
    return rows;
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
    const Field *const last = &shape->fields[shape->count - 1];
    /* The first record starts as if one had ended before it. */
    for (size_t i = 0; i < LITERAL_MAX; i++)
        list[i] = (int32_t)-last->from.offset;
    most = (size_t)least(most, BATCH_NUMBERS / (shape->number_count + 1));
    const size_t found = scan_stops(text, shape, most * shape->stop_count, stops);
    size_t rows = (size_t)least(most, found / shape->stop_count);
    const Stripe ends = {text.bytes, stops, shape->stop_count, last->from, last->to};
    while (rows > 0 && field_at(ends, rows - 1).bytes > text.bytes + text.length)
        rows--;

    const bool gathers =
        shape->number_count > 0 && shape->format->layout == LAYOUT_LINES && !shape->format->pairs;
    for (size_t row = 0; row < rows && gathers; row++)
        batch->piles[row] = (Piles){.count = shape->number_count};
    for (const Field *field = shape->fields; field <= last && rows > 0; field++) {
        const Stripe stripe = {text.bytes, stops, shape->stop_count, field->from, field->to};
        if (field->before.length > 0)
            rows = check_literals(stripe, field->before, rows);
        if (field->kind == FIELD_NUMBER)
            rows = read_numbers(stripe, shape, field->slot, rows, batch);
        else if (field->kind == FIELD_CLAIM)
            rows = read_claims(stripe, shape, rows, batch->claims);
        else if (field->kind == FIELD_PILES)
            rows = read_piles(stripe, shape, rows, batch->piles);
        else if (field != last)
            rows = check_texts(stripe, shape, field->kind == FIELD_LABEL, rows);
    }
    rows = gathers ? gather_piles(shape, rows, batch) : rows;
    for (size_t row = 0; row < rows; row++)
        batch->below[row] = (uint32_t)(row * shape->lines + shape->lead_lines);
    batch->number_count = rows * shape->number_count;
    const char *end = rows > 0 ? field_at(ends, rows - 1).bytes : text.bytes;
    return (Taken){(size_t)(end - text.bytes), rows * shape->lines, rows};
}

/* All that an instruction set's file has to name. */
#define SCANNER(name)                                                                              \
    { name, scan_run, scan_opening, convert_runs, scan_counted, scan_stops, scan_records }
