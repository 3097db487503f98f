#include "slice.h"

#include "utf8.h"

#include <strings.h>

int slice_compare(Slice first, Slice second) {
    if (first.length != second.length)
        return first.length < second.length ? -1 : 1;
    return strncasecmp(first.bytes, second.bytes, first.length);
}

size_t slice_count(Slice text, char c) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == c;
    return count;
}

bool slice_is_among(Slice text, const char *const *words) {
    while (*words && !slice_equals(text, slice_of(*words)))
        words++;
    return *words != NULL;
}

bool slice_take_no_break(Slice *text) {
    /* The ordinary one, the narrow one, the figure space, and the first again in Latin-1. */
    return slice_take(text, "\xC2\xA0") || slice_take(text, "\xE2\x80\xAF") ||
           slice_take(text, "\xE2\x80\x87") || slice_take(text, "\xA0");
}

Slice slice_trim(Slice text) {
    /* As signed bytes, all that may be padding is at most a blank. */
    if (text.length > 0 && (int8_t)text.bytes[0] > ' ' && (int8_t)text.bytes[text.length - 1] > ' ')
        return text;
    /* Forwards, since only then is a Latin-1 no-break space told from the end of a character. */
    Slice kept = {text.bytes, 0};
    while (text.length > 0) {
        const char *start = text.bytes;
        if (slice_take_no_break(&text) || is_blank((int)utf8_take(&text)))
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
    field = slice_trim(field);
    return is_quoted(field) ? slice_trim((Slice){field.bytes + 1, field.length - 2}) : field;
}

bool slice_spells(Slice field, Slice name) {
    const Slice text = slice_unquote(field);
    size_t at = 0;
    for (; name.length > 0; name = slice_from(name, 1), at++) {
        if (*name.bytes == '"' && is_quoted(slice_trim(field)) &&
            !slice_starts(slice_from(text, at++), "\"\""))
            return false;
        if (at >= text.length || fold_case(text.bytes[at]) != fold_case(*name.bytes))
            return false;
    }
    return at == text.length;
}
