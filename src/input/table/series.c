#include "series.h"

#include "cell.h"

/* It is empty if the name has no number. */
static Slice stem_of(Slice name) {
    name = slice_unquote(name);
    name.length -= slice_ends(name, "]");
    const size_t length = name.length;
    while (name.length > 0 && is_digit(name.bytes[name.length - 1]))
        name.length--;
    return (Slice){name.bytes, name.length < length ? name.length : 0};
}

Slice series_number(Slice name) {
    name = slice_from(slice_unquote(name), stem_of(name).length);
    while (slice_starts(name, "0"))
        name = slice_from(name, 1);
    return (Slice){name.bytes, slice_digits(name)};
}

Slice series_find(const Row *names) {
    Slice series = {"", 0};
    Slice last = series;
    for (size_t i = 0; i < names->count; i++) {
        const Slice stem = stem_of(row_cell(names, i));
        if (cell_is_label(stem))
            continue;
        if (slice_equals(stem, last) && series.length > 0 && !slice_equals(stem, series))
            return (Slice){"", 0};
        series = slice_equals(stem, last) ? stem : series;
        last = stem;
    }
    return series;
}

static Slice first_letters(Slice name) {
    size_t length = 0;
    while (length < name.length && (is_letter(name.bytes[length]) || name.bytes[length] & 0x80))
        length++;
    return (Slice){name.bytes, length};
}

Relation series_relation(Slice name, Slice stem) {
    name = slice_unquote(name);
    const Slice own = stem_of(name);
    if (slice_equals(own, stem))
        return SERIES_MEMBER;
    Slice letters = first_letters(name);
    letters.length -=
        letters.length == first_letters(stem).length + 1 && slice_ends(letters, "nNkK");
    if (slice_equals(letters, first_letters(stem)) || slice_starts(name, "..") ||
        slice_starts(name, "\u2026"))
        return SERIES_STRAY;
    const Slice before = {own.bytes, own.length - (size_t)least(stem.length, own.length)};
    const bool ends_in_member =
        slice_ends(before, " :=[({") && slice_equals(slice_from(own, before.length), stem);
    return ends_in_member || slice_ends(name, ":=") || cell_has_word(name, slice_of("etc"))
               ? SERIES_PROSE
               : SERIES_UNRELATED;
}
