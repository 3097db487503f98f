/* Turns a record that the rules have accepted into the shape of those that may follow it. */
#pragma once

#include "input/rules/row.h"
#include "scanner.h"

typedef struct {
    const Format *format;
    Slice text;
    size_t lines, lead_lines; /* its line ends, and how many precede its first field */
    Split split;              /* of its table, or zeros */
} Record;

/* Leaves `shape->count` 0 if the record has none. `scratch` is overwritten. */
void shape_learn(Shape *shape, const Scanner *scanner, const Record *record, const Lesson *lesson,
                 Batch *scratch);
