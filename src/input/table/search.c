#include "search.h"

#include "cell.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "vet.h"

#include <stdlib.h>

enum { KEPT_LENGTH = 2048 }; /* This much of a line is enough to tell whether it is a game. */

/* A line above the header. Only once the header is known can it be told from a game. */
typedef struct {
    Place place;
    size_t length;
    char bytes[KEPT_LENGTH];
} Dropped;

static void set_aside(Text *text, Dropped *dropped) {
    dropped->place = text->place;
    dropped->length = (size_t)least(text_line_end(text, 0), KEPT_LENGTH);
    memcpy(dropped->bytes, text->at, dropped->length);
    syntax_skip_line(text, 0);
}

static bool is_good_row(const Header *header, const Row *row) {
    const Slice first = row_text(row, header->columns.numbers[0]);
    if (!number_has_form(first) && !vet_is_list(header, first))
        return false;
    if (row->filled > header->names.count || cell_is_total(row_text(row, 0)))
        return false;
    return columns_suit(&header->columns, header->format, row);
}

static void check_dropped(const Header *header, const Dropped *dropped) {
    const Slice bytes = {dropped->bytes, dropped->length};
    Text line = text_view(bytes, dropped->place, header->text->log);
    Row row;
    row_init(&row, &line);
    row_split_under(&row, &header->names, 0, KEPT_LENGTH);
    if (is_good_row(header, &row))
        log_doubt(line.log, DOUBT_DROPPED, dropped->place,
                  "'%s' is dropped, as it stands above the header; if it is a game, move it below",
                  quote(bytes).text);
    row_free(&row);
}

/* A # may start the name of a column if a word touches it, as in "#id,size", or if the line's
 * second byte is a tab, as in "#\tsize". */
static bool is_surely_comment(Text *text) {
    const size_t start = text_span(text, 0, is_blank);
    return comment_starts_at(text, start, true) && text_peek(text, 1) != '\t';
}

/* Consumes lines until one is the header. Returns how many it put in `dropped`. */
static size_t drop_until_header(Header *header, Dropped dropped[MOST_TITLES]) {
    Text *text = header->text;
    size_t count = 0;
    while (syntax_skip_blank_lines(text) && count < MOST_TITLES) {
        const bool is_comment = is_surely_comment(text);
        if (!is_comment && header_take_line(header, TEXT_REACH, true))
            break;
        if (comment_is_line(text) && header_take_comment(header))
            break;
        if (is_comment)
            text_next_line(text, 0);
        else
            set_aside(text, &dropped[count++]);
    }
    return count;
}

void search_header(Header *header) {
    Log *log = header->text->log;
    const Place start = header->text->place;
    Dropped *dropped = log_resize(log, NULL, MOST_TITLES, sizeof *dropped);
    if (dropped == NULL)
        return;
    const size_t count = drop_until_header(header, dropped);
    /* If there was no line at all, what is missing is a game, and the layout says so. */
    if (!header_is_found(header) && count > 0)
        log_fail(log, start,
                 "no header in the first 100 lines has all the columns '%s'; check --columns",
                 quote_string(header->format->columns).text);
    for (size_t i = 0; i < count && !log->failed; i++)
        check_dropped(header, &dropped[i]);
    free(dropped);
}
