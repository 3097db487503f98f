#include "doubts.h"

#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "input/table/columns.h"
#include "input/table/names.h"

static const Split plain_splits[] = {SPLIT_TAB, SPLIT_BAR, SPLIT_SEMICOLON, SPLIT_COMMA,
                                     SPLIT_BLANK};
enum { PLAIN_SPLITS = sizeof plain_splits / sizeof *plain_splits };

bool is_punctuated(Slice text) {
    return starts_in(text, OPENERS) || slice_has(text, ':') || slice_contains(text, ". ") ||
           slice_last(text) == '.';
}

bool has_lone_hash(Slice comment) {
    Slice rest = trim(comment);
    return slice_take(&rest, "#") && starts_in(rest, BLANKS);
}

bool is_hash_apart(Slice comment) {
    const bool has_one_blank = slice_starts(comment, "# ") && !is_in(slice_at(comment, 2), BLANKS);
    return has_lone_hash(comment) && !has_one_blank;
}

void refuse_comment(const Candidate *candidate, const Row *names) {
    refuse(&candidate->source, candidate->line,
           "may be a comment or a header with %s; if it is a header, %s; if not, remove it",
           list_names(names).text, advise_columns(candidate->format).text);
}

/* Under "# b,a", the row "7 6" does not fit, but may well be meant so. */
static void check_no_swapped_budgets(const Candidate *candidate, Slice text) {
    const Format *format = candidate->format;
    const Reading reading = {0, text.length, SPLIT_ANY, .adds_claim = format->claims};
    if (!candidate->below->row.starts_with_digit)
        return;
    Row names = {0};
    split_names(&names, text, reading);
    Header header = header_start(format, text, reading, names);
    const Row *row = first_row_cells(&candidate->below->row, SPLIT_ANY);
    if (choose_columns(&header, format, row) && header.chosen[0] == 1 && header.chosen[1] == 0)
        refuse(&candidate->source, candidate->line,
               "may be a header that puts the second budget first, but the row below does not fit "
               "it; give both the same cells and separator, or remove the comment");
    header_free(&header);
}

static bool starts_with_pile_number(const Row *names) {
    return may_number_piles(name_in(names->cells[0].text)) &&
           is_size(name_in(names->cells[1].text));
}

/* Returns whether names look like a header's, if a row has as many cells. */
static bool look_like_names(const Row *names, Slice text, Split split) {
    return names->count > 1 &&
           (is_packed(text, split) || starts_with_id(names) || starts_with_pile_number(names));
}

/* Over piles, a header in a comment may name a column that holds none. */
static void check_no_hidden_column(const Candidate *candidate, Slice text) {
    FirstRow *first_row = &candidate->below->row;
    Row names = {0};
    for (size_t i = 0; i < PLAIN_SPLITS; i++) {
        row_split(&names, plain_splits[i], text);
        if (!look_like_names(&names, text, plain_splits[i]))
            continue;
        const Row *row = first_row_cells(first_row, plain_splits[i]);
        /* One name may stand for many piles, so after an id the counts need not agree. */
        if ((names.count == row->count && row->has_number) ||
            (starts_with_id(&names) && has_several_numbers(first_row)))
            refuse_comment(candidate, &names);
    }
    row_free(&names);
}

void check_comment_is_no_header(const Candidate *candidate) {
    const Slice line = candidate->line;
    if (candidate->format->pairs) {
        check_no_swapped_budgets(candidate, comment_text(line));
    } else if (!candidate->below->has_comment) {
        check_no_hidden_column(candidate, comment_text(line));
        const bool is_laid_out =
            slice_has(line, '\t') || line.length == candidate->below->row.text.length;
        if (is_hash_apart(line) && is_laid_out)
            check_no_hidden_column(candidate, line);
    }
}

bool may_hide_column(Slice comment) {
    const Slice text = comment_text(comment);
    Row names = {0};
    bool may_hide = false;
    for (size_t i = 0; i < PLAIN_SPLITS; i++) {
        row_split(&names, plain_splits[i], text);
        may_hide |= look_like_names(&names, text, plain_splits[i]);
    }
    row_free(&names);
    return may_hide && !is_punctuated(text);
}
