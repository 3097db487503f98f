#include "titles.h"

#include "cell.h"
#include "input/rules/advice.h"
#include "input/rules/comment.h"
#include "input/rules/prefix.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "lookalike.h"
#include "underline.h"

/* What is known of a line that may be a title. */
typedef struct {
    Place place;
    size_t length;      /* its length without any comment after it */
    Quote shown;        /* that much of it, for a message */
    bool is_title;      /* It may be skipped, as it holds nothing that could be part of a game. */
    bool is_empty_cell; /* It is "", which a CSV of one column has for a blank row. */
    char mark;          /* the separator of its cells, or 0 if it has none but blanks */
    bool underlined;
} Heading;

static bool starts_as_game(Text *text) {
    size_t start = text_span(text, 0, is_separator);
    if (text_peek(text, start) == '"' || text_peek(text, start) == '+')
        start++;
    if (is_digit(text_peek(text, start)))
        return true;
    return is_opener(text_peek(text, prefix_skip_to_list(text, start)));
}

/* Finds the length and the mark of the line at the cursor. A mark counts only if text follows it,
 * so "size,," has none; and a bar at the line's start is only a frame. */
static void measure(Heading *heading, Text *text) {
    bool quoted = false;
    bool after_blank = true;
    char last_mark = 0;
    for (heading->length = 0;; heading->length++) {
        const size_t at = heading->length;
        const int c = text_peek(text, at);
        if (ends_line(c) || (!quoted && comment_starts_at(text, at, after_blank)))
            return;
        if (!is_separator(c))
            heading->mark = last_mark;
        else if (!quoted && c != ' ' && !(c == '|' && at == 0))
            last_mark = (char)c;
        if (c == '"')
            quoted = !quoted;
        after_blank = is_blank(c);
    }
}

/* Titles are set off with "=====", "***" and the like. */
static bool starts_as_ornament(Slice line) {
    if (line.length < 3)
        return false;
    for (size_t i = 0; i < 3; i++)
        if (!slice_has(slice_of("-=_*"), line.bytes[i]))
            return false;
    return true;
}

static Heading scan_heading(Text *text) {
    Heading heading = {.place = text->place};
    measure(&heading, text);
    const Slice line = text_slice(text, 0, heading.length);
    const Wording wording = cell_wording(field_unquote(line));
    heading.shown = quote(line);
    heading.is_empty_cell = slice_equals(line, slice_of("\"\""));
    if (wording == WORDING_MARKS)
        heading.is_title = heading.is_empty_cell || starts_as_ornament(line);
    else
        heading.is_title = wording == WORDING_TITLE;
    return heading;
}

/* Offers the line at the cursor as the header, and returns whether it was taken. */
static bool take_header(Header *header, const Heading *heading, bool is_first) {
    const Format *format = header->format;
    /* A comment may follow the names; but in "| n | # | a | b |", the # is one of them. */
    const Slice line = text_line(header->text);
    const bool has_comment =
        heading->is_title && heading->length < line.length && !slice_has(line, '|');
    /* A single name may head a column of piles, if no title stands above it. */
    const bool may_be_column = !format->claims && !has_counts(format->layout);
    const bool may_be_lone = may_be_column && is_first && heading->is_title && heading->mark == 0;
    return header_take_line(header, has_comment ? heading->length : TEXT_REACH, may_be_lone);
}

/* A row of a check file that lost its numbers, such as ",,A", must not pass as a title. */
static bool is_lone_claim(Slice line, const Format *format) {
    const Slice first = syntax_take_field(&line);
    return format_is_claim(format, first) && syntax_take_field(&line).length == 0;
}

/* Returns whether the title seems to head several columns of the games at the cursor. */
static bool heads_columns(const Heading *title, Text *text) {
    if (text_peek(text, 0) == TEXT_END)
        return false;
    if (title->mark == '|')
        return slice_has(text_line(text), '|');
    return title->mark != 0 && !title->underlined; /* "Hello, world" over "-----" is a title. */
}

