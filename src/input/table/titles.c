#include "titles.h"

#include "cell.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/prefix.h"
#include "input/rules/syntax.h"
#include "input/text/field.h"
#include "input/text/quote.h"
#include "underline.h"
#include "vet.h"

#include <stdlib.h>

enum {
    MOST_LINES = 100,  /* before the first game, other than blanks and comments */
    KEPT_LENGTH = 2048 /* enough of a line to tell whether it is a game */
};

typedef struct {
    size_t length; /* without a comment; 0 if the line is no title */
    char mark;     /* the separator of its cells, if it has several and that is no blank */
    bool underlined;
    Place place;
    Quote shown;
} Title;

static bool starts_as_game(Text *text) {
    size_t start = text_span(text, 0, is_separator);
    start += text_peek(text, start) == '"' || text_peek(text, start) == '+';
    return is_digit(text_peek(text, start)) ||
           is_opener(text_peek(text, prefix_skip_to_list(text, start)));
}

/* A title has only words. An underline needs none; nor does "", a blank row of a one-column CSV. */
static Title scan_title(Text *text) {
    Title title = {.place = text->place};
    bool quoted = false;
    char mark = 0;
    size_t at = 0;
    for (int c, last = ' '; !ends_line(c = text_peek(text, at)); at++, last = c) {
        if (!quoted && comment_starts_at(text, at, is_blank(last)))
            break;
        if (!is_separator(c))
            title.mark = mark;
        else if (!quoted && c != ' ' && (c != '|' || at > 0))
            mark = (char)c;
        quoted ^= c == '"';
    }
    title.shown = quote(text_slice(text, 0, at));
    const bool is_exempt =
        strspn(title.shown.text, "-=_*") >= 3 || !strcmp(title.shown.text, "\"\"");
    const Wording wording = cell_wording(field_unquote(text_slice(text, 0, at)));
    title.length = wording == WORDING_TITLE || (wording == WORDING_MARKS && is_exempt) ? at : 0;
    return title;
}

/* Judging each of a million comments would be slow, so further down only the last of them is. */
static bool take_comment(Header *header) {
    Text *text = header->text;
    const size_t next = underline_next_row(text, 0, 0);
    return (text->place.line <= MOST_LINES || comment_body(text, next) == next) &&
           header_take(header, candidate_of_comment(text, header->format));
}

static void check_dropped(const Header *header, Text *line) {
    const Columns *columns = &header->columns;
    Row row = {.text = line};
    row_split_under(&row, &header->names, 0, KEPT_LENGTH);
    const Slice first = row_text(&row, columns->numbers[0]);
    const bool starts_game = number_has_form(first) || vet_is_list(header, first);
    if (starts_game && row.filled <= header->names.count && !cell_is_total(row_text(&row, 0)) &&
        columns_suit(columns, header->format, &row))
        log_doubt(line->log, DOUBT_DROPPED, line->place,
                  "'%s' is dropped, as it stands above the header; if it is a game, move it below",
                  quote(text_buffered(line)).text);
    free(row.cells);
}

/* With --columns, all above the header is dropped. */
static void skip_to_header(Header *header) {
    const Format *format = header->format;
    Text *text = header->text;
    const Place start = text->place;
    Text dropped[MOST_LINES];
    char bytes[MOST_LINES][KEPT_LENGTH];
    size_t count = 0;
    while (syntax_skip_blank_lines(text) && count < MOST_LINES) {
        /* Before a tab or a word, # may start the name of a column. */
        const bool comment = comment_starts_at(text, text_span(text, 0, is_blank), true) &&
                             text_peek(text, 1) != '\t';
        if ((!comment && header_take(header, candidate_of_line(text, format, TEXT_REACH, true))) ||
            (comment_is_line(text) && take_comment(header)))
            break;
        if (comment) {
            text_next_line(text, 0);
            continue;
        }
        const size_t length = (size_t)least(text_line_end(text, 0), KEPT_LENGTH);
        dropped[count] = text_view((Slice){memcpy(bytes[count], text->at, length), length},
                                   text->place, text->log);
        count++;
        syntax_skip_line(text, 0);
    }
    if (header->line == 0 && count > 0) /* with no line at all, what is missing is a game */
        log_fail(text->log, start,
                 "no header in the first 100 lines has all the columns '%s'; check --columns",
                 quote_string(format->columns).text);
    for (size_t i = 0; i < count && !text->log->failed; i++)
        check_dropped(header, &dropped[i]);
}

