#include "slice.h"

#include "utf8.h"

#include <strings.h>

bool slice_take(Slice *text, const char *prefix) {
    const size_t length = strlen(prefix);
    if (length > text->length || strncasecmp(text->bytes, prefix, length) != 0)
        return false;
    *text = slice_from(*text, length);
    return true;
}

bool slice_take_no_break(Slice *text) {
    /* The ordinary one, the narrow one, the figure space, and the first again in Latin-1. */
    return slice_take(text, "\xC2\xA0") || slice_take(text, "\xE2\x80\xAF") ||
           slice_take(text, "\xE2\x80\x87") || slice_take(text, "\xA0");
}

static Slice trim(Slice text) {
    Slice kept = {text.bytes, 0};
    while (text.length > 0) {
        const char *start = text.bytes;
        if ((unsigned char)*start >= 0x80 && slice_take_no_break(&text))
            continue;
        if (is_blank((int)utf8_take(&text)))
            continue;
        if (kept.length == 0)
            kept.bytes = start;
        kept.length = (size_t)(text.bytes - kept.bytes);
    }
    return kept;
}

static bool is_quoted(Slice field) {
    return field.length >= 2 && field.bytes[0] == '"' && field.bytes[field.length - 1] == '"';
}

Slice slice_unquote(Slice field) {
    field = trim(field);
    return is_quoted(field) ? trim((Slice){field.bytes + 1, field.length - 2}) : field;
}

bool slice_spells(Slice field, Slice name) {
    const bool quoted = is_quoted(trim(field));
    Slice rest = slice_unquote(field);
    for (name = trim(name); name.length > 0; name = slice_from(name, 1)) {
        const char letter[] = {name.bytes[0], '\0'};
        if (!slice_take(&rest, quoted && letter[0] == '"' ? "\"\"" : letter))
            return false;
    }
    return rest.length == 0;
}
