#include "titles.h"

#include "input/game/layout.h"
#include "input/lex/claim.h"
#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "input/table/columns.h"
#include "input/table/names.h"
#include "output/error.h"
#include "readings.h"

enum { KEPT_LENGTH = 4096 }; /* of a title, so that a hundred long ones take little memory */

/* In a word, digits may only come at the end, as in run_7. This sets `has_letter` for a letter. */
static bool is_word(Slice field, bool *has_letter) {
    for (uint32_t last = ' '; field.length;) {
        const uint32_t code = utf8_take(&field);
        const bool is_letter = unicode_is_letter(code);
        const bool after_digit = unicode_is_digit(last);
        const bool starts_number =
            unicode_is_digit(code) && !after_digit && !unicode_is_letter(last);
        if (code < ' ' || starts_number || (after_digit && is_letter))
            return false;
        *has_letter |= is_letter;
        if (code != '_')
            last = code;
    }
    return true;
}

/* Returns whether a line has a number, a placeholder or an empty list, or has no letter. */
static bool may_be_data(Slice title) {
    bool has_letter = false;
    for (Slice field = take_field(&title); field.length; field = take_field(&title))
        if (is_placeholder(field) || slice_starts(field, "[]") || !is_word(field, &has_letter))
            return true;
    return !has_letter;
}

void keep_title(Titles *titles, Slice text, Place place) {
    const Slice kept = slice_head(text, KEPT_LENGTH);
    const char *copy = memcpy(resize(NULL, kept.length + 1), kept.bytes, kept.length);
    titles->titles[titles->count++] = (Title){place, {copy, kept.length}, may_be_data(text)};
}

void titles_free(Titles *titles) {
    for (size_t i = 0; i < titles->count; i++)
        release((char *)titles->titles[i].text.bytes);
}

/* Returns the end of a message: how to be rid of a title. */
static const char *advice_to_drop(const Format *format, const Title *title) {
    if (title->place.line == 1 && !format->columns.text)
        return "if it is only a title, remove it or use --header";
    return "if it is only a title, remove it";
}

_Noreturn static void refuse_title(const Format *format, const Title *title, const char *cause) {
    fail_at(title->place, "'%s' %s; or %s", quote(trim(title->text)).text, cause,
            advice_to_drop(format, title));
}

_Noreturn static void refuse_as_header(const Format *format, const Title *title, const Row *names) {
    fail_at(title->place,
            "'%s' may be a header with %s, and these names do not show what to read; %s; or %s",
            quote(trim(title->text)).text, list_names(names).text, advise_columns(format).text,
            advice_to_drop(format, title));
}

static bool is_whole_row(const Format *format, const Header *header, const Row *row) {
    if (format->claims)
        return is_player(format, cell_at(row, header->claim).text);
    return !format->pairs ||
           cell_at(row, header->chosen[header->chosen_count - 1]).kind != TOKEN_EMPTY;
}

/* Under "stones,id", the units "no,pcs" pass for a header, whose only evidence is its label. */
static void check_header_is_no_units(const Title *above, const Format *format, const Header *header,
                                     Place place, Row *row) {
    const Slice name = header->columns[header->chosen[0]].name;
    if (format->columns.text || header->chosen_count > 1 || is_name_for_piles(name) ||
        above->place.line + 1 != place.line)
        return;
    row_split(row, header->reading.split, above->text);
    if (row->count > 1 && row->filled == header->names.count &&
        may_name_columns(format, above->text))
        refuse_row_of_words(place, header->line, above->text);
}

void check_titles_above_header(const Titles *titles, const Format *format, const Header *header,
                               Place place) {
    Row row = {0};
    if (titles->count > 0)
        check_header_is_no_units(&titles->titles[titles->count - 1], format, header, place, &row);
    for (size_t i = 0; i < titles->count; i++) {
        const Title *title = &titles->titles[i];
        /* A # may be in a cell, or start a comment after the cells. */
        const Slice texts[] = {title->text, before_comment(title->text)};
        for (size_t j = 0; j < sizeof texts / sizeof *texts; j++) {
            split_under(header, &row, texts[j]);
            if (is_whole_row(format, header, &row) && row_fits(header, &row))
                refuse_title(format, title, "may be a row above the header; move it below that");
        }
    }
    row_free(&row);
}

/* "My piles" is one name, but "Weight Size" and "Game piles" may be two. */
static bool is_sentence(Slice title) {
    return starts_in(title, CAPITALS) && !has_any(slice_from(title, 1), CAPITALS) &&
           !is_label(take_field(&title));
}

/* Returns whether the blanks in a title only part its words. */
static bool reads_as_phrase(const Format *format, Slice title) {
    return is_sentence(title) || (has_free_width(format) && slice_last(trim(title)) == ':');
}

/* Returns whether a title may name the cells of a row that has so many, by one split. */
static bool may_name_cells(Slice title, const Row *names, Split split, size_t cells) {
    if (cells < 2)
        return false;
    /* Over row numbers, a lone name is indented or in quotes. */
    const bool may_lack_index = names->count > 1 || starts_in(title, SPACE | QUOTE);
    const bool is_cut_short = title.length == KEPT_LENGTH && cells > names->count;
    return names->count == cells || (names->count + 1 == cells && may_lack_index) ||
           (names->count > 1 && (mark_of(split) || is_cut_short)) || starts_with_id(names);
}

