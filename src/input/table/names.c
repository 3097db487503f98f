#include "names.h"

#include "input/lex/field.h"

#include <stdio.h>

Slice name_in(Slice cell) {
    Slice name = unquote(cell);
    if (slice_starts(name, "Unnamed: "))
        name.length = 0;
    if (slice_last(name) == ',') /* "a, b" that is split at its blank */
        name.length--;
    return name;
}

int compare_names(Slice one, Slice other) {
    for (;; cut(&one, 1), cut(&other, 1)) {
        cut_span(&one, QUOTE);
        cut_span(&other, QUOTE);
        const int order = fold_case(slice_at(one, 0)) - fold_case(slice_at(other, 0));
        if (order != 0 || !one.length)
            return order;
    }
}

bool ends_in_id(Slice name) {
    Slice last = {name.bytes, 0};
    for (Slice word = take_word(&name); word.length; word = take_word(&name))
        last = word;
    return slice_is(last, "id");
}

/* Returns whether a name has some word, and only these. */
static bool has_only_words(Slice name, const char *words) {
    Slice word = take_word(&name);
    if (!word.length)
        return false;
    while (slice_is_among(word, words))
        word = take_word(&name);
    return !word.length;
}

bool is_label(Slice name) {
    return ends_in_id(name) || has_only_words(name, "# index no row case name game test seed");
}

bool is_label_of_games(Slice name) {
    return has_word_among(name, "game case test");
}

bool may_number_piles(Slice name) {
    return has_only_words(name, "pile heap # no number index") && has_word_among(name, "pile heap");
}

bool is_size(Slice name) {
    return has_word_among(name, "stones size");
}

bool is_note(Slice name) {
    return slice_is_among(name, "note notes comment comments description");
}

bool has_pile_word(Slice name) {
    return slice_contains(name, "pile") || slice_contains(name, "stone") ||
           slice_contains(name, "size") || slice_contains(name, "heap");
}

bool is_name_for_piles(Slice name) {
    return has_pile_word(name) || slice_is(name, "game");
}

bool starts_with_id(const Row *names) {
    if (names->count < 2)
        return false;
    const Slice first = name_in(names->cells[0].text);
    const Slice second = name_in(names->cells[1].text);
    /* Other labels are common words, as in "no stones left", and so need more evidence. */
    const bool ends_there =
        names->count == 2 || slice_is_among(name_in(names->cells[2].text), "winner expected");
    return ends_in_id(first) || (is_label(first) && has_pile_word(second) && ends_there);
}

bool is_packed(Slice text, Split split) {
    const char spaced[] = {mark_of(split), ' ', '\0'};
    return mark_of(split) && !slice_contains(text, spaced);
}

NameList list_names(const Row *names) {
    NameList list = {""};
    const size_t room = sizeof list.text - sizeof(Quote) - sizeof ", '' and 16385 more";
    size_t length = 0;
    for (size_t i = 0; i < names->count; i++) {
        if (length > room) {
            (void)sprintf(list.text + length, " and %zu more", names->count - i);
            break;
        }
        length += (size_t)sprintf(list.text + length, "%s'%s'", i > 0 ? ", " : "",
                                  quote(unquote(names->cells[i].text)).text);
    }
    return list;
}
