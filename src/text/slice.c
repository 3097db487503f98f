#include "slice.h"

size_t slice_count(Slice text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == byte;
    return count;
}

bool slice_is_same(Slice one, Slice other) {
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

int slice_compare(Slice one, Slice other) {
    if (one.length != other.length)
        return one.length < other.length ? -1 : 1;
    for (size_t i = 0; i < one.length; i++)
        if (fold_case(one.bytes[i]) != fold_case(other.bytes[i]))
            return fold_case(one.bytes[i]) - fold_case(other.bytes[i]);
    return 0;
}

bool slice_is(Slice text, const char *word) {
    return slice_matches(text, slice_of(word));
}

bool slice_is_among(Slice text, const char *words) {
    for (Slice rest = slice_of(words); rest.length; cut_span(&rest, SPACE))
        if (slice_matches(text, cut_until(&rest, SPACE)))
            return true;
    return false;
}

bool slice_contains(Slice text, const char *part) {
    while (text.length && !slice_starts(text, part))
        cut(&text, 1);
    return text.length > 0;
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
