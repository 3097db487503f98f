#include "field.h"

#include "text/unicode.h"

bool take_no_break(Slice *text) {
    if (is_ascii(slice_at(*text, 0)))
        return false;
    return slice_take(text, "\u00A0") || slice_take(text, "\u202F") || slice_take(text, "\u2007") ||
           slice_take(text, "\xA0"); /* Latin-1's */
}

static bool take_padding(Slice *text) {
    return cut_span(text, BLANKS).length > 0 || take_no_break(text);
}

OUT_OF_LINE Slice trim_padding(Slice field) {
    while (take_padding(&field))
        continue;
    const char *end = slice_end(field);
    while (end > field.bytes && (is_in(end[-1], BLANKS) || !is_ascii(end[-1])))
        end--;
    /* Outside ASCII the walk goes forwards, or the last byte of "à" would pass for Latin-1's
     * no-break space. */
    for (Slice tail = slice_between(end, slice_end(field)); tail.length;) {
        if (!take_padding(&tail)) {
            utf8_take(&tail);
            end = tail.bytes;
        }
    }
    return slice_between(field.bytes, end);
}

Slice unquote(Slice field) {
    field = trim(field);
    if (field.length < 2 || field.bytes[0] != '"' || slice_last(field) != '"')
        return field;
    return trim((Slice){field.bytes + 1, field.length - 2});
}

Slice take_field(Slice *text) {
    cut_span(text, SEPARATORS | LINE_ENDS);
    return cut_until(text, SEPARATORS | LINE_ENDS);
}

/* In a name, every byte outside ASCII counts as a small letter. */
static bool is_small(char byte) {
    return is_in(byte, SMALL_LETTERS) || !is_ascii(byte);
}

Slice take_word(Slice *name) {
    while (name->length && is_ascii(*name->bytes) && !starts_in(*name, LETTERS | DIGITS | HASH))
        cut(name, 1);
    if (starts_in(*name, DIGITS | HASH))
        return cut_span(name, class_of(*name->bytes));
    size_t length = name->length - skip_span(*name, CAPITALS).length;
    if (length > 1) /* In "AStones", the last capital starts the next word. */
        return cut(name, is_small(slice_at(*name, length)) ? length - 1 : length);
    while (is_small(slice_at(*name, length)))
        length++;
    return cut(name, length);
}

bool has_letter(Slice text) {
    while (text.length)
        if (unicode_is_letter(utf8_take(&text)))
            return true;
    return false;
}

bool starts_with_letter(Slice text) {
    return starts_in(text, LETTERS) ||
           (!is_ascii(slice_at(text, 0)) && unicode_is_letter(utf8_take(&text)));
}

bool has_word_among(Slice name, const char *words) {
    while (name.length)
        if (slice_is_among(take_word(&name), words))
            return true;
    return false;
}