/* The games follow titles, which do not say how to read them. */
static void tell_titles(Text *text, const Format *format, const Title *last, size_t count) {
    const char *shown = last->shown.text;
    if (strcmp(shown, "\"\"") == 0)
        log_fail(text->log, last->place, "'\"\"' is an empty cell; write a number there");
    const bool has_columns =
        last->mark == '|' ? slice_has(text_line(text), '|') : last->mark != 0 && !last->underlined;
    if (has_columns && !format->pairs && !format->claims && text_peek(text, 0) != TEXT_END)
        log_fail(text->log, last->place,
                 "the heading '%s' has several columns, and one may be an id; name the piles with "
                 "--columns, or if all the numbers are piles, drop it with --header",
                 shown);
    log_doubt(
        text->log, DOUBT_SKIPPED, last->place,
        "the heading '%s'%s skipped, and all columns are read %s; if that is right, make such "
        "lines start with '# ', else use --columns",
        shown, count > 1 ? " and the text above it are" : " is",
        format->pairs ? "as A, then B" : "in order");
}

/* The line at the cursor, without any comment after it. The first title may be a lone name. */
static bool take_line(Header *header, const Title *title, bool is_first) {
    const Format *format = header->format;
    Text *text = header->text;
    const bool ends_early = title->length > 0 && title->length < text_line(text).length;
    const size_t limit =
        ends_early && !slice_has(text_line(text), '|') ? title->length : TEXT_REACH;
    const bool may_be_column = !format->claims && !has_counts(format->layout);
    const bool lone = is_first && title->length > 0 && title->mark == 0 && may_be_column;
    return header_take(header, candidate_of_line(text, format, limit, lone));
}

/* A row of a check file that lost its numbers must not pass as a title. */
static bool is_lone_claim(Slice line, const Format *format) {
    return format_is_claim(format, syntax_take_field(&line)) &&
           syntax_take_field(&line).length == 0;
}

/* For --header: the line at the cursor, and any more that a quoted cell covers. */
static void drop_line(Text *text) {
    Row row = {.text = text};
    row_split(&row, (Split){' ', .loose = true}, 0, TEXT_REACH);
    syntax_skip_line(text, row.broken || comment_is_line(text) ? 0 : row.end);
    free(row.cells);
}

/* Whether the line at the cursor is a rule or a fence, or has only separators. */
static bool is_filler(Header *header, Title *above) {
    Text *text = header->text;
    const bool is_rule = underline_is_at(text, 0);
    above->underlined |= is_rule;
    if (is_rule && slice_has(text_line(text), '+')) /* a box has one at its foot too */
        header_keep_rule(header);
    return is_rule || syntax_is_fence(text) ||
           (comment_or_nothing(text, 0, true) && *text->at != '|');
}

static void skip_titles(Header *header) {
    const Format *format = header->format;
    Text *text = header->text;
    if (format->drops_first_line && syntax_skip_blank_lines(text))
        drop_line(text);
    Title last = {0};
    size_t titles = 0;
    for (size_t lines = format->drops_first_line;
         syntax_skip_blank_lines(text) && !starts_as_game(text);) {
        if (comment_is_line(text)) {
            if (take_comment(header))
                return;
            text_next_line(text, 0);
            continue;
        }
        if (!is_filler(header, &last)) {
            const Title title = scan_title(text);
            if (take_line(header, &title, titles == 0))
                return;
            if (title.length == 0 || is_lone_claim(text_slice(text, 0, title.length), format))
                break;
            last = title;
            titles++;
        }
        if (++lines > MOST_LINES)
            log_fail(text->log, text->place,
                     "more than 100 lines stand before the first game; make them comments");
        syntax_skip_line(text, 0);
    }
    if (titles > 0)
        tell_titles(text, format, &last, titles);
}

bool titles_skip(Header *header) {
    Text *text = header->text;
    (header->format->columns ? skip_to_header : skip_titles)(header);
    if (header->line != 0 || header->format->drops_first_line || starts_as_game(text))
        return false;
    const Slice line = field_unquote(text_line(text));
    return cell_wording(line) != WORDING_DATA && !slice_has(line, '=');
}
