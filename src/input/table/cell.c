#include "cell.h"

#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/utf8.h"

/* What the fields of a cell have shown so far. */
typedef struct {
    bool has_letter;
    bool after_word; /* A letter has come since the cell's start, or since its last =. */
    bool is_data;
    bool is_no_title;
} Clues;

/* `last` is the character before `code` in its field, or a blank. */
static void note_character(Clues *clues, uint32_t last, uint32_t code) {
    if (utf8_is_digit(code)) {
        if (!clues->after_word) /* as in 7, $5 or n=7 */
            clues->is_data = true;
        if (!utf8_is_digit(last) && !utf8_is_letter(last)) /* as in Pile 1 */
            clues->is_no_title = true;
    } else if (utf8_is_letter(code)) {
        clues->has_letter = true;
        clues->after_word = true;
        if (utf8_is_digit(last)) /* as in p1q */
            clues->is_no_title = true;
    } else if (code == '=') {
        clues->after_word = false;
    } else if (code < '\t') { /* No text has these control bytes. */
        clues->is_data = true;
    } else if (code < ' ') {
        clues->is_no_title = true;
    }
}

static void note_field(Clues *clues, Slice field) {
    const bool is_empty_list =
        field.length > 1 && is_opener(field.bytes[0]) && is_closer(field.bytes[1]);
    if (is_empty_list || number_is_placeholder(field))
        clues->is_no_title = true;
    uint32_t last = ' ';
    while (field.length > 0 && !clues->is_data) {
        const uint32_t code = utf8_take(&field);
        note_character(clues, last, code);
        if (code != '_') /* The 2 of pile_2 ends a word, as that of pile2 does. */
            last = code;
    }
}

static Clues find_clues(Slice cell) {
    Clues clues = {0};
    while (cell.length > 0 && !clues.is_data)
        note_field(&clues, syntax_take_field(&cell));
    return clues;
}

Wording cell_wording(Slice cell) {
    if (slice_equals(cell, slice_of("#")) || slice_starts(cell, "# ")) /* as in "# of moves" */
        return WORDING_NAME;
    if (number_is_placeholder(cell))
        return WORDING_DATA;
    const Clues clues = find_clues(cell);
    if (clues.is_data)
        return WORDING_DATA;
    if (clues.is_no_title)
        return WORDING_NAME;
    return clues.has_letter ? WORDING_TITLE : WORDING_MARKS;
}

bool cell_shows_data(Slice cell) {
    return find_clues(cell).is_data;
}

bool cell_holds_numbers(Slice cell) {
    const bool is_list =
        cell.length >= 2 && is_opener(cell.bytes[0]) && is_closer(cell.bytes[cell.length - 1]);
    if (is_list)
        cell = (Slice){cell.bytes + 1, cell.length - 2};
    bool has_numbers = is_list; /* [] is a game too. */
    Slice field = syntax_take_field(&cell);
    while (number_is_good(field)) {
        has_numbers = true;
        field = syntax_take_field(&cell);
    }
    return has_numbers && (field.length == 0 || comment_opens(field));
}

static bool is_in_name(char c) {
    const bool is_ascii = (unsigned char)c < 0x80;
    return is_digit(c) || is_letter(c) || !is_ascii;
}

/* Removes the first word of pile_id or pileId, and returns it. It is empty after the last. */
static Slice take_word(Slice *name) {
    while (name->length > 0 && !is_in_name(name->bytes[0]))
        *name = slice_from(*name, 1);
    size_t length = 0;
    while (length < name->length && is_in_name(name->bytes[length])) {
        if (length > 0 && is_lower(name->bytes[length - 1]) && is_upper(name->bytes[length]))
            break;
        length++;
    }
    const Slice word = {name->bytes, length};
    *name = slice_from(*name, length);
    return word;
}

bool cell_has_word(Slice cell, Slice word) {
    bool found = false;
    for (Slice next = take_word(&cell); next.length > 0; next = take_word(&cell)) {
        if (is_digit(next.bytes[0])) /* "a 7" may be part of a game. */
            return false;
        if (slice_equals(next, word))
            found = true;
    }
    return found;
}

bool cell_is_unnamed(Slice name) {
    return name.length == 0 || slice_starts(name, "Unnamed:");
}

static Slice last_word(Slice name) {
    Slice last = slice_of("");
    for (Slice word = take_word(&name); word.length > 0; word = take_word(&name))
        last = word;
    return last;
}

/* The man page lists these names, under Headers. Numbered, they make no series: id1, id2. */
bool cell_heads_labels(Slice name) {
    static const char *const names[] = {"#", "index", "no", "row", "case", "name", NULL};
    return cell_is_unnamed(name) || slice_is_among(name, names) ||
           slice_equals(last_word(name), slice_of("id"));
}

bool cell_is_total(Slice label) {
    static const char *const totals[] = {"Total", "Totals", "Sum", "Grand total", NULL};
    /* Markdown may make it bold: **Total:** */
    slice_take(&label, "**");
    while (slice_ends_in(label, "*:"))
        label.length--;
    return slice_is_among(label, totals);
}

bool cell_hints_at_total(Slice label) {
    static const char *const hints[] = {"total",     "totals",  "subtotal",
                                        "subtotals", "average", NULL};
    for (Slice word = take_word(&label); word.length > 0; word = take_word(&label))
        if (slice_is_among(word, hints))
            return true;
    return false;
}