/* The games follow `count` titles, which do not say how to read them. */
static void tell_titles(const Header *header, const Heading *last, size_t count) {
    const Format *format = header->format;
    Text *text = header->text;
    if (last->is_empty_cell)
        log_fail(text->log, last->place, "'\"\"' is an empty cell; write a number there");
    const char *drop = advice_drop(format, last->place.line == header->first_line);
    if (count > 1)
        drop = "remove those lines";
    if (!format->pairs && !format->claims && heads_columns(last, text))
        log_fail(text->log, last->place,
                 "the heading '%s' has several columns, and one may be an id; name the piles with "
                 "%s, or if all the numbers are piles, %s",
                 last->shown.text, advice_columns(format), drop);
    log_doubt(text->log, DOUBT_SKIPPED, last->place,
              "the heading '%s'%s skipped, and all columns are read %s; if that is right, %s, and "
              "else see that it names each column, and use %s",
              last->shown.text, count > 1 ? " and the text above it are" : " is",
              format->pairs ? "as A, then B" : "in order", drop, advice_columns(format));
}

/* For --header, consumes the line at the cursor and any more that its quoted cells cover. */
static void skip_first_line(Text *text) {
    Row row;
    row_init(&row, text);
    row_split(&row, (Split){.separator = ' ', .loose = true}, 0, TEXT_REACH);
    const bool quotes_count = !row.broken && !comment_is_line(text);
    syntax_skip_line(text, quotes_count ? row.end : 0);
    row_free(&row);
}

/* Returns whether the line at the cursor is a fence, or has only separators and a comment. The
 * header "| # | a | b |" only looks like that. */
static bool is_filler(Text *text) {
    return syntax_is_fence(text) || (comment_or_nothing(text, 0, true) && *text->at != '|');
}

/* What the walk has passed so far. */
typedef struct {
    size_t lines;  /* how many lines, other than blank ones and comments */
    size_t titles; /* how many of those were titles */
    Heading last;  /* the last title */
} Passed;

static void pass_line(Text *text, Passed *passed) {
    passed->lines++;
    if (passed->lines > MOST_TITLES)
        log_fail(text->log, text->place,
                 "more than 100 lines stand before the first game; make them comments");
    syntax_skip_line(text, 0);
}

/* Looks at the line at the cursor. Returns true if it consumed that and the walk goes on; and false
 * at the first game, or after the header. */
static bool take_line(Header *header, Passed *passed) {
    Text *text = header->text;
    if (starts_as_game(text))
        return false;
    if (comment_is_line(text)) {
        if (header_take_comment(header))
            return false;
        text_next_line(text, 0);
        return true;
    }
    if (underline_is_at(text, 0)) {
        passed->last.underlined = true;
        if (slice_has(text_line(text), '+')) /* A box has the same line at its foot. */
            header_keep_underline(header);
    } else if (!is_filler(text)) {
        const Heading heading = scan_heading(text);
        /* Judging a header means waiting for the line below, which "a=7 b=6" must not do. */
        if (cell_shows_data(text_slice(text, 0, heading.length)))
            return false;
        if (take_header(header, &heading, passed->titles == 0))
            return false;
        if (!heading.is_title || is_lone_claim(text_slice(text, 0, heading.length), header->format))
            return false;
        passed->last = heading;
        passed->titles++;
    }
    pass_line(text, passed);
    return true;
}

void titles_skip(Header *header) {
    Text *text = header->text;
    Passed passed = {0};
    const bool has_line = syntax_skip_blank_lines(text);
    header->first_line = text->place.line;
    if (has_line && header->format->drops_first_line) {
        skip_first_line(text);
        passed.lines++;
    }
    while (syntax_skip_blank_lines(text))
        if (!take_line(header, &passed))
            break;
    /* Above a header, titles cannot change how the rows are read. */
    if (header_is_found(header))
        return;
    const bool starts_with_bar = text_peek(text, 0) == '|';
    header->has_bars = (starts_with_bar || passed.last.mark == '|') && starts_as_game(text);
    if (starts_with_bar && comment_or_nothing(text, 0, true)) /* "| # | left | right |" */
        lookalike_remark(text, header->format);
    if (passed.titles > 0)
        tell_titles(header, &passed.last, passed.titles);
    else
        header->bare_row = text->place.line;
}

bool titles_may_go_on(const Header *header) {
    if (header_is_found(header) || starts_as_game(header->text))
        return false;
    const Slice line = text_line(header->text);
    return !cell_shows_data(line) && !slice_has(line, '=');
}
