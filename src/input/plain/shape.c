#include "shape.h"

#include "input/table/unread.h"

static const char *read_line_end(const char *at) {
    const Gap end = scan_line_end(at);
    return end.length > 0 ? at + end.length : NULL;
}

static bool starts_with(Bytes text, const Name *name) {
    return (vector_mask(text == name->bytes) & name->mask) == name->mask;
}

/* Reads a player's name in its own case. The caller sees that nothing else follows it. */
static const char *read_claim(const Plan *plan, const char *at, Game *game) {
    const Bytes text = vector_load(at);
    const bool is_first = starts_with(text, &plan->names[STONEGAME_FIRST]);
    const bool is_second = starts_with(text, &plan->names[STONEGAME_SECOND]);
    /* Nothing here branches on the player, as that would be mispredicted half the time. */
    if (is_first + is_second == 0)
        return NULL;
    game->claim = is_second ? STONEGAME_SECOND : STONEGAME_FIRST;
    /* If the length does not depend on the player, the next line need not wait for this claim. */
    if (__builtin_expect(plan->names[0].length == plan->names[1].length, true))
        return at + plan->names[0].length;
    return at + plan->names[game->claim].length;
}

const char *shape_read_tail(const Plan *plan, const char *at, Game *game) {
    if (plan->claims) {
        const Gap gap = scan_separator(at);
        at = gap.length > 0 ? read_claim(plan, at + gap.length, game) : NULL;
        if (at == NULL)
            return NULL;
    }
    if (__builtin_expect(*at == ' ', false))
        at++;
    return read_line_end(at);
}

const char *shape_read_pair(const Plan *plan, const char *at, Stops *stops, Game *game) {
    scan_skip_to(stops, at);
    const char *first_end = scan_next_stop(stops);
    const Gap gap = scan_separator(first_end);
    if (gap.length == 0)
        return NULL;
    if (gap.length == 2)
        scan_next_stop(stops);
    const char *second_end = scan_next_stop(stops);
    if (!scan_convert(slice_between(at, first_end), &game->head[0]) ||
        !scan_convert(slice_between(first_end + gap.length, second_end), &game->head[1]))
        return NULL;
    return shape_read_tail(plan, second_end, game);
}

const char *shape_read_count(const char *at, uint64_t *count) {
    const Slice digits = scan_digits(at);
    return scan_convert(digits, count) ? read_line_end(at + digits.length) : NULL;
}

/* Returns whether the cell is plain. A number goes to its slot in `values`. */
static bool read_cell(const Plan *plan, const Use *use, Slice cell, Game *game, uint64_t *values) {
    if (use->role == ROLE_NUMBER)
        return scan_is_digits(cell) && scan_convert(cell, &values[use->slot]);
    if (use->role == ROLE_CLAIM)
        return read_claim(plan, cell.bytes, game) == cell.bytes + cell.length;
    /* An id under a label is the commonest unread cell, and never has a remark. */
    if (use->role == ROLE_LABEL && scan_is_digits(cell))
        return true;
    const size_t column = (size_t)(use - plan->header->uses);
    return unread_is_silent(plan->header, column, cell);
}

const char *shape_read_row(const Plan *plan, const char *at, Game *game, uint64_t *values) {
    /* Any other start may be that of a comment, a blank row or a footer. */
    if (!is_digit(*at) && !is_letter(*at))
        return NULL;
    const Header *header = plan->header;
    const char separator = header->names.split.separator;
    const Use *const last = header->uses + header->names.count - 1;
    Stops stops = scan_cell_stops(at, separator);
    const char *cell = at;
    for (const Use *use = header->uses;; use++) {
        const char *end = scan_next_stop(&stops);
        if (!read_cell(plan, use, slice_between(cell, end), game, values))
            return NULL;
        if (use == last)
            return end - at <= TEXT_REACH ? read_line_end(end) : NULL;
        if (*end != separator)
            return NULL;
        cell = end + 1;
    }
}
