#include "field.h"

#include "utf8.h"

bool field_take_no_break(Slice *text) {
    /* These are the usual one, the narrow one, the figure space, and the usual one in Latin-1. */
    return slice_take(text, "\xC2\xA0") || slice_take(text, "\xE2\x80\xAF") ||
           slice_take(text, "\xE2\x80\x87") || slice_take(text, "\xA0");
}

static bool is_visible_ascii(char byte) {
    return byte > ' ' && byte <= '~';
}

Slice field_trim(Slice field) {
    /* Most fields have no padding, and need no decoding. */
    if (field.length > 0 && is_visible_ascii(field.bytes[0]) &&
        is_visible_ascii(field.bytes[field.length - 1]))
        return field;

    /* The walk goes forwards. Backwards, the last byte of "à" would pass for a Latin-1 space. */
    Slice kept = {field.bytes, 0};
    while (field.length > 0) {
        const char *character = field.bytes;
        if (field_take_no_break(&field))
            continue;
        const uint32_t code = utf8_take(&field);
        if (is_blank((int)code))
            continue;
        const char *start = kept.length == 0 ? character : kept.bytes;
        kept = slice_between(start, field.bytes);
    }
    return kept;
}

static bool is_quoted(Slice field) {
    return field.length >= 2 && field.bytes[0] == '"' && field.bytes[field.length - 1] == '"';
}

Slice field_unquote(Slice field) {
    field = field_trim(field);
    if (!is_quoted(field))
        return field;
    return field_trim((Slice){field.bytes + 1, field.length - 2});
}

bool field_spells(Slice field, Slice name) {
    const bool quoted = is_quoted(field_trim(field));
    Slice rest = field_unquote(field);
    for (size_t i = 0; i < name.length; i++) {
        const char letter[] = {name.bytes[i], '\0'};
        /* Between quotes, a quote is doubled: "a""b" spells a"b. */
        const bool is_doubled = quoted && name.bytes[i] == '"';
        if (!slice_take(&rest, is_doubled ? "\"\"" : letter))
            return false;
    }
    return rest.length == 0;
}
