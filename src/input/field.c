/* Fields and their words, padding and quotes. */
#include "scan.h"
#include "syntax.h"

/* The last is Latin-1's. */
bool take_no_break(Slice *text) {
    return slice_take(text, "\u00A0") || slice_take(text, "\u202F") || slice_take(text, "\u2007") ||
           slice_take(text, "\xA0");
}

/* The walk goes forwards. Backwards, the last byte of "à" would pass for a Latin-1 space. */
__attribute__((noinline)) Slice trim(Slice field) {
    Slice kept = {field.bytes, 0};
    while (field.length) {
        const char *start = kept.length > 0 ? kept.bytes : field.bytes;
        if ((int8_t)field.bytes[0] > ' ' && (int8_t)slice_last(field) > ' ') /* visible ASCII */
            return slice_between(start, slice_end(field));
        if (cut_span(&field, BLANKS).length > 0 || take_no_break(&field))
            continue;
        utf8_take(&field);
        kept = slice_between(start, field.bytes);
    }
    return kept;
}

Slice unquote(Slice field) {
    field = trim(field);
    if (field.length < 2 || field.bytes[0] != '"' || slice_last(field) != '"')
        return field;
    return trim((Slice){field.bytes + 1, field.length - 2});
}

bool is_empty(Slice cell) {
    return unquote(cell).length == 0;
}

bool spells(Slice field, Slice name) {
    const Slice text = unquote(field);
    size_t offset = 0;
    for (size_t i = 0; i < name.length; i++) {
        if (fold_case(slice_at(text, offset++)) != fold_case(name.bytes[i]))
            return false;
        if (name.bytes[i] == '"' && text.bytes != trim(field).bytes)
            offset++; /* Between quotes, a quote is doubled. */
    }
    return offset == text.length;
}

bool find_player(const Format *format, Slice field, stonegame_player *player) {
    *player = spells(field, format->names[1]);
    return spells(field, format->names[*player]);
}

bool is_player(const Format *format, Slice field) {
    return find_player(format, field, &(stonegame_player){0});
}

Slice take_field(Slice *text) {
    cut_span(text, SEPARATORS LINE_ENDS);
    return cut_until(text, SEPARATORS LINE_ENDS);
}

/* Outside ASCII, every byte is a small letter. */
static bool is_small(char c) {
    return (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80;
}

Slice take_word(Slice *name) {
    while (name->length && !is_small(name->bytes[0]) && !starts_in(*name, "#" DIGITS CAPITALS))
        cut(name, 1);
    if (starts_in(*name, "#" DIGITS))
        return cut_span(name, name->bytes[0] == '#' ? "#" : DIGITS);
    size_t length = name->length - skip_span(*name, CAPITALS).length;
    if (length > 1) /* In "AStones", the last capital starts the next word. */
        return cut(name, length - is_small(slice_at(*name, length)));
    while (is_small(slice_at(*name, length)))
        length++;
    return cut(name, length);
}

bool has_word_among(Slice name, const char *words) {
    while (name.length)
        if (slice_is_among(take_word(&name), words))
            return true;
    return false;
}

uint64_t fingerprint(Slice text) {
    uint64_t sum = 0;
    while (text.length) {
        const Slice part = cut(&text, (size_t)least(text.length, VECTOR));
        const Lanes64 words = (Lanes64)vector_before(slice_end(part), part.length);
        sum = ((sum ^ sum >> 29) * 3 + words[0]) * UINT64_C(0x9E3779B97F4A7C15) + words[1];
    }
    return sum;
}
