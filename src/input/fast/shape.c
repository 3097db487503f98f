#include "shape.h"

#include "input/rules/syntax.h"

enum { RECORD_MAX = 4096 }; /* bytes; a longer line has little to gain */

/* One that is too long matches nothing. */
static Literal make_literal(Slice text, bool any_case) {
    unsigned char bits[LITERAL_MAX] = {1};
    unsigned char mask[LITERAL_MAX] = {0};
    for (size_t i = 0; i < text.length && text.length <= LITERAL_MAX; i++) {
        const int c = fold_case(text.bytes[i]);
        mask[i] = any_case && is_lower(c) ? 0xDF : 0xFF;
        bits[i] = (unsigned char)text.bytes[i] & mask[i];
    }
    Literal literal = {.length = text.length};
    memcpy(&literal.bits, bits, sizeof bits);
    memcpy(&literal.mask, mask, sizeof mask);
    return literal;
}

/* A field takes the padding around it, all but the least that its separator has: that may vary. */
static Slice widen(Slice field, const char *first, const Record *record) {
    const char *from = field.bytes;
    const char *to = from + field.length;
    while (from > first && from[-1] == ' ')
        from--;
    if (from > record->text.bytes)
        from += least((size_t)(field.bytes - from),
                      record->split.separator == ' ' && record->split.aligned ? 2 : 1);
    while (record->split.separator > ' ' && to[0] == ' ' && to[1] == ' ')
        to++;
    return (Slice){from, (size_t)(to - from)};
}

/* A shape must not let the rules for commas come into play. */
static bool check_commas(Shape *shape, const Sample *sample, Slice before, bool *spaced) {
    if (sample->kind != FIELD_NUMBER || !slice_has(before, ','))
        return true;
    shape->padded &= before.bytes[before.length - 1] != ',';
    *spaced |= slice_has(before, ' ') || slice_has(before, '\t');
    return shape->padded || !*spaced;
}

static bool place_fields(Shape *shape, const Scanner *scanner, const Record *record,
                         const Sample *samples, size_t count) {
    int32_t stops[RECORD_MAX + STOPS_SLACK];
    shape->stop_count = scanner->index(record->text, shape, RECORD_MAX, stops);
    shape->padded = true;
    shape->number_count = 0;
    bool spaced = false;
    const char *at = record->text.bytes;
    Field *last = shape->fields;
    *last = (Field){.kind = FIELD_TEXT};
    for (size_t i = 0, stop = 0; i < count; i++, last++) {
        const Slice text = samples[i].text;
        const Slice field =
            widen(samples[i].kind < FIELD_LABEL ? slice_unquote(text) : text, at, record);
        const Slice gap = {at, (size_t)(field.bytes - at)};
        at = field.bytes + field.length;
        while (stop < shape->stop_count && record->text.bytes + stops[stop] < at)
            stop++;
        if (stop == shape->stop_count || gap.length > LITERAL_MAX ||
            !check_commas(shape, &samples[i], gap, &spaced))
            return false;
        last->after = make_literal(gap, false);
        last[1] = (Field){samples[i].kind,
                          samples[i].slot,
                          {last->to.stop, last->to.offset + (ptrdiff_t)gap.length},
                          .to = {(ptrdiff_t)stop, at - record->text.bytes - stops[stop]}};
        shape->number_count += samples[i].kind == FIELD_NUMBER;
    }
    const Slice tail = slice_from(record->text, (size_t)(at - record->text.bytes));
    last->after = make_literal(tail, false);
    /* A record starts where the one before it ends. */
    Field *first = shape->fields;
    first->from = first->to = (Anchor){last->to.stop - (ptrdiff_t)shape->stop_count,
                                       last->to.offset + (ptrdiff_t)tail.length};
    first[1].from = (Anchor){first->to.stop, first->to.offset + (ptrdiff_t)first->after.length};
    shape->count = count + 1;
    return tail.length <= LITERAL_MAX;
}

/* A shape is right if it takes the record that it came from. */
static bool try_fields(Shape *shape, const Scanner *scanner, const Record *record,
                       const Sample *samples, size_t count, Batch *scratch) {
    return place_fields(shape, scanner, record, samples, count) &&
           scanner->records(record->text, shape, 1, scratch).length == record->text.length;
}

/* The rules saw only one of the names, and punctuation might make them read the other apart. */
static bool is_plain_name(Slice name) {
    for (size_t i = 0; i < name.length; i++)
        if (strchr("\"#/;=|`~()[]{}", name.bytes[i]))
            return false;
    return slice_unquote(name).length == name.length;
}

static bool learn(Shape *shape, const Scanner *scanner, const Record *record, const Lesson *lesson,
                  Batch *scratch) {
    const Format *format = record->format;
    const Slice text = record->text;
    if (text.length > RECORD_MAX ||
        (text.bytes[0] == '\n' && text.bytes[text.length - 1] == '\r') ||
        (format->claims && !(is_plain_name(format->names[0]) && is_plain_name(format->names[1]))))
        return false;
    const bool games_of_piles = !format->pairs && format->layout == LAYOUT_LINES;
    shape->format = format;
    shape->lines = record->lines;
    shape->lead_lines = record->lead_lines;
    shape->spacing = lesson->spacing;
    /* With an empty first cell, the next may say that the row is a total. */
    shape->ragged = games_of_piles && record->split.separator && lesson->fields[0].slot == 0;
    for (size_t i = 0; i < 2; i++)
        shape->names[i] = make_literal(format->names[i], true);

    /* In quotes, a bare comma may make one number of several. */
    const bool bare = lesson->spacing.separator == ',' && !lesson->spacing.spaced;
    const Sample run[] = {{FIELD_PILES, 0, lesson->all}, {FIELD_CLAIM, 0, lesson->claim}};
    shape->stops = STOPS_RUNS;
    if (games_of_piles && !record->split.separator && lesson->numbers > 1 &&
        !(bare && memchr(text.bytes, '"', (size_t)(lesson->all.bytes - text.bytes) + 1)) &&
        try_fields(shape, scanner, record, run, 1U + format->claims, scratch))
        return true;
    shape->stops = record->split.separator ? STOPS_CELLS : STOPS_WORDS;
    shape->separator =
        (char)(record->split.separator ? record->split.separator : lesson->spacing.separator);
    return lesson->count - 1 < LESSON_FIELDS &&
           try_fields(shape, scanner, record, lesson->fields, lesson->count, scratch);
}

void shape_learn(Shape *shape, const Scanner *scanner, const Record *record, const Lesson *lesson,
                 Batch *scratch) {
    if (!learn(shape, scanner, record, lesson, scratch))
        shape->count = 0;
}
