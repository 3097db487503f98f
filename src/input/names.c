#include "names.h"

#include "field.h"

const char *const budget_names[BUDGET_NAMES][2] = {{"a", "b"}, {"x", "y"}, {"first", "second"}};
const char *const claim_names[CLAIM_NAMES] = {"winner", "expected", "result"};

#define LABEL_WORDS "# index no row case test name seed game"

static Slice last_word(Slice name) {
    Slice last = {name.bytes, 0};
    for (Slice word = take_word(&name); word.length; word = take_word(&name))
        last = word;
    return last;
}

static bool has_only_words(Slice name, const char *words) {
    for (Slice word = take_word(&name); word.length; word = take_word(&name))
        if (!slice_is_among(word, words))
            return false;
    return true;
}

size_t count_words(Slice name) {
    size_t count = 0;
    while (take_word(&name).length)
        count++;
    return count;
}

Role role_of(Slice name) {
    const Slice first = take_word(&(Slice){name.bytes, name.length});
    const Slice last = last_word(name);
    /* pandas calls a column with no name "Unnamed: 0". */
    if (!first.length || slice_is(first, "unnamed"))
        return ROLE_UNNAMED;
    if (slice_is(first, "game") && first.bytes == last.bytes)
        return ROLE_PILES;
    if (slice_is(last, "id") || has_only_words(name, LABEL_WORDS))
        return ROLE_LABEL;
    if (slice_is_among(last, "note notes comment comments description"))
        return ROLE_NOTE;
    for (size_t i = 0; i < CLAIM_NAMES; i++)
        if (has_word_among(name, claim_names[i]))
            return ROLE_CLAIM;
    if (has_word_among(name, "pile piles heap heaps stone stones size sizes"))
        return ROLE_PILES;
    return ROLE_OTHER;
}

bool may_number_piles(Slice name) {
    return has_only_words(name, "game pile heap # no number index");
}

bool differ_only_in(Slice one, Slice other, const char *word) {
    while (one.length || other.length) {
        const Slice mine = take_word(&one);
        const Slice theirs = take_word(&other);
        if (slice_matches(mine, theirs) == slice_is(mine, word))
            return false;
    }
    return true;
}

bool split_at_number(Slice name, Numbered *parts) {
    const Role role = role_of(name);
    parts->before = cut_until(&name, DIGITS);
    parts->number = cut_span(&name, DIGITS);
    parts->after = name;
    const bool has_one_number = parts->number.length > 0 && !has_any(name, DIGITS);
    while (slice_take(&parts->number, "0"))
        continue;
    return has_one_number && role != ROLE_LABEL && role != ROLE_UNNAMED &&
           !has_only_words(parts->before, LABEL_WORDS " id");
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
