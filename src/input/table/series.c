#include "series.h"

#include "cell.h"
#include "input/text/field.h"

/* Returns what precedes the number that ends a name, or nothing if no number ends it. */
static Slice stem_of(Slice name) {
    if (slice_ends_in(name, "]"))
        name.length--;
    Slice stem = name;
    while (stem.length > 0 && is_digit(stem.bytes[stem.length - 1]))
        stem.length--;
    if (stem.length == name.length)
        stem.length = 0;
    return stem;
}

Slice series_find_stem(const Row *names) {
    Slice found = slice_of("");
    Slice previous = slice_of("");
    for (size_t i = 0; i < names->count; i++) {
        const Slice stem = stem_of(row_text(names, i));
        /* A name without a stem may stand within a series, and id1, id2 make none. */
        if (stem.length == 0 || cell_heads_labels(field_trim(stem)))
            continue;
        if (slice_equals(stem, previous)) {
            if (found.length > 0 && !slice_equals(stem, found))
                return slice_of("");
            found = stem;
        }
        previous = stem;
    }
    return found;
}

Slice series_number(Slice name) {
    Slice number = slice_from(name, stem_of(name).length);
    while (slice_starts(number, "0"))
        number = slice_from(number, 1);
    number.length = slice_digits(number);
    return number;
}

static Slice first_letters(Slice name) {
    size_t length = 0;
    while (length < name.length) {
        const unsigned char byte = (unsigned char)name.bytes[length];
        if (byte < 0x80 && !is_letter(byte))
            break;
        length++;
    }
    return (Slice){name.bytes, length};
}

static bool is_stray(Slice name, Slice stem) {
    if (slice_starts(name, "..") || slice_starts(name, "\u2026"))
        return true;
    const Slice wanted = first_letters(stem);
    Slice letters = first_letters(name);
    /* An n or a k may stand for the number, as in pn. */
    if (letters.length == wanted.length + 1 && slice_ends_in(letters, "nNkK"))
        letters.length--;
    return slice_equals(letters, wanted);
}

static bool is_lead(Slice name, Slice stem) {
    const Slice own = stem_of(name);
    if (own.length <= stem.length)
        return false;
    const Slice before = {own.bytes, own.length - stem.length};
    return slice_ends_in(before, " :=[({") && slice_equals(slice_from(own, before.length), stem);
}

Relation series_relation(Slice name, Slice stem) {
    static const char *const small_words[] = {"etc", "etc.", "e.g.", "the",  "of", "for",
                                              "and", "are",  "is",   "with", NULL};
    if (slice_equals(stem_of(name), stem))
        return SERIES_MEMBER;
    if (is_stray(name, stem))
        return SERIES_STRAY;
    if (is_lead(name, stem))
        return SERIES_LEAD;
    return slice_is_among(name, small_words) ? SERIES_PROSE : SERIES_UNRELATED;
}
