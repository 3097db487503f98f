#include "text.h"

bool is_in(char c, const char *set) {
    for (; *set; set++)
        if (c == *set)
            return true;
    return false;
}

int fold_case(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

Slice slice_of(const char *string) {
    return (Slice){string, strlen(string)};
}

Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}

Slice slice_from(Slice text, size_t offset) {
    return (Slice){text.bytes + offset, text.length - offset};
}

const char *slice_end(Slice text) {
    return text.bytes + text.length;
}

char slice_at(Slice text, size_t offset) {
    return (char)(offset < text.length ? text.bytes[offset] : '\0');
}

char slice_last(Slice text) {
    return slice_at(text, text.length - 1);
}

bool slice_has(Slice text, char c) {
    return memchr(text.bytes, c, text.length) != NULL;
}

bool has_any(Slice text, const char *set) {
    cut_until(&text, set);
    return text.length > 0;
}

bool has_only(Slice text, const char *set) {
    return !skip_span(text, set).length;
}

size_t slice_count(Slice text, char c) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.bytes[i] == c;
    return count;
}

bool starts_in(Slice text, const char *set) {
    return is_in(slice_at(text, 0), set);
}

Slice cut(Slice *text, size_t length) {
    const Slice start = {text->bytes, length};
    *text = slice_from(*text, length);
    return start;
}

Slice skip_span(Slice text, const char *set) {
    while (starts_in(text, set))
        cut(&text, 1);
    return text;
}

Slice cut_span(Slice *text, const char *set) {
    return cut(text, text->length - skip_span(*text, set).length);
}

Slice cut_until(Slice *text, const char *set) {
    size_t length = 0;
    while (length < text->length && !is_in(text->bytes[length], set))
        length++;
    return cut(text, length);
}

bool slice_is_same(Slice one, Slice other) {
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

/* The shorter comes first, so that numbers sort by their value. */
int slice_compare(Slice one, Slice other) {
    int order = (one.length > other.length) - (one.length < other.length);
    for (size_t i = 0; order == 0 && i < one.length; i++)
        order = fold_case(one.bytes[i]) - fold_case(other.bytes[i]);
    return order;
}

bool slice_matches(Slice one, Slice other) {
    return slice_compare(one, other) == 0;
}

bool slice_is(Slice text, const char *word) {
    return slice_matches(text, slice_of(word));
}

bool slice_starts(Slice text, const char *start) {
    for (size_t i = 0; start[i]; i++)
        if (fold_case(slice_at(text, i)) != fold_case(start[i]))
            return false;
    return true;
}

bool slice_take(Slice *text, const char *start) {
    return slice_starts(*text, start) && cut(text, strlen(start)).length > 0;
}

bool slice_contains(Slice text, const char *part) {
    while (text.length && !slice_starts(text, part))
        cut(&text, 1);
    return text.length > 0;
}

bool slice_is_among(Slice text, const char *words) {
    for (Slice rest = slice_of(words); rest.length; slice_take(&rest, " "))
        if (slice_matches(text, cut_until(&rest, " ")))
            return true;
    return false;
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
