/* Fields and their words, padding and quotes. */
#include "scan.h"
#include "syntax.h"

/* The last is Latin-1's. */
bool take_no_break(Slice *text) {
    return slice_take(text, "\u00A0") || slice_take(text, "\u202F") || slice_take(text, "\u2007") ||
           slice_take(text, "\xA0");
}

static bool take_padding(Slice *text) {
    return cut_span(text, BLANKS).length || take_no_break(text);
}

/* Past ASCII the walk goes forwards, or the last byte of "à" would pass for a Latin-1 space. */
__attribute__((noinline)) Slice trim(Slice field) {
    while ((int8_t)slice_at(field, 0) <= ' ' && take_padding(&field))
        continue;
    const char *end = slice_end(field);
    while (end > field.bytes && (int8_t)end[-1] <= ' ')
        end--;
    for (Slice tail = slice_between(end, slice_end(field)); tail.length;)
        if (!take_padding(&tail) && utf8_take(&tail))
            end = tail.bytes;
    return slice_between(field.bytes, end);
}

Slice unquote(Slice field) {
    field = trim(field);
    if (field.length < 2 || field.bytes[0] != '"' || slice_last(field) != '"')
        return field;
    return trim((Slice){field.bytes + 1, field.length - 2});
}

bool is_empty(Slice cell) {
    return !unquote(cell).length;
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

Slice take_word(Slice *name) {
    char c = 0;
    while ((c = slice_at(*name, 0)) && !is_small((char)fold_case(c)) && !is_digit(c) && c != '#')
        cut(name, 1);
    if (c == '#' || is_digit(c))
        return cut_span(name, c == '#' ? "#" : DIGITS);
    size_t length = is_small(c) ? 0 : name->length - skip_span(*name, CAPITALS).length;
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
