#include "candidate.h"

#include "cell.h"
#include "input/rules/comment.h"
#include "input/rules/number.h"
#include "input/rules/syntax.h"
#include "underline.h"

/* The part of the line at the cursor that may hold the names. */
typedef struct {
    Text *text;
    const Format *format;
    size_t from, limit; /* its ends, as offsets from the cursor */
    bool is_comment;
    bool may_be_lone;
} Offer;

void candidate_free(Candidate *candidate) {
    row_free(&candidate->names);
    row_free(&candidate->first);
    columns_free(&candidate->columns);
}

static bool are_names(const Row *row) {
    for (size_t i = 0; i < row->count; i++)
        if (cell_wording(row_text(row, i)) == WORDING_DATA)
            return false;
    return true;
}

/* A Markdown table starts with a bar, or has an underline below its header. */
static bool is_markdown(const Offer *offer) {
    Text *text = offer->text;
    const size_t below = text_span(text, text_line_end(text, offer->from), is_space);
    return text_peek(text, offer->from) == '|' || underline_is_at(text, below);
}

/* Returns whether the line calls for the way in which it was split. */
static bool is_well_split(const Row *names) {
    const Slice line = field_unquote(row_line(names));
    const Split split = names->split;
    if (split.separator == '|') {
        /* One bar at an edge may be a frame, or part an empty cell: "|size" over "0|5". */
        const bool left = slice_starts(line, "|");
        const bool right = slice_ends_in(line, "|");
        return split.framed ? left || right : !(left && right);
    }
    if (split.separator == ' ') {
        /* Where a line has tabs, its blanks are within names. Wide gaps matter only if some are. */
        return !slice_has(line, '\t') && (!split.wide || row_has_phrase(names, 2));
    }
    return true;
}

/* Returns whether the line, as it was split, may be a list of names. */
static bool may_be_names(const Offer *offer, const Row *names) {
    if (names->broken || !is_well_split(names))
        return false;
    if (offer->format->columns) /* The user's names may be anything, even numbers. */
        return true;
    return are_names(names) && (names->filled > 1 || offer->may_be_lone);
}

static void split_first_row(Candidate *candidate) {
    const Row *names = &candidate->names;
    size_t start = underline_next_row(names->text, names->end, names->count);
    if (candidate->is_comment) /* The first row may be commented out too. */
        start = comment_body(names->text, start);
    row_split_under(&candidate->first, names, start, TEXT_REACH);
}

static bool has_same_width(const Candidate *candidate) {
    return candidate->first.count == candidate->names.count && !candidate->first.broken;
}

/* In Markdown, a row may leave out the empty cells at its end. */
static bool is_short_markdown_row(const Candidate *candidate) {
    const Row *first = &candidate->first;
    const Row *names = &candidate->names;
    if (!names->split.markdown || candidate->is_comment)
        return false;
    /* "n|a|b|" over "|7|6|" has a row that fits, if neither is framed. */
    if (names->split.framed && !slice_starts(field_trim(row_line(names)), "|"))
        return false;
    if (first->count >= names->count || !slice_has(row_line(first), '|'))
        return false;
    /* "| id | size |" over "| list |" is two titles, as the second line has no data. */
    return !are_names(first);
}

/* Returns the last column in which the first row has text, where the claim is by default. */
static size_t last_used_column(const Candidate *candidate) {
    const size_t filled = candidate->first.filled;
    const size_t width = candidate->names.count;
    /* A row of another width may have nothing to do with a comment. */
    const bool is_telling = has_same_width(candidate) || !candidate->is_comment;
    return is_telling && filled > 0 && filled < width ? filled - 1 : width - 1;
}

/* Returns whether the row below is more likely the header than this line is. */
static bool first_row_is_header(const Candidate *candidate, const Format *format) {
    if (!are_names(&candidate->first))
        return false;
    if (candidate->is_comment)
        return true;
    Columns columns;
    columns_choose(&columns, format, &candidate->first, last_used_column(candidate));
    const bool has_choice = columns.choice != CHOICE_NONE;
    columns_free(&columns);
    return has_choice;
}

