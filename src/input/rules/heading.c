#include "heading.h"

#include "input/text/quote.h"
#include "input/text/utf8.h"
#include "number.h"
#include "syntax.h"

enum { MAX_LINES = 100 }; /* before the first game, other than blanks and comments */

typedef struct {
    size_t length; /* without a comment; 0 if the line is no heading */
    bool empty;    /* only "", as a one-column CSV spells both a blank row and a missing value */
    bool several_cells; /* split by comma, semicolon or tab */
} Heading;

/* Digits may only end a word, as in p1 or pile_2: $5, -1 and n=7 may be data. */
static bool is_word(Slice field, bool *has_letter) {
    if (number_is_placeholder(field) ||
        (field.length > 1 && is_opener(field.bytes[0]) && is_closer(field.bytes[1])))
        return false;
    enum { OUTSIDE, LETTERS, DIGITS } state = OUTSIDE;
    while (field.length > 0) {
        const uint32_t code = utf8_take(&field);
        if (code < ' ' || (utf8_is_digit(code) && state == OUTSIDE) ||
            (utf8_is_letter(code) && state == DIGITS))
            return false;
        if (utf8_is_digit(code))
            state = DIGITS;
        else if (utf8_is_letter(code))
            state = LETTERS;
        else if (code != '_')
            state = OUTSIDE;
        *has_letter |= state == LETTERS;
    }
    return true;
}

static bool is_rule(int c) {
    return c == '-' || c == '=' || c == '_' || c == '*';
}

static Heading scan_heading(Text *text) {
    const Heading none = {0};
    Heading heading = none;
    if (text_peek(text, 0) == '"' && text_peek(text, 1) == '"' && ends_line(text_peek(text, 2)))
        return (Heading){.length = 2, .empty = true};
    size_t start = syntax_span(text, 0, is_separator);
    start += text_peek(text, start) == '"';
    if (is_digit(text_peek(text, start)) ||
        is_opener(text_peek(text, syntax_skip_prefix(text, start))))
        return none;

    /* A title's underline is the one heading without a letter. */
    bool has_letter = syntax_span(text, 0, is_rule) >= 3;
    bool quoted = false;
    bool split = false;
    for (size_t at = start = 0;; at++) {
        const int c = text_peek(text, at);
        const bool after_blank = at == 0 || is_blank(text_peek(text, at - 1));
        const bool ended = ends_line(c) || (!quoted && syntax_is_comment(text, at, after_blank));
        if (ended || is_separator(c)) {
            if (!is_word(text_slice(text, start, at), &has_letter))
                return none;
            start = at + 1;
        }
        if (ended)
            return has_letter ? (Heading){at, false, heading.several_cells} : none;
        heading.several_cells |= split && !is_separator(c);
        split |= !quoted && is_separator(c) && c != ' ';
        quoted ^= c == '"';
    }
}

/* A row of a check file that lost its numbers must not pass as a heading. */
static bool is_lone_claim(Slice line, const Format *format) {
    while (line.length > 0 && is_separator(line.bytes[0]))
        line = slice_from(line, 1);
    while (line.length > 0 && is_separator(line.bytes[line.length - 1]))
        line.length--;
    return format->claims && format_player(format, line) != NO_PLAYER;
}

/* Opens a heading that names columns a and b, and for claims finds their column too. */
static bool open_budgets(Table *table, size_t length) {
    const Place place = table->text->place;
    if (table->format->claims &&
        (table_open(table, "a,b,winner", length) || table_open(table, "a,b,expected", length)))
        return true;
    if (!table_open(table, "a,b", length))
        return false;
    if (table->format->claims && !table_add_last(table))
        log_fail(table->text->log, place, "no column holds the winner; add one named winner");
    return true;
}

/* Skips blank lines, and comments if asked. Returns whether a line follows. */
static bool skip_empty_lines(Text *text, bool comments) {
    for (;; text_next_line(text, 0)) {
        /* A leading tab may be an empty cell, so it stays. */
        while (text_peek(text, 0) == ' ')
            text_skip(text, 1);
        const size_t start = syntax_span(text, 0, is_blank);
        const int c = text_peek(text, start);
        if (c == TEXT_END || log_failed(text->log))
            return false;
        if (!ends_line(c) && !(comments && syntax_is_comment(text, start, true)))
            return true;
    }
}

static bool is_in_line(int c) {
    return !ends_line(c);
}

/* Skips one of the limited lines, which is of limited length. */
static void skip_line(Text *text, size_t *skipped) {
    if (++*skipped > MAX_LINES)
        log_fail(text->log, text->place,
                 "more than 100 lines stand before the first game; remove some, or make them "
                 "comments");
    text_next_line(text, syntax_span(text, 0, is_in_line));
}

static void skip_to_header(Text *text, const char *names, Table *table) {
    const Place start = text->place;
    size_t skipped = 1; /* the header counts too */
    while (skip_empty_lines(text, false)) {
        /* Before a tab, # may be the name of a column. */
        if (syntax_is_comment(text, syntax_span(text, 0, is_blank), true) &&
            text_peek(text, 1) != '\t')
            text_next_line(text, 0);
        else if (table_open(table, names, SIZE_MAX))
            return;
        else if (skipped < MAX_LINES)
            skip_line(text, &skipped);
        else
            break;
    }
    /* With no line at all, what is missing is a game. */
    if (skipped > 1)
        log_fail(text->log, start,
                 "no header in the first 100 lines has all the columns '%s'; check the names in "
                 "--columns",
                 quote(slice_of(names)).text);
}

static void skip_headings(Text *text, const Format *format, Table *table) {
    size_t skipped = 0;
    if (format->header && skip_empty_lines(text, false))
        skip_line(text, &skipped);

    Heading last = {0};
    Place place = {0, 0};
    Quote shown = {""};
    size_t headings = 0;
    for (; skip_empty_lines(text, true); skip_line(text, &skipped)) {
        if (syntax_is_spent(text, 0, true) || syntax_is_fence(text))
            continue;
        const Heading heading = scan_heading(text);
        if (heading.length == 0 || is_lone_claim(text_slice(text, 0, heading.length), format))
            break;
        if (format->pairs && open_budgets(table, heading.length))
            return;
        last = heading;
        place = text->place;
        shown = quote(text_slice(text, 0, heading.length));
        headings++;
    }
    if (last.empty)
        log_fail(text->log, place,
                 "'\"\"' is an empty cell; write a number there, or remove the line");
    if (last.several_cells && !format->pairs && !format->claims)
        log_fail(text->log, place,
                 "the heading '%s' has several columns, and one may be an id; pick the piles with "
                 "--columns NAME,..., or read them all with --header",
                 shown.text);
    if (headings > 0)
        log_doubt(text->log, DOUBT_HEADING, place, "skipped the heading '%s'%s", shown.text,
                  headings > 1 ? " and the text above it" : "");
}

void heading_skip(Table *table) {
    if (table->format->columns)
        skip_to_header(table->text, table->format->columns, table);
    else
        skip_headings(table->text, table->format, table);
}
