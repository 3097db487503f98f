#include "title.h"

#include "claim.h"
#include "number.h"

/* Returns whether a text starts with a word, and then one of some others. */
static bool starts_with_words(Slice text, const char *first, const char *seconds) {
    return slice_take(&text, first) && cut_span(&text, SPACE | COMMA).length > 0 &&
           slice_is_among(cut_span(&text, LETTERS | DIGITS | UNDERSCORE), seconds);
}

/* Removes the letters, digits and underscores that start a text, and returns whether it has any. */
static bool take_bare_name(Slice *text) {
    const size_t length = text->length;
    while (starts_in(*text, LETTERS | DIGITS | UNDERSCORE) || !is_ascii(slice_at(*text, 0)))
        cut(text, 1);
    return text->length < length;
}

/* "left,right" and "#\tHeight" are bare names, but "easy, by hand" is not. */
static bool has_only_bare_names(Slice text) {
    const bool has_first =
        slice_take(&text, "#") || (starts_with_letter(text) && take_bare_name(&text));
    if (!has_first || !text.length)
        return false;
    while (cut_span(&text, TAB | SEMICOLON | COMMA).length == 1 && take_bare_name(&text))
        if (!text.length)
            return true;
    return false;
}

bool may_be_names(Slice comment, const Format *format) {
    const Slice text = names_in(comment);
    const Slice words = skip_span(text, HASH | BLANKS);
    if (format->pairs)
        return starts_with_words(words, "b", "a") || starts_with_words(words, "y", "x");
    Slice rest = skip_span(text, BLANKS);
    const bool has_label = role_of(take_field(&(Slice){rest.bytes, rest.length})) == ROLE_LABEL ||
                           starts_with_words(text, "game", "piles") ||
                           starts_with_words(text, "pile", "size stones");
    bool has_piles = false;
    bool is_known = !has_any(text, COLON | COMMA | FULL_STOP);
    for (; has_label && is_known && rest.length; cut_span(&rest, BLANKS)) {
        const Role role = role_of(cut_until(&rest, BLANKS));
        has_piles |= role == ROLE_PILES;
        is_known = role != ROLE_OTHER;
    }
    return (has_piles && is_known) || has_only_bare_names(text);
}

void add_title(Titles *titles, const Source *source, const Format *format, Slice line,
               bool may_drop) {
    if (titles->count == MAX_TITLES) {
        check_titles(titles, format, false);
        fail_at(source->place, "more than 100 lines of words stand before the first game; remove "
                               "them, or make them comments with #");
    }
    Slice text = names_in(line);
    while (is_in(slice_last(text), BLANKS | COMMA | SEMICOLON))
        text.length--;
    const bool has_colon = slice_last(text) == ':';
    text.length -= has_colon;
    titles->titles = resize(titles->titles, (titles->count + 1) * sizeof(Title));
    titles->titles[titles->count++] =
        (Title){copy_line(text), source->place, is_comment(line), has_colon, may_drop};
}

void titles_free(Titles *titles) {
    for (size_t i = 0; i < titles->count; i++)
        release_line(titles->titles[i].text);
    release(titles->titles);
}

/* Errors */

static const char *advice_to_drop(const Title *title) {
    return title->may_drop ? "remove it or use --header" : "remove it";
}

FAILS static void refuse_title(const Title *title, const char *cause) {
    fail_at(title->place, "'%s' %s; or if it is only a title, %s", quote(trim(title->text)).text,
            cause, advice_to_drop(title));
}

/* `may_set_off` is whether a colon would let it pass. */
FAILS static void refuse_as_header(const Title *title, const Format *format, bool may_set_off) {
    fail_at(title->place,
            "'%s' may be %s with %s, and these names do not show what to read; %s; or if it is "
            "only %s, %s%s",
            quote(trim(title->text)).text, title->is_comment ? "a comment or a header" : "a header",
            list_names(title->text).text, advise_columns(format).text,
            title->is_comment ? "a comment" : "a title", may_set_off ? "end it with a colon, " : "",
            advice_to_drop(title));
}

FAILS static void refuse_given_columns(const Title *first, const Format *format) {
    const Quote given = quote(slice_of(format->columns.text));
    if (has_only(slice_of(format->columns.text), DIGITS | SEPARATORS | MINUS))
        fail_at(first->place,
                "no header has the names '%s', and --columns takes names, not positions; give the "
                "names from the header, or first add a header",
                given.text);
    fail_at(first->place,
            "no header in the first 100 lines has all the names '%s' that --columns gives; the "
            "file starts with '%s', so correct the names, or add a header",
            given.text, quote(trim(first->text)).text);
}

/* The rules */

