#include "header.h"

#include "input/text/quote.h"
#include "input/text/utf8.h"
#include "number.h"
#include "syntax.h"

#include <stdlib.h>

/* Of two that serve equally well, the first is taken. */
static const Split splits[] = {{'\t', false}, {';', false}, {',', false}, {'|', true},
                               {'|', false},  {' ', true},  {' ', false}};
enum { SPLITS = sizeof splits / sizeof *splits };

typedef struct {
    size_t width;  /* 0 if it is broken */
    size_t filled; /* up to the last cell with text */
    size_t end;    /* as an offset */
    bool phrased;  /* a cell has three words or more */
    bool named;    /* each cell could be a name */
} Survey;

void header_start(Header *header, Text *text, const Format *format) {
    memset(header, 0, offsetof(Header, columns.list));
    header->text = text;
    header->format = format;
}

/* A number may follow a word, as in "Pile 1"; but "n=7" is data. */
static bool is_name(Slice cell) {
    const bool counter = cell.length == 1 || (cell.length > 1 && cell.bytes[1] == ' ');
    if (number_is_placeholder(cell) && !counter) /* "#" and "# of moves" are names */
        return false;
    for (bool worded = false; cell.length > 0;) {
        const uint32_t code = utf8_take(&cell);
        if ((utf8_is_digit(code) && !worded) || code < '\t')
            return false;
        worded = code != '=' && (worded || utf8_is_letter(code));
    }
    return true;
}

static Survey survey(Row row) {
    Survey result = {.named = true};
    while (!row.done) {
        const Slice cell = row_next_text(&row);
        result.width++;
        result.filled = cell.length > 0 ? result.width : result.filled;
        const char *blank = memchr(cell.bytes, ' ', cell.length);
        result.phrased |=
            blank && slice_has(slice_from(cell, (size_t)(blank + 1 - cell.bytes)), ' ');
        result.named = result.named && is_name(cell);
    }
    result.end = row.offset;
    return row.broken ? (Survey){0} : result;
}

/* Whether the split is one that this line calls for. */
static bool is_suited(Row names, size_t from, Survey own) {
    const Slice line = slice_unquote(text_slice(names.text, from, own.end));
    const char separator = names.split.separator;
    if (separator == ' ' && slice_has(line, '\t'))
        return false; /* where tabs part the cells, a blank is within a name */
    if (!names.split.aligned)
        return separator != '|' || line.length == 0 || line.bytes[0] != '|' ||
               own.filled == own.width;
    Row other = row_start(names.text, (Split){separator, false}, from, names.limit);
    return row_finish(&other) != own.width;
}

/* Whether the row has text under no name right after the piles, as under a merged cell. */
static bool overflows(const Header *header, Row names, Row row) {
    const Columns *columns = &header->columns;
    if (header->format->pairs || header->format->columns)
        return false;
    const size_t after = columns->list[columns->count - 1 - header->format->claims].index + 1;
    for (size_t index = 0; !names.done && !row.done; index++) {
        const bool unnamed = row_next_text(&names).length == 0;
        if (row_next_text(&row).length > 0 && unnamed && index == after)
            return index != columns->claim;
    }
    return false;
}

/* What the record from `from` to `limit` would choose as the header, if split in this way. */
static Choice weigh(Header *header, Split split, size_t from, size_t limit, bool comment) {
    const Format *format = header->format;
    Text *text = header->text;
    const Row names = row_start(text, split, from, limit);
    const Survey own = survey(names);
    if (own.width == 0 || !(format->columns || (own.named && own.filled > 1)) ||
        !is_suited(names, from, own))
        return CHOICE_NONE;

    const Row below = row_under(text, split, own.width, syntax_next_row(text, own.end), TEXT_REACH);
    const Survey next = survey(below);
    const size_t last = (next.filled > 0 ? (size_t)least(next.filled, own.width) : own.width) - 1;
    const bool fits =
        next.width == own.width &&
        !(next.named && (comment || columns_choose(&header->columns, format, below, last)));
    header->split = split;
    header->width = own.width;
    header->filled = fits ? (size_t)most(own.filled, next.filled) : own.width;
    header->own = text_slice(text, 0, own.end);
    header->unclear |= fits && own.named && split.separator != ' ';
    const Choice choice = columns_choose(&header->columns, format, names, last);
    if (choice == CHOICE_NONE || overflows(header, names, below))
        return CHOICE_NONE;
    if (comment) /* the weakest choice is never taken from one */
        return fits && (format->columns || !own.phrased) ? choice : CHOICE_GUESSED;
    return fits || (choice == CHOICE_GIVEN && !split.aligned) ? choice : CHOICE_NONE;
}

/* Leaves the header as the best split has it. */
static Choice find(Header *header, size_t from, size_t limit, bool comment) {
    Choice best = CHOICE_NONE;
    size_t chosen = 0;
    for (size_t i = 0; i < SPLITS; i++) {
        const Choice choice = weigh(header, splits[i], from, limit, comment);
        chosen = choice > best ? i : chosen;
        best = choice > best ? choice : best;
    }
    return best == CHOICE_NONE ? best : weigh(header, splits[chosen], from, limit, comment);
}

