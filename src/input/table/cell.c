#include "cell.h"

#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/utf8.h"

/* `after_word` is whether a letter has come since the cell's start, or since its last =. */
static Wording field_wording(Slice field, bool *after_word) {
    const bool is_list = field.length > 1 && is_opener(field.bytes[0]) && is_closer(field.bytes[1]);
    Wording wording = is_list || number_is_placeholder(field) ? WORDING_NAME : WORDING_MARKS;
    for (uint32_t last = ' '; field.length > 0;) {
        const uint32_t code = utf8_take(&field);
        const bool digit = utf8_is_digit(code);
        const bool letter = utf8_is_letter(code);
        if ((digit && !*after_word) || code < '\t')
            return WORDING_DATA;
        const bool starts_number = digit && !utf8_is_digit(last) && !utf8_is_letter(last);
        if (starts_number || (letter && utf8_is_digit(last)) || code < ' ')
            wording = WORDING_NAME;
        wording = letter ? (Wording)least(wording, WORDING_TITLE) : wording;
        *after_word = code != '=' && (*after_word || letter);
        last = code == '_' ? last : code;
    }
    return wording;
}

Wording cell_wording(Slice cell) {
    if (number_is_placeholder(cell)) /* but "#" and "# of moves" are names */
        return cell.length == 1 || slice_starts(cell, "# ") ? WORDING_NAME : WORDING_DATA;
    Wording wording = WORDING_MARKS;
    bool after_word = false;
    for (Slice field; wording != WORDING_DATA && (field = syntax_take_field(&cell)).length > 0;)
        wording = (Wording)least(wording, field_wording(field, &after_word));
    return wording;
}

bool cell_holds_numbers(Slice cell) {
    bool found =
        cell.length >= 2 && is_opener(*cell.bytes) && is_closer(cell.bytes[cell.length - 1]);
    if (found)
        cell = (Slice){cell.bytes + 1, cell.length - 2};
    for (Slice field; (field = syntax_take_field(&cell)).length > 0; found = true)
        if (!number_is_good(field))
            return found && comment_opens(field);
    return found;
}

static bool is_in_name(char c) {
    return is_digit(c) || is_letter(c) || (c & 0x80) != 0;
}

/* Removes the first word of pile_id or pileId, and returns it. It is empty after the last. */
static Slice take_word(Slice *name) {
    while (name->length > 0 && !is_in_name(name->bytes[0]))
        *name = slice_from(*name, 1);
    Slice word = {name->bytes, 0};
    for (char last = 0; word.length < name->length; last = word.bytes[word.length++]) {
        const char c = word.bytes[word.length];
        if (!is_in_name(c) || (is_lower(last) && fold_case(c) != c))
            break;
    }
    *name = slice_from(*name, word.length);
    return word;
}

bool cell_has_word(Slice cell, Slice word) {
    bool found = false;
    for (Slice next; (next = take_word(&cell)).length > 0; found |= slice_equals(next, word))
        if (is_digit(next.bytes[0]))
            return false; /* "a 7" may be part of a game */
    return found;
}

bool cell_is_unnamed(Slice cell) {
    return cell.length == 0 || slice_starts(cell, "Unnamed:");
}

bool cell_is_label(Slice cell) {
    static const char *const labels[] = {"#", "index", "no", "row", "case", "name", NULL};
    if (cell_is_unnamed(cell) || slice_is_among(cell, labels))
        return true;
    Slice last = {"", 0};
    for (Slice word; (word = take_word(&cell)).length > 0;)
        last = word;
    return slice_equals(last, slice_of("id"));
}

bool cell_is_total(Slice cell) {
    static const char *const totals[] = {"Total", "Totals", "Sum", "Grand total", NULL};
    slice_take(&cell, "**"); /* bold, in Markdown */
    while (slice_ends_in(cell, "*:"))
        cell.length--;
    return slice_is_among(cell, totals);
}

bool cell_hints_at_total(Slice cell) {
    static const char *const hints[] = {"total",     "totals",  "subtotal",
                                        "subtotals", "average", NULL};
    for (Slice word; (word = take_word(&cell)).length > 0;)
        if (slice_is_among(word, hints))
            return true;
    return false;
}

Slice cell_stem(Slice name) {
    name.length -= slice_ends_in(name, "]");
    const size_t length = name.length;
    while (name.length > 0 && is_digit(name.bytes[name.length - 1]))
        name.length--;
    return (Slice){name.bytes, name.length < length ? name.length : 0};
}

Slice cell_number(Slice name) {
    name = slice_from(name, cell_stem(name).length);
    while (slice_starts(name, "0"))
        name = slice_from(name, 1);
    return (Slice){name.bytes, slice_digits(name)};
}

static Slice first_letters(Slice name) {
    size_t length = 0;
    while (length < name.length && (is_letter(name.bytes[length]) || name.bytes[length] & 0x80))
        length++;
    return (Slice){name.bytes, length};
}

Relation cell_relation(Slice name, Slice stem) {
    static const char *const small_words[] = {"etc", "etc.", "e.g.", "the",  "of", "for",
                                              "and", "are",  "is",   "with", NULL};
    const Slice own = cell_stem(name);
    if (slice_equals(own, stem))
        return SERIES_MEMBER;
    Slice letters = first_letters(name);
    letters.length -=
        letters.length == first_letters(stem).length + 1 && slice_ends_in(letters, "nNkK");
    if (slice_equals(letters, first_letters(stem)) || slice_starts(name, "..") ||
        slice_starts(name, "\u2026"))
        return SERIES_STRAY;
    const Slice before = {own.bytes, own.length - (size_t)least(stem.length, own.length)};
    if (slice_ends_in(before, " :=[({") && slice_equals(slice_from(own, before.length), stem))
        return SERIES_LEAD;
    return slice_is_among(name, small_words) ? SERIES_PROSE : SERIES_UNRELATED;
}