void check_titles_above_header(const Titles *titles, const Header *header) {
    const bool has_blanks = !delimiter_of(header->split);
    Cells row = {0};
    for (size_t line = 0; line < titles->count; line++) {
        const Title *title = &titles->titles[line];
        if (has_blanks && title->is_set_off)
            continue;
        split_line(&row, has_blanks ? SPLIT_BLANKS : header->split, title->text);
        for (size_t i = 0; i < row.count; i++)
            if (has_number_form(cell_at(&row, i)))
                refuse_title(title, "may be a row above the header; move it below that");
    }
    release(row.edges);
}

/* A number may hide in a word, as in "Q1:[5]". */
static bool may_be_data(Slice title) {
    const Classes gaps = SEPARATORS | COLON | EQUALS;
    for (cut_span(&title, gaps); title.length; cut_span(&title, gaps)) {
        const Slice word = cut_until(&title, gaps);
        if (starts_as_number(word) || slice_starts(word, "[]") || is_placeholder(word))
            return true;
    }
    return false;
}

static size_t count_fields(Slice text) {
    size_t count = 0;
    while (take_field(&text).length)
        count++;
    return count;
}

/* Returns whether a tab or a delimiter parts two of its words. */
static bool has_cells(Slice title) {
    for (take_field(&title); title.length; take_field(&title))
        if (has_any(cut_span(&title, SEPARATORS), TAB | DELIMITERS) && title.length)
            return true;
    return false;
}

static bool names_second_budget_first(Slice title) {
    for (Slice word = take_word(&title); word.length; word = take_word(&title))
        for (size_t rank = 0; rank < BUDGET_NAMES; rank++)
            if (slice_is(word, budget_names[rank][0]) || slice_is(word, budget_names[rank][1]))
                return slice_is(word, budget_names[rank][1]);
    return false;
}

static void check_title(const Title *title, const Format *format) {
    const Slice text = title->text;
    if (slice_contains(text, "\xE2\x94") || slice_contains(text, "\xE2\x95"))
        fail_at(title->place,
                "'%s' starts a table that is drawn with box characters; save the table as CSV",
                quote(text).text);
    if ((may_be_data(text) || !has_letter(text)) && count_fields(text) <= 1)
        refuse_title(title, number_complaint(text));
    if (may_be_data(text) || !has_letter(text))
        fail_at(title->place,
                "'%s' may be data or code, as it is not only words; if a label or its number "
                "starts each line, remove those%s; if this is a header, %s; or if it is only a "
                "title, %s",
                quote(trim(text)).text, advise_claim(format).text, advise_columns(format).text,
                advice_to_drop(title));
    if (has_cells(text) || (format->pairs && names_second_budget_first(text)) ||
        (format->claims && has_word_among(text, "loser")))
        refuse_as_header(title, format, false);
}

void check_titles(const Titles *titles, const Format *format, bool has_game) {
    if (titles->count == 0)
        return;
    const Title *first = titles->titles;
    if (format->columns.text)
        refuse_given_columns(first, format);
    Slice text = first->text;
    if (!has_game && !may_be_data(text))
        check_is_no_winner(format, first->place, take_field(&text));
    for (size_t i = 0; i < titles->count; i++)
        check_title(&titles->titles[i], format);
}

/* "My piles" is one name, but "Weight Size" and "Game piles" may be two. */
static bool is_sentence(Slice title) {
    const Slice rest = slice_from(title, 1);
    const Slice first = take_field(&(Slice){title.bytes, title.length});
    return starts_in(title, CAPITALS) && !has_any(rest, CAPITALS) && role_of(first) != ROLE_LABEL &&
           !slice_is(first, "game");
}

/* Returns whether a title may name so many cells. Over row numbers, a lone name is indented or in
 * quotes. */
static bool may_name_cells(Slice title, const Format *format, uint64_t cells) {
    const size_t words = count_fields(title);
    if (words == 1 && !starts_in(title, SPACE | QUOTE))
        return false;
    return words == cells || slice_contains(title, "  ") || !(format->pairs || is_sentence(title));
}

void check_titles_above_game(const Titles *titles, const Format *format, uint64_t numbers) {
    const bool is_column = numbers == 1 && has_free_width(format);
    for (size_t i = 0; i < titles->count; i++) {
        const Title *title = &titles->titles[i];
        const Title *last = &titles->titles[titles->count - 1];
        if (numbers > 1 && !title->is_set_off &&
            may_name_cells(title->text, format, numbers + format->claims))
            refuse_as_header(title, format, !format->strict);
        if (title < last && !title->is_set_off && !format->pairs &&
            role_of(last->text) != ROLE_PILES)
            refuse_title(last,
                         "may stand for a missing pile, below the column's name; write its number");
        /* Over a column of piles, the last title is its name. */
        if (format->strict && !(is_column && title == last))
            fail_at(title->place,
                    "'%s' would be skipped as a title, which --strict does not allow; remove it, "
                    "or make it a comment with #",
                    quote(trim(title->text)).text);
    }
}