/* Returns how many columns from the left are read in that order, with the claim after them. */
static size_t count_in_order(const Candidate *candidate) {
    const Columns *columns = &candidate->columns;
    /* If the named columns are in order, the cell after them has this index. Under "Piles,,", the
     * merged columns count only if the first row has a pile there. */
    const size_t after_named = columns->named;
    const bool merges = number_has_form(row_cell(&candidate->first, after_named));
    const size_t limit = merges ? columns->count : columns->named;
    size_t count = 0;
    while (count < limit && columns->numbers[count] == count)
        count++;
    return count == columns->claim ? count + 1 : count;
}

static bool is_in_order(const Candidate *candidate) {
    size_t used = candidate->names.count;
    if (candidate->fits) /* Empty columns at the right do not matter: "x,y," over "7,6,". */
        used = (size_t)most(candidate->names.filled, candidate->first.filled);
    return count_in_order(candidate) >= used;
}

/* Returns whether a comment only talks about the rows, and does not name their columns. */
static bool is_prose(const Candidate *comment, const Format *format) {
    const Columns *columns = &comment->columns;
    const Row *first = &comment->first;
    /* In a check file, "# A < B" over "100 1 X" has no number under B. */
    if (!columns_suit(columns, format, first))
        return true;
    /* "# Format: p1 p2" over "4 5 6" has a number under a word that names no column. */
    if (columns->prose != NO_COLUMN && slice_digits(row_text(first, columns->prose)) > 0)
        return true;
    /* "# a b why" over "100 1 //small" names only what free text holds anyway. */
    const size_t in_order = count_in_order(comment);
    return in_order >= columns->named && comment_opens(row_cell(first, in_order));
}

static Support support_for_comment(const Candidate *comment, const Format *format) {
    if (!comment->fits)
        return SUPPORT_WEAK;
    if (format->columns)
        return SUPPORT_FULL;
    const bool is_sentence = row_has_phrase(&comment->names, 3) || is_prose(comment, format);
    return is_sentence ? SUPPORT_WEAK : SUPPORT_FULL;
}

/* One name heads a column of numbers; or else it is "Piles", merged over the whole row. */
static bool lone_name_heads_numbers(const Candidate *line) {
    if (!number_has_form(row_cell(&line->first, 0)))
        return false;
    return line->first.filled == 1 || line->columns.choice == CHOICE_NAMED;
}

static Support support_for_line(const Candidate *line, const Format *format) {
    if (line->fits) {
        const bool is_lone = line->names.filled <= 1 && !format->columns;
        return !is_lone || lone_name_heads_numbers(line) ? SUPPORT_FULL : SUPPORT_NONE;
    }
    /* Whatever row follows, a and b are the header, and so are the names of --columns. */
    const Split split = line->names.split;
    if (line->columns.choice != CHOICE_CERTAIN || split.wide || split.framed)
        return SUPPORT_NONE;
    /* Between blanks, they may be words of longer names: "Player A budget,Player B budget". */
    return split.separator == ' ' ? SUPPORT_WEAK : SUPPORT_FULL;
}

/* Fills in `candidate` with what this split makes of the offer. */
static void try_split(Candidate *candidate, const Offer *offer, Split split) {
    const Format *format = offer->format;
    *candidate = (Candidate){.is_comment = offer->is_comment, .support = SUPPORT_NONE};
    row_init(&candidate->names, offer->text);
    row_init(&candidate->first, offer->text);
    split.markdown = split.separator == '|' && is_markdown(offer);
    row_split(&candidate->names, split, offer->from, offer->limit);
    if (!may_be_names(offer, &candidate->names))
        return;

    split_first_row(candidate);
    columns_choose(&candidate->columns, format, &candidate->names, last_used_column(candidate));
    if (candidate->columns.choice == CHOICE_NONE)
        return;
    const bool has_width = has_same_width(candidate) || is_short_markdown_row(candidate);
    candidate->fits = has_width && !first_row_is_header(candidate, format);
    candidate->in_order = is_in_order(candidate);
    candidate->support = candidate->is_comment ? support_for_comment(candidate, format)
                                               : support_for_line(candidate, format);
}

static bool is_better(const Candidate *one, const Candidate *other) {
    if (one->support != other->support)
        return one->support > other->support;
    return one->support == SUPPORT_FULL && one->columns.choice > other->columns.choice;
}

