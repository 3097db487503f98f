#include "columns.h"

#include "number.h"

#include <stdlib.h>

typedef bool Test(Slice name, Slice wanted);

static bool is_in_word(char c) {
    return is_digit(c) || is_letter(c) || (c & 0x80) != 0;
}

/* Removes the first word of pile_id or pileId, and returns it. It is empty after the last. */
static Slice take_word(Slice *name) {
    while (name->length > 0 && !is_in_word(name->bytes[0]))
        *name = slice_from(*name, 1);
    Slice word = {name->bytes, 0};
    for (char last = 0; word.length < name->length; last = word.bytes[word.length++]) {
        const char c = word.bytes[word.length];
        if (!is_in_word(c) || (is_lower(last) && fold_case(c) != c))
            break;
    }
    *name = slice_from(*name, word.length);
    return word;
}

/* A name with a number in it may be a game, as "a 7" is. */
static bool has_word(Slice name, Slice wanted) {
    bool found = false;
    for (Slice word; (word = take_word(&name)).length > 0; found |= slice_equals(word, wanted))
        if (is_digit(word.bytes[0]))
            return false;
    return found;
}

static bool is_label(Slice name) {
    static const char *const labels[] = {"", "#", "index", "no", "row", "case", "name", NULL};
    name = slice_unquote(name);
    if (slice_is_among(name, labels) || slice_take(&name, "Unnamed:")) /* as pandas calls it */
        return true;
    Slice last = {"", 0};
    for (Slice word; (word = take_word(&name)).length > 0;)
        last = word;
    return slice_equals(last, slice_of("id"));
}

static bool holds_label(Slice name, Slice unused) {
    (void)unused;
    return is_label(name);
}

static bool holds_data(Slice name, Slice unused) {
    return !holds_label(name, unused);
}

/* What stands before the number of p1, Pile 2 or p[3]. It is empty if there is no number. */
static Slice stem_of(Slice name) {
    name = slice_unquote(name);
    name.length -= name.length > 0 && name.bytes[name.length - 1] == ']';
    const size_t length = name.length;
    while (name.length > 0 && is_digit(name.bytes[name.length - 1]))
        name.length--;
    return (Slice){name.bytes, name.length < length ? name.length : 0};
}

static bool has_stem(Slice name, Slice wanted) {
    return slice_equals(stem_of(name), wanted);
}

static int compare_numbers(const void *first, const void *second) {
    const Column *const pair[] = {first, second};
    uint64_t numbers[2];
    for (size_t i = 0; i < 2; i++) {
        const Slice stem = stem_of(pair[i]->name);
        const Slice rest = slice_from(slice_unquote(pair[i]->name), stem.length);
        number_read((Slice){rest.bytes, slice_digits(rest)}, &numbers[i]);
    }
    return (numbers[0] == numbers[1] ? pair[0]->index < pair[1]->index : numbers[0] < numbers[1])
               ? -1
               : 1;
}

/* Adds each column, other than the claim's, whose name passes. Returns how many did. */
static size_t pick(Columns *columns, Test *test, Slice wanted) {
    const size_t before = columns->count;
    Row row = columns->names;
    for (size_t index = 0; !row.done && columns->count <= MOST_COLUMNS; index++) {
        const Cell cell = row_next(&row);
        const Slice name = text_slice(row.text, cell.from, cell.to);
        if (index != columns->claim && test(name, wanted))
            columns->list[columns->count++] = (Column){name, .index = index};
    }
    return columns->count - before;
}

static bool pick_named(Columns *columns, Slice name) {
    const size_t count = pick(columns, slice_spells, name);
    if (count > 1) {
        columns->twin = columns->list[columns->count - 1].name;
        columns->count -= count - 1;
    }
    return count > 0;
}

static Choice pick_given(Columns *columns, const char *names) {
    for (;; names += strcspn(names, ",") + 1) {
        if (!pick_named(columns, (Slice){names, strcspn(names, ",")}))
            return CHOICE_NONE;
        if (!strchr(names, ','))
            return CHOICE_GIVEN;
    }
}

static Choice pick_budget(Columns *columns, const char *letter, Choice whole) {
    if (pick_named(columns, slice_of(letter)))
        return whole;
    return pick(columns, has_word, slice_of(letter)) == 1 ? CHOICE_INFERRED : CHOICE_NONE;
}