static bool changes_nothing(const Header *header) {
    size_t same = 0;
    while (same < header->columns.count && header->columns.list[same].index == same)
        same++;
    return same >= header->filled && header->split.separator != '|' && !header->format->columns;
}

static int compare_indexes(const void *first, const void *second) {
    const Column *const pair[] = {*(Column *const *)first, *(Column *const *)second};
    return (pair[0]->index == pair[1]->index ? pair[0] < pair[1] : pair[0]->index < pair[1]->index)
               ? -1
               : 1;
}

static void tell_problems(const Header *header, Choice choice) {
    const Text *text = header->text;
    const Format *format = header->format;
    const Slice twin = header->columns.twin;
    if (twin.length > 0)
        log_fail(text->log,
                 place_after(text->place, text_slice(text, 0, (size_t)(twin.bytes - text->at))),
                 "two columns are named '%s'; rename one", quote(twin).text);
    if (format->pairs && format->claims && !format->columns && header->columns.count < 3)
        log_fail(text->log, text->place,
                 "no column holds the winner of the first game; name its column winner");
    if (choice == CHOICE_GUESSED)
        log_doubt(text->log, DOUBT_COLUMNS, text->place,
                  "'%s' does not say which columns have piles, so they are read from '%s' to '%s', "
                  "less any labels; name them and the winner with --columns",
                  quote(header->own).text, quote(header->columns.list[0].name).text,
                  quote(header->columns.list[header->columns.count - 2].name).text);
}

static bool accept(Header *header, Choice choice, bool comment) {
    Text *text = header->text;
    const Format *format = header->format;
    Columns *columns = &header->columns;
    tell_problems(header, choice);
    header->line = text->place.line;
    header->commented = comment;
    header->has_comments =
        !format->columns && (choice != CHOICE_GIVEN || header->split.separator == '|');
    Row aligned = row_start(text, (Split){' ', true}, 0, header->own.length);
    header->wide = header->split.separator == ' ' && row_finish(&aligned) == header->width;
    header->may_repeat = is_name(slice_unquote(columns->list[0].name));
    header->has_table = (choice == CHOICE_GIVEN && !comment) || !changes_nothing(header);
    header->own.bytes = memcpy(header->own_bytes, text->at, header->own.length);
    for (size_t i = 0; i < columns->count; i++) {
        columns->list[i].name.bytes = header->own_bytes + (columns->list[i].name.bytes - text->at);
        header->sorted[i] = &columns->list[i];
    }
    qsort(header->sorted, columns->count, sizeof(Column *), compare_indexes);
    syntax_skip_line(text, header->own.length);
    header_take_rule(header);
    return true;
}

bool header_take(Header *header, size_t limit) {
    header->unclear = false;
    const Choice choice = find(header, 0, limit, false);
    return choice != CHOICE_NONE && accept(header, choice, false);
}

/* How many fields the next line has that is no comment, if it starts with a number. */
static size_t count_fields(Text *text, size_t at) {
    do
        at = syntax_span(text, syntax_next_row(text, at), is_blank);
    while (at < TEXT_REACH && text_peek(text, at) == '#');
    if (!is_digit(text_peek(text, at)))
        return 0;
    size_t count = 1;
    for (const size_t end = syntax_line_end(text, at); ++at < end;)
        count += is_separator(text->at[at - 1]) && !is_separator(text->at[at]);
    return count;
}

/* A comment that is not plainly the header may still have been meant as one. */
static void doubt_comment(const Header *header, size_t end) {
    Text *text = header->text;
    const Quote shown = quote(header->own);
    const bool prose = slice_has(slice_unquote(header->columns.list[0].name), ' ');
    if (!header->format->columns && !prose && !changes_nothing(header) &&
        count_fields(text, end) == header->width)
        log_doubt(text->log, DOUBT_HEADING, text->place,
                  "'%s' is skipped as a comment, and all columns below are read in order; if it "
                  "is the header, write it like the rows, just above them and without #",
                  shown.text);
}

bool header_take_comment(Header *header) {
    Text *text = header->text;
    const size_t end = syntax_line_end(text, 0);
    /* Weighing each of a million comments would be slow. */
    if (text->place.line > 100 && text_peek(text, syntax_next_row(text, end)) == '#')
        return false;
    /* The # may be a column's name; but "# p1 p2" over three piles is as likely a comment. */
    const bool may_count = header->format->pairs || text_peek(text, 1) != ' ' ||
                           is_separator(text_peek(text, (size_t)least(2, end)));
    const size_t start = syntax_comment_text(text);
    Choice choice = find(header, start, end, true);
    if (choice < CHOICE_NAMED && may_count && find(header, 0, end, true) >= CHOICE_NAMED)
        return accept(header, CHOICE_NAMED, true);
    if (choice >= CHOICE_NAMED)
        return accept(header, choice, true);
    if (choice != CHOICE_NONE && find(header, start, end, true))
        doubt_comment(header, end);
    return false;
}

size_t header_length(Text *text) {
    size_t length = 0;
    for (size_t i = 0; splits[i].separator != ' '; i++)
        length = (size_t)most(length, survey(row_start(text, splits[i], 0, TEXT_REACH)).end);
    return length;
}
