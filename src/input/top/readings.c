#include "readings.h"

#include "doubts.h"
#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "input/table/columns.h"
#include "input/table/names.h"

/* How well a reading does. A row that fits counts most; then, that it picks several columns. */
typedef enum { NO_READING, MISFIT, MISFIT_OF_SEVERAL, FIT, FIT_OF_SEVERAL } Score;

/* A header, unless the score is NO_READING. */
typedef struct {
    Score score;
    Header header;
} Result;

static void discard(Result *result) {
    header_free(&result->header);
    *result = (Result){.score = NO_READING};
}

/* Returns whether a row has a number, or a missing value where one is due. */
static bool has_data(const Header *header, const Row *row) {
    for (size_t i = 0; i < header->chosen_count; i++) {
        const Token cell = cell_at(row, header->chosen[i]);
        const bool is_missing = cell.kind == TOKEN_EMPTY || is_placeholder(cell.text);
        if (header->chosen[i] < row->count && is_missing)
            return true;
    }
    return row->has_number;
}

static bool has_long_name(const Header *header) {
    for (size_t i = 0; i < header->names.count; i++)
        if (slice_count(header->columns[i].name, ' ') >= 2)
            return true;
    return false;
}

/* Returns whether a comment's names read as prose, though they pick columns. */
static bool is_prose(const Header *header) {
    const Slice first = header->columns[header->chosen[0]].name;
    return (header->chosen_count == 1 && !is_name_for_piles(first)) || has_long_name(header);
}

/* Returns whether these cells can be a header's, before any column is chosen. */
static bool may_be_names(const Format *format, const Row *names, Reading reading) {
    /* A single name is a title, unless bars or --columns say otherwise. */
    const bool may_be_lone =
        reading.split == SPLIT_MARKDOWN || (format->columns.text && reading.split == SPLIT_WIDE);
    return !names->is_broken && (count_written(names, reading) > 1 || may_be_lone);
}

/* Returns whether the claim fell to a column of piles, as under "p1,p2,p3" it must. */
static bool lacks_claim(const Format *format, const Header *header) {
    return format->claims && !format->columns.text &&
           header->columns[header->claim].role == ROLE_GAME;
}

/* Scores a header whose columns are yet to be chosen. */
static Score score_header(const Candidate *candidate, Header *header) {
    const Format *format = candidate->format;
    const bool is_given = format->columns.text != NULL;
    const Row *row = first_row_cells(&candidate->below->row, header->reading.split);
    if (!choose_columns(header, format, row) || (!is_given && !has_data(header, row)))
        return NO_READING;
    /* A claim with no name follows the game directly. */
    const size_t last = (size_t)max_of(header->chosen[0], header->chosen[header->chosen_count - 1]);
    if (header->reading.adds_claim && last + 1 != count_written(&header->names, header->reading))
        return NO_READING;
    const bool fits = row_fits(header, row) && !lacks_claim(format, header);
    if (header->is_comment && (!fits || (!is_given && is_prose(header))))
        return NO_READING;
    if (header->chosen_count > 1)
        return fits ? FIT_OF_SEVERAL : MISFIT_OF_SEVERAL;
    return fits ? FIT : MISFIT;
}

static void check_not_too_wide(const Candidate *candidate, Split split) {
    const Row *row = first_row_cells(&candidate->below->row, split);
    if (row->count > MAX_COLUMNS && row->has_number)
        refuse(&candidate->source, candidate->line,
               "has more than 16,384 columns, which is the most that a header may; remove it, or "
               "to read all the columns, drop it with --header");
}

static Result try_reading(const Candidate *candidate, Reading reading) {
    Result result = {.score = NO_READING};
    Row *names = &result.header.names;
    split_names(names, candidate->line, reading);
    const size_t underlined = candidate->below->underlined;
    const bool suits_underline = underlined == 0 || underlined == count_written(names, reading);
    if (may_be_names(candidate->format, names, reading) && suits_underline) {
        if (names->count > MAX_COLUMNS) {
            check_not_too_wide(candidate, reading.split);
        } else {
            result.header = header_start(candidate->format, candidate->line, reading, *names);
            result.header.is_comment = is_comment(candidate->line);
            result.score = score_header(candidate, &result.header);
        }
    }
    if (result.score == NO_READING)
        discard(&result);
    return result;
}

/* Returns whether a split is worth trying on a text. */
static bool may_split(const Below *below, Split split, Slice text) {
    const bool starts_with_bar = starts_in(trim(text), BAR);
    const bool is_framed = starts_with_bar && slice_last(trim(text)) == '|';
    const bool is_markdown = is_framed || below->underline_has_bar;
    if (split == SPLIT_MARKDOWN)
        return is_markdown;
    if (split == SPLIT_BAR && is_markdown) /* The first bar may follow an empty name. */
        return starts_with_bar && !is_framed;
    if (mark_of(split))
        return slice_has(text, mark_of(split));
    /* Blanks part the cells only if the line and its row share no other separator. */
    return !has_any(text, below->row.classes & (TAB | DELIMITERS));
}

static Reading reading_of(Slice line, Slice text, Split split) {
    return (Reading){(size_t)(text.bytes - line.bytes), text.length, .split = split};
}

