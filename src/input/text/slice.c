#include "slice.h"

#include <strings.h>

bool slice_contains(Slice text, const char *part) {
    for (size_t i = 0; i < text.length; i++)
        if (slice_starts(slice_from(text, i), part))
            return true;
    return false;
}

size_t slice_count(Slice text, char c) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] == c)
            count++;
    return count;
}

size_t slice_digits(Slice text) {
    size_t count = 0;
    while (count < text.length && is_digit(text.bytes[count]))
        count++;
    return count;
}

bool slice_take(Slice *text, const char *prefix) {
    size_t length = 0;
    for (; prefix[length] != '\0'; length++)
        if (length == text->length || fold_case(text->bytes[length]) != fold_case(prefix[length]))
            return false;
    *text = slice_from(*text, length);
    return true;
}

bool slice_ends_in(Slice text, const char *bytes) {
    return text.length > 0 && strchr(bytes, text.bytes[text.length - 1]) != NULL;
}

int slice_compare(Slice first, Slice second) {
    if (first.length != second.length)
        return first.length < second.length ? -1 : 1;
    return strncasecmp(first.bytes, second.bytes, first.length);
}

bool slice_is_among(Slice text, const char *const *words) {
    for (; *words != NULL; words++)
        if (slice_equals(text, slice_of(*words)))
            return true;
    return false;
}
