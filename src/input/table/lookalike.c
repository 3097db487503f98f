#include "lookalike.h"

#include "cell.h"
#include "columns.h"
#include "input/rules/advice.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "input/text/quote.h"
#include "underline.h"

#include <stdio.h>

/* The line below the comment, as offsets from the cursor. */
typedef struct {
    size_t start;
    size_t end;       /* Any comment of its own is left out. */
    bool has_comment; /* It has one. */
} Below;

static Below find_below(Text *text) {
    Below below = {.start = underline_next_row(text, 0, 0)};
    below.end = comment_find(text, below.start);
    below.has_comment = below.end > below.start && below.end < text_line_end(text, below.start);
    return below;
}

static bool is_single_blanks(Split split) {
    return split.separator == ' ' && !split.wide;
}

static bool is_numbered(Slice name) {
    for (size_t i = 0; i < name.length; i++)
        if (is_digit(name.bytes[i]))
            return !cell_shows_data(name);
    return false;
}

/* Returns whether the comment is padded to end where the row does: "#  size" over "1 12345". */
static bool is_lined_up(const Row *names, const Row *row) {
    const bool is_padded = slice_contains(text_slice(names->text, 0, names->end), "  ");
    return is_padded && row_place(names, names->count).column == row_place(row, row->count).column;
}

/* Between single blanks any sentence has cells. So there the comment needs a sign of a header: both
 * budgets over numbers, "id" first, two numbered names, or padding that lines it up. */
static bool has_telling_names(const Row *names, const Row *row, const Columns *columns,
                              const Format *format) {
    if (format->pairs && columns->choice != CHOICE_NONE)
        return number_has_form(row_cell(row, columns->numbers[0])) &&
               number_has_form(row_cell(row, columns->numbers[1]));
    if (slice_equals(row_text(names, 0), slice_of("id")))
        return true;
    size_t numbered = 0;
    for (size_t i = 0; i < names->count; i++)
        if (is_numbered(row_text(names, i)))
            numbered++;
    return numbered >= 2 || is_lined_up(names, row);
}

static bool is_sentence(const Row *names, const Row *row, const Columns *columns,
                        const Format *format) {
    if (columns->prose != NO_COLUMN) /* "# Format: p1, p2, p3" */
        return true;
    if (is_single_blanks(names->split))
        return !has_telling_names(names, row, columns, format);
    /* "# made by hand, do not edit" has commas as prose has, and no name that a rule knows. */
    return columns->choice <= CHOICE_GUESSED && row_has_phrase(names, 3) &&
           slice_contains(row_line(names), ", ");
}

/* Returns whether the names pick all the row's numbers, in order, as "# max_a,max_b" does. */
static bool changes_nothing(const Row *row, const Columns *columns, const Format *format) {
    const size_t numbers = format->claims ? row->filled - 1 : row->filled;
    if (columns->choice <= CHOICE_GUESSED || columns->count != numbers)
        return false;
    for (size_t i = 0; i < numbers; i++)
        if (columns->numbers[i] != i)
            return false;
    return true;
}

/* The names are laid out as the row is. Returns whether it would matter if they were its header. */
static bool may_matter(const Row *names, const Row *row, const Format *format) {
    if (cell_shows_data(row_text(names, 0))) /* "# 3,4" is a game that was commented out. */
        return false;
    Columns columns;
    columns_choose(&columns, format, names, row->filled - 1);
    const bool matters =
        !is_sentence(names, row, &columns, format) && !changes_nothing(row, &columns, format);
    columns_free(&columns);
    return matters;
}

/* Splits the row below as the names were. Returns whether they are two or more, and as many as its
 * cells or one fewer: an index may have no name. */
static bool is_laid_out_alike(const Row *names, Row *row, const Below *below) {
    if (names->count < 2)
        return false;
    row_split_up_to(row, names->split, below->start, below->end, names->count + 1);
    Slice first = row_text(row, 0); /* It may be a number, or a list of them. */
    const bool has_numbers = number_has_form(syntax_take_field(&first));
    return has_numbers && names->count <= row->count && names->count + 1 >= row->filled;
}

/* The # may be only the comment's mark, or the name of the first column: "#\tsize". */
static bool looks_like_header(Row *names, Row *row, Split split, const Below *below,
                              const Format *format) {
    Text *text = names->text;
    split.loose = is_single_blanks(split); /* A sentence may have commas: "# h1, h2, etc." */
    const size_t starts[] = {comment_body(text, 0), 0};
    for (size_t i = 0; i < 2; i++) {
        row_split(names, split, starts[i], text_line_end(text, 0));
        if (is_laid_out_alike(names, row, below))
            return may_matter(names, row, format);
    }
    return false;
}

static Message describe(Text *text, const Format *format, const Below *below) {
    Message message = {.place = text->place};
    (void)snprintf(message.text, sizeof message.text,
                   "'%s' is skipped as a comment, and all columns below are read in order; if it "
                   "is the header, write it like the rows and right above them, with no # and a "
                   "name for each column,%s and use %s",
                   quote(text_line(text)).text,
                   below->has_comment ? " remove the comments after the rows," : "",
                   advice_columns(format));
    return message;
}

void lookalike_remark(Text *text, const Format *format) {
    const Below below = find_below(text);
    Row names;
    Row row;
    row_init(&names, text);
    row_init(&row, text);
    bool found = false;
    for (size_t i = 0; i < SPLITS && !found; i++)
        found = looks_like_header(&names, &row, splits[i], &below, format);
    row_free(&names);
    row_free(&row);
    if (found)
        log_remark(text->log, REMARK_COMMENT, text->place, "%s",
                   describe(text, format, &below).text);
}

void lookalike_doubt(Text *text, const Format *format) {
    const Below below = find_below(text);
    log_doubt(text->log, DOUBT_SKIPPED, text->place, "%s", describe(text, format, &below).text);
}