/* Of two splits that are as good, the earlier wins. */
static void find_best(Candidate *best, const Offer *offer) {
    *best = (Candidate){.support = SUPPORT_NONE};
    for (size_t i = 0; i < SPLITS; i++) {
        Candidate next;
        try_split(&next, offer, splits[i]);
        if (is_better(&next, best)) {
            candidate_free(best);
            *best = next;
        } else {
            candidate_free(&next);
        }
    }
}

Verdict candidate_of_line(Candidate *best, Text *text, const Format *format, size_t limit,
                          bool may_be_lone) {
    const Offer offer = {
        .text = text, .format = format, .from = 0, .limit = limit, .may_be_lone = may_be_lone};
    find_best(best, &offer);
    return best->support != SUPPORT_NONE ? IS_HEADER : NOT_HEADER;
}

/* A comment is the header only if it names the columns outright, and the first row agrees. */
static bool is_sure_header(const Candidate *comment) {
    return comment->support == SUPPORT_FULL && comment->columns.choice >= CHOICE_NAMED;
}

/* The # may be a column's name. But "# p1 p2" over three piles is as likely a comment, so for piles
 * more than a single blank must follow it. */
static bool hash_may_be_name(Text *text, const Format *format) {
    if (format->pairs)
        return true;
    if (text_peek(text, 0) != '#')
        return false;
    return text_peek(text, 1) != ' ' || is_separator(text_peek(text, 2));
}

/* In "\t#\tsize", the first cell is the empty name of an index. The # after it is more likely a
 * column's name than the mark of a comment. */
static bool hash_follows_index(Text *text) {
    const size_t hash = text_span_of(text, 0, "\t");
    return hash > 0 && text_peek(text, hash) == '#' && text_peek(text, hash + 1) == '\t';
}

/* Returns where the first line after `offset` starts that is no # comment. */
static size_t skip_comments_below(Text *text, size_t offset) {
    for (;;) {
        offset = text_span(text, underline_next_row(text, offset, 0), is_blank);
        if (offset >= TEXT_REACH || text_peek(text, offset) != '#')
            return offset;
    }
}

/* Returns whether a comment with weak support would name the columns of the first line of numbers,
 * whatever separates those: "# b,a" over "1 2". It splits that line anew, into `first`. */
static bool suits_loosely(Candidate *comment, const Format *format) {
    const Row *names = &comment->names;
    const size_t start = skip_comments_below(names->text, names->end);
    const Split loose = {.separator = ' ', .loose = true};
    row_split_to_fit(&comment->first, loose, start, TEXT_REACH, names->count);
    if (!is_digit(text_peek(names->text, start)))
        return false;

    /* In "1,2 // c", the comment was part of the last cell, and now has cells of its own. */
    const bool ends_in_comment =
        comment->fits && comment_opens(row_cell(&comment->first, names->count));
    if (comment->first.count != names->count && !ends_in_comment)
        return false;
    const bool starts_with_phrase = slice_has(row_text(names, comment->columns.numbers[0]), ' ');
    return !starts_with_phrase && !is_prose(comment, format);
}

/* Replaces `best` with the reading that takes the # for a name, if that is sure. */
static void try_hash_as_name(Candidate *best, Offer offer) {
    Candidate with_hash;
    offer.from = 0;
    find_best(&with_hash, &offer);
    if (is_sure_header(&with_hash)) {
        candidate_free(best);
        *best = with_hash;
    } else {
        candidate_free(&with_hash);
    }
}

/* The names are first taken to follow the comment's mark, as in "# a,b", and then to include it, as
 * in "#\tp1\tp2". If neither is sure, the first reading may still be worth a doubt. */
Verdict candidate_of_comment(Candidate *best, Text *text, const Format *format) {
    Offer offer = {.text = text, .format = format, .is_comment = true};
    offer.from = comment_body(text, 0);
    offer.limit = text_line_end(text, 0);
    find_best(best, &offer);
    if (hash_follows_index(text) || (!is_sure_header(best) && hash_may_be_name(text, format)))
        try_hash_as_name(best, offer);
    if (is_sure_header(best))
        return IS_HEADER;

    /* A doubt is worth telling only if the header would change what is read. */
    if (best->support == SUPPORT_NONE || best->in_order || format->columns)
        return NOT_HEADER;
    return suits_loosely(best, format) ? MAYBE_HEADER : NOT_HEADER;
}
