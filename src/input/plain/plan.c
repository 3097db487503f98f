#include "plan.h"

/* Only a short name of letters alone is sure to be read as the rules would read it. */
static bool prepare_name(Name *name, Slice text) {
    if (text.length > sizeof name->bytes)
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (!is_letter(text.bytes[i]))
            return false;
    memcpy(&name->bytes, text.bytes, text.length);
    name->mask = (UINT64_C(1) << text.length) - 1;
    name->length = text.length;
    return true;
}

/* --columns may name a column twice, which one pass along a row cannot give. */
static bool reads_a_column_twice(const Header *header) {
    const Columns *columns = &header->columns;
    for (size_t slot = 0; slot < columns->count; slot++) {
        const size_t column = columns->numbers[slot];
        if (header->uses[column].slot != slot || column == columns->claim)
            return true;
    }
    return false;
}

static Shape shape_of_rows(const Format *format, const Header *header) {
    const char separator = header->names.split.separator;
    const bool is_padded = separator == ' ' || separator == '|';
    if (is_padded || has_counts(format->layout) || reads_a_column_twice(header))
        return SHAPE_NONE;
    if (format->pairs)
        return header->columns.count == 2 ? SHAPE_PAIR_ROW : SHAPE_NONE;
    return header->columns.count <= MOST_VALUES ? SHAPE_PILES_ROW : SHAPE_NONE;
}

Plan plan_make(const Format *format, const Header *header) {
    const Bounds *bounds = &format->bounds;
    Plan plan = {.header = header, .shape = SHAPE_NONE, .claims = format->claims};
    plan.game_a_line = format->layout == LAYOUT_LINES;
    plan.bounded = bounds->min > 0 || bounds->max < UINT64_MAX;
    const bool limits_piles = bounds->length < UINT64_MAX || bounds->sum < UINT64_MAX;
    plan.needs_values = format->all_piles || plan.bounded || limits_piles;
    for (size_t i = 0; i < 2 && format->claims; i++)
        if (!prepare_name(&plan.names[i], format->names[i]))
            return plan;
    if (header->splits_rows)
        plan.shape = shape_of_rows(format, header);
    else
        plan.shape = format->pairs ? SHAPE_PAIR : SHAPE_PILES;
    return plan;
}
