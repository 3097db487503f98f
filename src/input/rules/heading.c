#include "heading.h"

#include "input/text/quote.h"
#include "input/text/utf8.h"
#include "number.h"
#include "syntax.h"

enum {
    MAX_LINES = 100,   /* before the first game, other than blanks and comments */
    KEPT_LENGTH = 2048 /* enough of a line to tell whether it is a game */
};

/* The lines above a header. */
typedef struct {
    size_t count;
    Text lines[MAX_LINES];
    char bytes[MAX_LINES][KEPT_LENGTH];
} Dropped;

typedef struct {
    size_t length; /* without a comment; 0 if the line is no heading */
    char marks[2]; /* as a string: the separator of its cells, if it has several and no blank is */
    bool underlined;
    Place place;
    Quote shown;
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

static bool is_underline(int c) {
    return c == '-' || c == '=' || c == '_' || c == '*';
}

static bool starts_as_game(Text *text) {
    size_t start = syntax_span(text, 0, is_separator);
    start += text_peek(text, start) == '"';
    return is_digit(text_peek(text, start)) ||
           is_opener(text_peek(text, syntax_skip_prefix(text, start)));
}

static Heading scan_heading(Text *text) {
    Heading heading = {.place = text->place};
    /* An underline needs no letter; nor does "", which may be a blank row of a one-column CSV. */
    bool has_letter = syntax_span(text, 0, is_underline) >= 3 ||
                      (syntax_line_end(text, 0) == 2 && memcmp(text->at, "\"\"", 2) == 0);
    bool quoted = false;
    char mark = 0;
    for (size_t at = 0, start = 0;; at++) {
        const int c = text_peek(text, at);
        const bool after_blank = at == 0 || is_blank(text_peek(text, at - 1));
        const bool ended = ends_line(c) || (!quoted && syntax_is_comment(text, at, after_blank));
        if (ended || is_separator(c)) {
            if (!is_word(text_slice(text, start, at), &has_letter))
                return heading;
            start = at + 1;
        }
        if (ended) {
            heading.length = has_letter ? at : 0;
            heading.shown = quote(text_slice(text, 0, at));
            return heading;
        }
        if (!is_separator(c))
            heading.marks[0] = mark;
        else if (!quoted && c != ' ' && (c != '|' || at > 0))
            mark = (char)c;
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

/* Skips one of the limited lines. */
static void skip_line(Text *text, size_t length, size_t *skipped) {
    if (++*skipped > MAX_LINES)
        log_fail(text->log, text->place,
                 "more than 100 lines stand before the first game; make them comments");
    syntax_skip_line(text, length);
}

/* With --columns, all above the header is dropped. Returns whether that was found. */
static bool drop_to_header(Header *header, Dropped *dropped) {
    Text *text = header->text;
    while (syntax_skip_blank_lines(text) && dropped->count < MAX_LINES) {
        /* Before a tab or a word, # may start the name of a column. */
        const bool comment = syntax_is_comment(text, syntax_span(text, 0, is_blank), true) &&
                             text_peek(text, 1) != '\t';
        if ((!comment && header_take(header, TEXT_REACH)) ||
            (syntax_is_comment_line(text) && header_take_comment(header)))
            return true;
        if (comment) {
            text_next_line(text, 0);
            continue;
        }
        const size_t length = (size_t)least(syntax_line_end(text, 0), KEPT_LENGTH);
        char *kept = memcpy(dropped->bytes[dropped->count], text->at, length);
        dropped->lines[dropped->count++] = text_view((Slice){kept, length}, text->place, NULL);
        syntax_skip_line(text, 0);
    }
    return false;
}

static void skip_to_header(Table *table) {
    Text *text = table->text;
    const Place start = text->place;
    Dropped dropped;
    dropped.count = 0;
    /* With no line at all, what is missing is a game. */
    if (!drop_to_header(table->header, &dropped) && dropped.count > 0)
        log_fail(text->log, start,
                 "no header in the first 100 lines has all the columns '%s'; check the names in "
                 "--columns",
                 quote_string(table->format->columns).text);
    for (Text *line = dropped.lines; line < dropped.lines + dropped.count; line++)
        if (!log_failed(text->log) && table_would_read(table, *line))
            log_doubt(text->log, DOUBT_DROPPED, line->place,
                      "'%s' is dropped, as it stands above the header; if it is a game, move it "
                      "below",
                      quote(text_buffered(line)).text);
}

/* The games follow headings that do not say how to read them. */
static void tell_titles(Text *text, const Format *format, const Heading *last, size_t count) {
    const char *shown = last->shown.text;
    if (strcmp(shown, "\"\"") == 0)
        log_fail(text->log, last->place, "'\"\"' is an empty cell; write a number there");
    const bool alike = syntax_line_has(text, last->marks);
    const bool title = last->marks[0] == '|' ? !alike : last->marks[0] == 0 || last->underlined;
    if (!title && !format->pairs && !format->claims && text_peek(text, 0) != TEXT_END)
        log_fail(text->log, last->place,
                 "the heading '%s' has several columns, and one may be an id; %s", shown,
                 alike ? "name those that have piles with --columns"
                       : "if it is only a title, drop it with --header");
    log_doubt(text->log, DOUBT_HEADING, last->place,
              "the heading '%s'%s skipped, and %s; if that is right, start %s with '# '", shown,
              count > 1 ? " and the text above it are" : " is",
              format->pairs ? "the columns are read as A, then B"
                            : "the numbers of all columns are read in order",
              count > 1 ? "each line" : "it");
}

/* --header would drop a game if it were offered for a line that may hold one. */
static bool may_be_title(Text *text) {
    const size_t end = (size_t)least(syntax_line_end(text, 0), KEPT_LENGTH);
    size_t numbers = 0;
    for (size_t at = 0, start = 0; at <= end; at++) {
        if (at < end && !is_separator(text->at[at]))
            continue;
        const Slice field = text_slice(text, start, at);
        numbers += number_has_form(field) +
                   2U * (number_is_placeholder(field) ||
                         (field.length > 0 && slice_has(slice_from(field, 1), '(')));
        start = at + 1;
    }
    Slice line = slice_unquote(text_slice(text, 0, end));
    slice_take(&line, "\"");
    return numbers < 2 && line.length > 0 && utf8_is_letter(utf8_take(&line)) &&
           !syntax_line_has(text, "=[{");
}

/* Whether the header is the line at the cursor, without any comment after it. */
static bool take_header(Header *header, const Heading *heading) {
    Text *text = header->text;
    const bool commented = heading->length > 0 && !syntax_line_has(text, "|") &&
                           !ends_line(text_peek(text, heading->length));
    return header_take(header, commented ? heading->length : TEXT_REACH);
}

/* Whether the line at the cursor is a rule or a fence, or has only separators. */
static bool is_filler(Header *header, Heading *last) {
    Text *text = header->text;
    if (!syntax_is_rule(text, 0))
        return (syntax_is_spent(text, 0, true) && text_peek(text, 0) != '|') ||
               syntax_is_fence(text);
    last->underlined = true;
    if (syntax_line_has(text, "+")) /* a box has one at its foot too */
        header_keep_rule(header);
    return true;
}

static void skip_headings(Header *header) {
    const Format *format = header->format;
    Text *text = header->text;
    size_t skipped = 0;
    if (format->header && syntax_skip_blank_lines(text))
        skip_line(text, syntax_is_comment_line(text) ? 0 : header_length(text), &skipped);

    Heading last = {0};
    size_t count = 0;
    while (syntax_skip_blank_lines(text) && !starts_as_game(text)) {
        if (syntax_is_comment_line(text)) {
            if (header_take_comment(header))
                return;
            text_next_line(text, 0);
            continue;
        }
        if (!is_filler(header, &last)) {
            const Heading heading = scan_heading(text);
            if (take_header(header, &heading))
                return;
            if (heading.length == 0 || is_lone_claim(text_slice(text, 0, heading.length), format))
                break;
            last = heading;
            count++;
        }
        skip_line(text, 0, &skipped);
    }
    if (count > 0)
        tell_titles(text, format, &last, count);
}

const char *heading_skip(Table *table) {
    const Format *format = table->format;
    Text *text = table->text;
    if (format->columns)
        skip_to_header(table);
    else
        skip_headings(table->header);
    if (table->header->line > 0 || format->header || starts_as_game(text))
        return NULL;
    if (table->header->unclear)
        return "is not a number; if this line is a header, pick its columns with --columns";
    return may_be_title(text) ? "is not a number; if this line is a title, drop it with --header"
                              : NULL;
}