/* Returns the best reading of a part of the line. Of equals, the likelier split wins. */
static Result read_best(const Candidate *candidate, Slice text) {
    const Format *format = candidate->format;
    const bool may_add_claim =
        is_comment(candidate->line) && format->claims && !format->columns.text;
    Result best = {.score = NO_READING};
    for (Split split = 0; split < SPLIT_ANY; split++) {
        if (!may_split(candidate->below, split, text))
            continue;
        Reading reading = reading_of(candidate->line, text, split);
        reading.has_index = !mark_of(split) && is_over_index(text, &candidate->below->row);
        Result result = try_reading(candidate, reading);
        if (result.score == NO_READING && may_add_claim) {
            reading.adds_claim = true;
            result = try_reading(candidate, reading);
        }
        if (result.score > best.score) {
            discard(&best);
            best = result;
        } else {
            discard(&result);
        }
    }
    return best;
}

static Result read_title(const Candidate *candidate) {
    const Slice line = candidate->line;
    const Slice names = before_comment_on_top(line);
    if (names.length < line.length) { /* A comment may follow the names, or its # may be one. */
        Result result = read_best(candidate, names);
        if (result.score >= FIT)
            return result;
        discard(&result);
    }
    const Result result = read_best(candidate, line);
    if (result.score != NO_READING && result.score < FIT && result.header.reading.has_index)
        refuse(&candidate->source, line,
               "is indented as over a column of row numbers, but the row below does not fit that; "
               "save the table as CSV, or if it has no row numbers, remove the indent");
    return result;
}

/* Reads a comment with its # as the first name, for want of another reading. */
static Result read_with_hash(const Candidate *candidate) {
    const Format *format = candidate->format;
    const Result result = read_best(candidate, candidate->line);
    if (result.score == NO_READING || result.header.reading.split != SPLIT_BLANK || format->pairs)
        return result;
    /* Over "1 7 7", the comment "# p1 p2" may as well name only the first piles, */
    if (!format->columns.text)
        refuse_comment(candidate, &result.header.names);
    /* and "# id piles" may have two piles under one name. */
    if (result.header.chosen_count == 1 && !is_hash_apart(candidate->line))
        refuse(&candidate->source, candidate->line,
               "has one name too few for its row, so either its # is a name, or a cell has several "
               "piles; put commas between the names and between the cells");
    return result;
}

/* The likeliest reading is tried first. */
static Result read_comment(const Candidate *candidate) {
    const bool is_given = candidate->format->columns.text != NULL;
    const Slice line = candidate->line;
    const Slice text = comment_text(line);
    Result result = {.score = NO_READING};
    if (is_punctuated(text) && !is_given)
        return result;
    if (is_hash_apart(line)) /* "#  size" */
        result = read_best(candidate, line);
    if (result.score == NO_READING) /* "# id,size" */
        result = read_best(candidate, text);
    if (result.score == NO_READING && (is_given || has_lone_hash(line))) /* "# a b" over "1 7 6" */
        result = read_with_hash(candidate);
    if (result.score == NO_READING && !is_given)
        check_comment_is_no_header(candidate);
    return result;
}

static void check_names(const Candidate *candidate, const Header *header) {
    const Format *format = candidate->format;
    for (size_t i = 0; i < format->columns.count; i++) {
        const size_t column = find_column(header, format->columns.names[i]);
        if (has_twin(header, column))
            refuse(&candidate->source, header->names.cells[column].text,
                   "names two columns; rename one of them");
    }
    if (lacks_claim(format, header))
        refuse(&candidate->source, header->names.cells[header->claim].text,
               "names a pile, so the header has no column for the winner; add one named winner, "
               "with each row's claim in it");
    if (format->claims && !format->columns.text &&
        has_word_among(header->columns[header->claim].name, "loser"))
        refuse(&candidate->source, header->names.cells[header->claim].text,
               "holds losers, not winners; the header has %s, so %s, and swap the two players' "
               "names with --names",
               list_names(&header->names).text, advise_columns(format).text);
}

bool read_as_header(const Candidate *candidate, Header *header) {
    const Result result =
        is_comment(candidate->line) ? read_comment(candidate) : read_title(candidate);
    if (result.score == NO_READING)
        return false;
    check_names(candidate, &result.header);
    *header = result.header;
    return true;
}

static bool part_may_name_columns(const Format *format, Slice line, Slice text) {
    bool may_name = false;
    for (Split split = 0; split < SPLITS && !may_name; split++) {
        if (mark_of(split) && !slice_has(text, mark_of(split)))
            continue;
        const Reading reading = reading_of(line, text, split);
        Header header = {0};
        split_names(&header.names, line, reading);
        /* Any separators together make no table, but they do show swapped budgets. */
        if (may_be_names(format, &header.names, reading) && (split != SPLIT_ANY || format->pairs)) {
            header = header_start(format, line, reading, header.names);
            may_name = may_choose_columns(&header, format) &&
                       (format->columns.text || !is_comment(line) || !has_long_name(&header));
        }
        header_free(&header);
    }
    return may_name;
}

bool may_name_columns(const Format *format, Slice line) {
    if (!is_comment(line))
        return part_may_name_columns(format, line, line);
    const Slice text = comment_text(line);
    if (is_punctuated(text) && !format->columns.text)
        return false;
    return part_may_name_columns(format, line, text) || part_may_name_columns(format, line, line);
}