/* Returns whether a title may be the row's header, and leaves its names in `names` if so. */
static bool may_head(const Format *format, Slice title, FirstRow *row, Row *names) {
    const Split end = reads_as_phrase(format, title) ? SPLIT_BLANK : SPLIT_ANY;
    for (Split split = 0; split < end; split++) {
        row_split(names, split, title);
        if (may_name_cells(title, names, split, first_row_cells(row, split)->count))
            return !is_numeric(&names->cells[names->count - 1]);
    }
    return false;
}

static bool has_number(Slice line) {
    for (Slice field = take_field(&line); field.length; field = take_field(&line))
        if (starts_as_number(field))
            return true;
    return false;
}

static void check_lone_field(const Format *format, const Title *title, Slice field) {
    if (format->claims && is_player(format, field))
        refuse_lone_claim(title->place, field);
    if (title->may_be_data && number_complaint(field))
        refuse_title(format, title, number_complaint(field));
}

/* Returns a title without the comment that may end it. */
static Title without_comment(const Title *title) {
    const Slice text = before_comment_on_top(title->text);
    return (Title){title->place, text, may_be_data(text)};
}

/* `next` is the title below, or NULL. `row` is the first line below that may be data. */
static void check_title(const Format *format, const Title *title, const Title *next,
                        FirstRow *row) {
    Slice rest = title->text;
    const Slice field = take_field(&rest);
    const bool is_lone = has_only(rest, SEPARATORS);
    if (is_lone)
        check_lone_field(format, title, field);
    Row names = {0};
    if (may_head(format, title->text, row, &names)) {
        if (next && !has_number(next->text) && may_name_columns(format, title->text))
            refuse_row_of_words(next->place, next->text, title->text);
        refuse_as_header(format, title, &names);
    }
    if (title->may_be_data)
        refuse_title(format, title,
                     "may be data or code, as it is not only words; write only a game's numbers, "
                     "or put a header above it that names each column");
    /* R prints "piles winner" over "1 3 1 B", whose 1 is the row's number. */
    if (has_free_width(format) && !is_lone && !reads_as_phrase(format, title->text) &&
        has_several_numbers(row)) {
        row_split(&names, SPLIT_ANY, title->text);
        refuse_as_header(format, title, &names);
    }
    row_free(&names);
}

/* Returns the first line below a title that may be data: a later title, or else the game. */
static Slice find_data_below(const Titles *titles, size_t index, Slice game) {
    for (size_t i = index + 1; i < titles->count; i++)
        if (titles->titles[i].may_be_data && unquote(titles->titles[i].text).length)
            return titles->titles[i].text;
    return game;
}

static void check_each_title(const Titles *titles, const Format *format, Slice game) {
    FirstRow row = {0};
    for (size_t i = 0; i < titles->count; i++) {
        const Title *title = &titles->titles[i];
        const Title *next = i + 1 < titles->count ? title + 1 : NULL;
        if (next && !unquote(title->text).length) /* Above a title, "" is a blank row. */
            continue;
        const Slice data = find_data_below(titles, i, game);
        if (data.bytes != row.text.bytes) /* The titles over one line share its splits. */
            first_row_set(&row, data);
        /* Whether a # starts a comment is not known, so the title must pass either way. */
        const Title start = without_comment(title);
        if (start.text.length < title->text.length)
            check_title(format, &start, next, &row);
        check_title(format, title, next, &row);
    }
    first_row_free(&row);
}

_Noreturn static void refuse_given_columns(const Format *format, const Titles *titles) {
    const Title *first = &titles->titles[0];
    if (titles->unfit_comment.line)
        fail_at(titles->unfit_comment,
                "this comment has the names that --columns gives, but the row below does not fit "
                "it; give both the same cells and separator");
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

void check_titles(const Titles *titles, const Format *format, Slice game) {
    const Title *last = &titles->titles[titles->count - 1];
    if (format->columns.text)
        refuse_given_columns(format, titles);
    check_each_title(titles, format, game);
    if (titles->count > MAX_TITLES)
        fail_at(last->place, "more than 100 lines of words stand before the first game; remove "
                             "them, or make them comments with #");
    const Slice first_field = take_field(&game);
    if (!first_field.length) /* There is no game, and that has an error of its own. */
        return;
    /* Over a column of piles, the last title is its name. */
    const bool is_column =
        has_free_width(format) && has_only(game, SEPARATORS); /* after that field */
    const bool is_below_title = titles->count > 1 && last[-1].place.line + 1 == last->place.line;
    if (is_column && is_below_title && !has_pile_word(last->text))
        refuse_title(format, last,
                     "may stand for a missing pile, below the column's name; write its number");
    if (format->strict && titles->count > (is_column ? 1 : 0))
        fail_at(titles->titles[0].place,
                "'%s' would be skipped as a title, which --strict does not allow; remove it, or "
                "make it a comment with #",
                quote(trim(titles->titles[0].text)).text);
}
