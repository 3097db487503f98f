#include "shape.h"

#include "input/lex/field.h"

/* Sets a literal to a text, but for the blanks beyond `kept_before` at its start and `kept_after`
 * at its end. A text that is only blanks has them at its end. */
static bool set_padded(Shape *shape, Literal *literal, Slice text, size_t kept_before,
                       size_t kept_after) {
    const bool is_blank = has_only(text, SPACE);
    const size_t leading = is_blank ? 0 : text.length - skip_span(text, SPACE).length;
    size_t trailing = 0;
    while (trailing < text.length && text.bytes[text.length - 1 - trailing] == ' ')
        trailing++;
    shape->has_seen_padding_before |= leading > kept_before;
    shape->has_seen_padding_after |= trailing > kept_after;
    const bool pads_before = shape->has_seen_padding_before && leading >= kept_before && !is_blank;
    const bool pads_after = shape->has_seen_padding_after && trailing >= kept_after;
    if (pads_before)
        cut(&text, leading - kept_before);
    if (pads_after)
        text.length -= trailing - kept_after;
    if (!literal_set(literal, text))
        return false;
    literal->pads_before = pads_before;
    literal->own_blanks = kept_before;
    literal->pads_after = pads_after;
    return true;
}

void shape_start(Shape *shape) {
    shape->slot_count = 0;
    shape->has_run = false;
    shape->numbers = 0;
    shape->lines = 1;
    shape->is_column = false;
}

bool shape_add(Shape *shape, SlotKind kind, Slice field, size_t index) {
    if (shape->slot_count == MAX_SLOTS)
        return false;
    shape->slots[shape->slot_count++] = (Slot){kind, index, .stop = '\n', field};
    return true;
}

bool shape_add_number(Shape *shape, Slice number, size_t index) {
    shape->numbers++;
    return shape_add(shape, slice_has(number, '.') ? SLOT_DECIMAL : SLOT_NUMBER, unquote(number),
                     index);
}

bool shape_add_claim(Shape *shape, const Format *format, Slice claim) {
    return literal_set(&shape->names[0], format->names[0]) &&
           literal_set(&shape->names[1], format->names[1]) &&
           shape_add(shape, SLOT_CLAIM, unquote(claim), 0);
}

bool shape_add_run(Shape *shape, const Progress *progress, Slice piles, Slice gap) {
    Run *run = &shape->run;
    shape->has_run = true;
    *run = run_for(progress->format, GAME_HEAD);
    run->has_decimals = slice_has(piles, '.');
    /* The head of a whole game is needed only if its claim fails, and can wait in its text. */
    if (progress->format->keep == KEEP_HEAD && !is_game_under_way(progress) && !run->has_decimals)
        run->kept = 0;
    /* A gap with padding rules out the blocks of a run, so only one that shows padding gets it. */
    const bool is_set = slice_contains(gap, "  ")
                            ? set_padded(shape, &run->gap, gap, ONE_BLANK, ONE_BLANK)
                            : literal_set(&run->gap, gap);
    return is_set && shape_add(shape, SLOT_RUN, piles, 0);
}

/* At the two ends of a line, no blank need stay. */
bool shape_finish(Shape *shape, Slice line, KeptBlanks blanks) {
    const Slice lead = slice_between(line.bytes, shape->slots[0].field.bytes);
    shape->last_byte = slice_last(line);
    if (!set_padded(shape, &shape->lead, lead, 0, has_only(lead, SPACE) ? 0 : ONE_BLANK))
        return false;
    for (size_t i = 0; i < shape->slot_count; i++) {
        Slot *slot = &shape->slots[i];
        const char *next = i + 1 < shape->slot_count ? slot[1].field.bytes : slice_end(line);
        const Slice text = slice_between(slice_end(slot->field), next);
        const bool ends_line = starts_in(skip_span(text, SPACE), LINE_ENDS);
        const size_t before = ends_line && blanks != EVERY_BLANK ? 0 : blanks;
        if (!set_padded(shape, &slot->after, text, before, blanks))
            return false;
    }
    return true;
}
