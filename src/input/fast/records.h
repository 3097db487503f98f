/* The scanner of records. The stops only suggest where the fields are: each is then checked. */
#pragma once

#include "fields.h"
#include "pairs.h"
#include "stops.h"

/* Returns how many of the records pass in this field. */
INLINE size_t read_field(const char *text, const int32_t *stops, const Shape *shape,
                         const Field *field, size_t rows, Batch *batch) {
    const int32_t *const top = stops + field->to.stop;
    const Stripe stripe = {top,
                           top + rows * shape->stop_count,
                           (ptrdiff_t)shape->stop_count,
                           field->from.stop - field->to.stop,
                           text + field->to.offset,
                           field->to.offset - field->from.offset,
                           field->after};
    const int32_t *end;
    if (field->kind == FIELD_NUMBER)
        end = read_numbers(stripe, shape, field->slot, batch);
    else if (field->kind == FIELD_CLAIM)
        end = read_claims(stripe, shape, batch->claims);
    else if (field->kind == FIELD_PILES)
        end = read_runs(stripe, text, shape, batch->piles);
    else
        end = check_texts(stripe, text, shape, field);
    return (size_t)(end - top) / shape->stop_count;
}

/* The offset at which so many records end. */
INLINE size_t end_of(const int32_t *stops, const Shape *shape, size_t rows) {
    return (size_t)((stops + shape->fields->to.stop)[rows * shape->stop_count] +
                    shape->fields->to.offset);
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

APART Taken scan_indexed(Slice text, const Shape *shape, size_t most, Batch *batch) {
    int32_t list[LITERAL_MAX + BATCH_BYTES + STOPS_SLACK];
    int32_t *const stops = list + LITERAL_MAX;
    /* The first record starts as if one had ended before it. */
    for (size_t i = 0; i < LITERAL_MAX; i++)
        list[i] = (int32_t)-shape->fields->from.offset;
    most = (size_t)least(most, BATCH_NUMBERS / (shape->number_count + 1));
    const size_t found = scan_stops(text, shape, most * shape->stop_count, stops);
    size_t rows = (size_t)least(most, found / shape->stop_count);
    while (rows > 0 && end_of(stops, shape, rows) > text.length)
        rows--;

    const bool gathers =
        shape->number_count > 0 && shape->format->layout == LAYOUT_LINES && !shape->format->pairs;
    for (size_t row = 0; row < rows && gathers; row++)
        batch->piles[row] = (Piles){.count = shape->number_count};
    const Field *field = shape->fields + (shape->fields->after.length == 0);
    for (; field < shape->fields + shape->count && rows > 0; field++)
        rows = read_field(text.bytes, stops, shape, field, rows, batch);
    rows = gathers ? gather_piles(shape, rows, batch) : rows;
    return (Taken){end_of(stops, shape, rows), 0, rows};
}

static TARGET Taken scan_records(Slice text, const Shape *shape, size_t most, Batch *batch) {
    Taken taken = scan_pairs(text, shape, most, batch);
    if (taken.count < BLOCK) /* too few to be worth a batch */
        taken = scan_indexed(text, shape, most, batch);
    for (uint32_t row = 0, line = (uint32_t)shape->lead_lines, lines = (uint32_t)shape->lines;
         row < taken.count; row++, line += lines)
        batch->below[row] = line;
    taken.lines = taken.count * shape->lines;
    return taken;
}

/* All that an instruction set's file has to name. */
#define SCANNER(name)                                                                              \
    { name, scan_run, scan_opening, convert_runs, scan_counted, scan_stops, scan_records }