static Choice pick_budgets(Columns *columns, const char *first, const char *second, Choice whole) {
    columns->count = 0;
    const Choice one = pick_budget(columns, first, whole);
    const Choice both = (Choice)least(one, pick_budget(columns, second, whole));
    return both != CHOICE_NONE && columns->list[0].index != columns->list[1].index ? both
                                                                                   : CHOICE_NONE;
}

static Slice letters_of(Slice name) {
    size_t length = 0;
    while (length < name.length && is_in_word(name.bytes[length]) && !is_digit(name.bytes[length]))
        length++;
    return (Slice){name.bytes, length};
}

/* Whether the name may go on with the series of this stem, as "...", pn and p_3 do that of p. */
static bool is_stray(Slice name, Slice stem) {
    name = slice_unquote(name);
    Slice letters = letters_of(name);
    stem = letters_of(stem);
    letters.length -=
        letters.length == stem.length + 1 && strchr("nNkK", letters.bytes[stem.length]);
    return slice_equals(letters, stem) || slice_take(&name, "..") ||
           slice_take(&name, "\xE2\x80\xA6");
}

/* Of two series, nothing says which has the piles. */
static bool pick_series(Columns *columns) {
    Slice series = {"", 0};
    Slice last = series;
    for (Row row = columns->names; !row.done;) {
        const Slice stem = stem_of(row_next_text(&row));
        if (is_label(stem))
            continue;
        if (slice_equals(stem, last) && series.length > 0 && !slice_equals(stem, series))
            return false;
        series = slice_equals(stem, last) ? stem : series;
        last = stem;
    }
    if (series.length == 0)
        return false;
    const size_t related = pick(columns, is_stray, series);
    columns->count = 0;
    const size_t count = pick(columns, has_stem, series);
    columns->count = related > count ? 0 : count;
    qsort(columns->list, columns->count, sizeof(Column), compare_numbers);
    return columns->count > 0;
}

static Choice pick_piles(Columns *columns, bool claims) {
    const bool blanks = columns->names.split.separator == ' ';
    if (pick_series(columns)) /* with words among it, it may be prose: "from hw1 to hw2" */
        return blanks && columns->list[1].index != columns->list[0].index + 1 ? CHOICE_INFERRED
                                                                              : CHOICE_NAMED;
    if (blanks)
        return CHOICE_NONE; /* any title is words between blanks */
    if (pick_named(columns, slice_of("piles")))
        return CHOICE_NAMED;
    if (pick(columns, holds_data, (Slice){0}) == 1)
        return CHOICE_INFERRED;
    if (claims && columns->count == 0)
        pick(columns, holds_label, (Slice){0});
    return claims && columns->count > 0 ? CHOICE_GUESSED : CHOICE_NONE;
}

static Column find_claim(Columns *columns, size_t last) {
    if (pick_named(columns, slice_of("winner")) || pick_named(columns, slice_of("expected")))
        return columns->list[--columns->count];
    Column claim = {{"", 0}, .index = last};
    for (Row row = columns->names; !row.done && last != SIZE_MAX; last--)
        claim.name = row_next_text(&row);
    return claim;
}

static Choice pick_roles(Columns *columns, const Format *format, size_t last) {
    const Column claim = format->claims ? find_claim(columns, last) : (Column){.index = SIZE_MAX};
    columns->claim = format->pairs ? SIZE_MAX : claim.index;
    Choice choice = format->pairs ? pick_budgets(columns, "a", "b", CHOICE_GIVEN)
                                  : pick_piles(columns, format->claims);
    if (format->pairs && choice == CHOICE_NONE)
        choice = pick_budgets(columns, "x", "y", CHOICE_NAMED);
    if (choice == CHOICE_NONE || !format->claims || columns->count > MOST_COLUMNS)
        return choice;
    if (format->pairs &&
        (claim.index == columns->list[0].index || claim.index == columns->list[1].index))
        return choice;
    columns->list[columns->count++] = claim;
    /* What ends in a player's name is a game whose numbers are missing. */
    return choice == CHOICE_GIVEN || format_player(format, claim.name) == NO_PLAYER ? choice
                                                                                    : CHOICE_NONE;
}

Choice columns_choose(Columns *columns, const Format *format, Row names, size_t last) {
    columns->names = names;
    columns->claim = SIZE_MAX;
    columns->count = columns->twin.length = 0;
    const Choice choice =
        format->columns ? pick_given(columns, format->columns) : pick_roles(columns, format, last);
    return columns->count <= MOST_COLUMNS ? choice : CHOICE_NONE;
}
