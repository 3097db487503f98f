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
    header->own = text_slice(text, 0, own.end);
    const Choice choice = columns_choose(&header->columns, format, names, last);
    return fits || (choice == CHOICE_GIVEN && !split.aligned && !comment) ? choice : CHOICE_NONE;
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
    return same == header->width && header->split.separator != '|' && !header->format->columns;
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
                 "no column holds the winner of the first game; add one named winner");
    if (choice == CHOICE_GUESSED)
        log_doubt(text->log, DOUBT_COLUMNS, text->place,
                  "'%s' does not say which columns have piles, so they are read from '%s' to '%s', "
                  "less any labels; name them and the winner with --columns",
                  quote(header->own).text, quote(header->columns.list[0].name).text,
                  quote(header->columns.list[header->columns.count - 2].name).text);
}

static bool accept(Header *header, Choice choice, bool comment) {
    Text *text = header->text;
    Columns *columns = &header->columns;
    tell_problems(header, choice);
    header->line = text->place.line;
    header->commented = comment;
    header->may_repeat = is_name(slice_unquote(columns->list[0].name));
    header->has_table = (choice == CHOICE_GIVEN && !comment) || !changes_nothing(header);
    header->own.bytes = memcpy(header->own_bytes, text->at, header->own.length);
    for (size_t i = 0; i < columns->count; i++) {
        columns->list[i].name.bytes = header->own_bytes + (columns->list[i].name.bytes - text->at);
        header->sorted[i] = &columns->list[i];
    }
    qsort(header->sorted, columns->count, sizeof(Column *), compare_indexes);
    syntax_skip_line(text, header->own.length);
    for (; syntax_skip_blank_lines(text) && syntax_is_rule(text, 0); text_next_line(text, 0))
        header_keep_rule(header);
    return true;
}

bool header_take(Header *header, size_t limit) {
    const Choice choice = find(header, 0, limit, false);
    return choice != CHOICE_NONE && accept(header, choice, false);
}

static bool is_comment_mark(int c) {
    return c == '#' || c == '/' || c == ' ';
}

bool header_take_comment(Header *header) {
    Text *text = header->text;
    const size_t end = syntax_line_end(text, 0);
    if (text_peek(text, syntax_next_row(text, end)) == '#')
        return false;
    const size_t marks = syntax_span(text, 0, is_comment_mark);
    Choice choice = find(header, syntax_span(text, marks, is_blank), end, true);
    /* The # may be a column's name; but "# p1 p2" over three piles is as likely a comment. */
    if (choice == CHOICE_NONE && (header->format->pairs || marks != 2 || text_peek(text, 2) == '|'))
        choice = find(header, 0, end, true);
    if (choice >= CHOICE_NAMED)
        return accept(header, choice, true);
    /* Several words are more likely prose than a name. */
    if (choice != CHOICE_NONE && !changes_nothing(header) &&
        !slice_has(slice_unquote(header->columns.list[0].name), ' '))
        log_doubt(text->log, DOUBT_HEADING, text->place,
                  "'%s' is skipped as a comment, and all columns below are read in order; if it "
                  "is the header, remove its #",
                  quote(header->own).text);
    return false;
}

size_t header_length(Text *text) {
    size_t length = 0;
    for (size_t i = 0; splits[i].separator != ' '; i++)
        length = (size_t)most(length, survey(row_start(text, splits[i], 0, TEXT_REACH)).end);
    return length;
}

void header_keep_rule(Header *header) {
    const size_t length = syntax_line_end(header->text, 0);
    header->rule = (Slice){memcpy(header->rule_bytes, header->text->at, length), length};
}

/* Consumes the record at the cursor if it has the same cells as `earlier`. */
static bool skip_same(Text *text, Slice earlier, Split split) {
    Text view = text_view(earlier, text->place, text->log);
    Row first = row_start(&view, split, 0, SIZE_MAX);
    Row again = row_start(text, split, 0, (size_t)least(2 * earlier.length + 64, TEXT_REACH));
    while (!first.done && !again.done)
        if (!slice_equals(row_next_text(&first), row_next_text(&again)))
            return false;
    if (!first.done || !again.done || again.broken || again.offset == again.limit)
        return false;
    text_next_line(text, again.offset);
    return true;
}

bool header_skip_repeat(const Header *header) {
    Text *text = header->text;
    if (text_peek(text, 0) == 0xEF && text_peek(text, 1) == 0xBB && text_peek(text, 2) == 0xBF)
        text->at += 3; /* the byte-order mark of a file that cat joined on */
    if (header->commented && syntax_is_comment_line(text)) {
        text_next_line(text, 0);
        return true;
    }
    return (header->may_repeat && skip_same(text, header->own, header->split)) ||
           (header->rule.length > 0 && skip_same(text, header->rule, splits[0]));
}
