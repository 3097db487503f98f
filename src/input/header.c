#include "header.h"

#include "number.h"

static size_t count_role(const Header *header, Role role) {
    size_t count = 0;
    for (size_t i = 0; i < header->count; i++)
        count += header->columns[i].role == role;
    return count;
}

bool has_role(const Header *header, Role role) {
    return count_role(header, role) > 0;
}

/* Returns the last column before `end` that has an unknown name, or NO_COLUMN. */
static size_t find_unknown(const Header *header, size_t end) {
    while (end-- > 0)
        if (header->columns[end].role == ROLE_OTHER)
            return end;
    return NO_COLUMN;
}

static size_t find_named_claim(const Header *header) {
    for (size_t rank = 0; rank < CLAIM_NAMES; rank++)
        for (size_t i = 0; i < header->count; i++)
            if (header->columns[i].role == ROLE_CLAIM &&
                has_word_among(header->columns[i].name, claim_names[rank]))
                return i;
    return NO_COLUMN;
}

/* Returns whether a delimiter stands between two bytes that are no blanks, as in a saved table. */
static bool has_bare_delimiter(Slice text) {
    for (size_t i = 1; i + 1 < text.length; i++)
        if (is_in(text.bytes[i], TAB | DELIMITERS) && !is_in(text.bytes[i - 1], BLANKS) &&
            !is_in(text.bytes[i + 1], BLANKS))
            return true;
    return false;
}

static bool has_punctuation(Slice text) {
    for (const char *mark = ":<>=("; *mark; mark++)
        if (slice_has(text, *mark))
            return true;
    return slice_contains(text, "..") || slice_contains(text, ". ") || slice_last(text) == '.';
}

/* "Pile size" and "Test case" may each be one name. */
static bool may_be_one_name(const Column *first, const Column *second) {
    return slice_is_among(first->name, "game pile heap test case expected") &&
           (first->role == ROLE_LABEL || first->role == ROLE_CLAIM) &&
           (second->role == ROLE_LABEL || second->role == ROLE_PILES || second->role == ROLE_CLAIM);
}

/* Words between blanks, or in a comment, show the columns only by chance, unless they pass these
 * tests. */
static bool is_prose(const Header *header, const Format *format, size_t unknown) {
    const size_t *game = header->game;
    const bool is_pair =
        format->pairs && !header->is_comment && (game[0] + 1 == game[1] || game[1] + 1 == game[0]);
    if ((unknown > 0 && !has_role(header, ROLE_SERIES) && !is_pair) ||
        has_punctuation(header->names))
        return true;
    if (header->split == SPLIT_BLANKS) {
        for (size_t i = 1; i < header->count; i++)
            if (may_be_one_name(&header->columns[i - 1], &header->columns[i]))
                return true;
        return header->game_count == 1 && header->claim == NO_COLUMN;
    }
    for (size_t i = 0; i < header->count; i++)
        if (header->split != SPLIT_WIDE_GAPS && !format->pairs &&
            slice_has(header->columns[i].name, ' '))
            return true;
    return false;
}

/* A header has two names or more, or Markdown's frame, and none starts as a number does. */
static bool has_form_of_header(const Header *header) {
    size_t named = 0;
    for (size_t i = 0; i < header->count; i++) {
        if (starts_as_number(header->columns[i].name))
            return false;
        named += header->columns[i].name.length > 0;
    }
    return header->split == SPLIT_FRAME || named > 1 || !header->columns[0].name.length;
}

/* Chooses the columns by their names, and returns whether those show a game. */
static bool choose_columns(Header *header, const Format *format) {
    if (format->pairs)
        choose_budgets(header);
    else
        choose_piles(header);
    const bool may_be_prose =
        header->split == SPLIT_BLANKS || (header->is_comment && !has_bare_delimiter(header->names));

    size_t unknown = count_role(header, ROLE_OTHER);
    size_t last = find_unknown(header, header->count);
    header->claim = find_named_claim(header);
    if (format->claims && header->claim == NO_COLUMN && unknown > 0 &&
        !has_word_among(header->columns[last].name, "loser") &&
        (!may_be_prose || last + 1 == header->count)) {
        header->claim = last;
        last = find_unknown(header, last);
        unknown--;
    }

    /* Beside a label or a named claim, a single unknown column is the piles. */
    const bool has_known_column = has_role(header, ROLE_LABEL) || has_role(header, ROLE_CLAIM) ||
                                  has_role(header, ROLE_UNNAMED);
    if (header->game_count == 0 && unknown == 1 && has_known_column && !format->pairs &&
        !has_role(header, ROLE_PILES) && !may_be_prose && !header->is_comment)
        header->game[header->game_count++] = last;

    return header->game_count > 0 && has_form_of_header(header) &&
           !(may_be_prose && is_prose(header, format, unknown));
}

/* Returns whether the names show the columns when the line is split so. */
static bool try_split(Header *header, const Format *format, Split split, Cells *names) {
    const Slice text = header->names;
    /* A single name that --columns gives has no delimiter to show its split. */
    const char delimiter = (char)(split == SPLIT_BLANKS ? ' ' : delimiter_of(split));
    if (delimiter && !slice_has(text, delimiter))
        return false;
    header->split = split_header(names, split, text);
    if (names->count == 0 || names->text.length < text.length)
        return false;

    const size_t chosen = (size_t)max_of(names->count, format->columns.count);
    header->columns = resize(header->columns, names->count * sizeof *header->columns);
    header->game = resize(header->game, chosen * sizeof *header->game);
    header->count = names->count;
    header->game_count = 0;
    for (size_t i = 0; i < names->count; i++) {
        const Slice name = unquote(cell_at(names, i));
        header->columns[i] = (Column){name, role_of(name)};
    }
    if (!format->columns.text)
        return choose_columns(header, format);
    choose_given_columns(header, format);
    return header->game_count > 0;
}

/* Returns whether a line has a tab or a delimiter outside quotes. */
static bool has_delimiter(Slice text) {
    bool in_quotes = false;
    for (size_t i = 0; i < text.length; i++) {
        in_quotes ^= text.bytes[i] == '"';
        if (!in_quotes && is_in(text.bytes[i], TAB | DELIMITERS))
            return true;
    }
    return false;
}

bool read_header(const Source *source, const Format *format, Slice line, Header *header) {
    /* Counts show where each game ends, so with them only --columns finds a header. */
    if (line.length > LONGEST_LINE || (has_counts(format->layout) && !format->columns.text))
        return false;
    const Slice copy = copy_line(line);
    Header found = {copy, trim(copy), names_in(copy), source->place,
                    .is_comment = is_comment(line)};
    const Split last = has_delimiter(found.names) ? SPLIT_COMMAS : SPLIT_WIDE_GAPS;
    Cells names = {0};
    bool is_header = false;
    for (Split split = 0; split <= last && !is_header; split++)
        is_header = try_split(&found, format, split, &names);
    release(names.edges);
    if (!is_header) {
        header_free(&found);
        return false;
    }
    if (found.count > MAX_COLUMNS)
        refuse(source, line,
               "has more than 16,384 columns, which is the most that a header may; remove it%s",
               may_advise(format, "header") ? ", or to read all the columns, drop it with --header"
                                            : "");
    *header = found;
    return true;
}

bool says_nothing(const Header *header, const Format *format) {
    const bool has_claim = header->claim != NO_COLUMN;
    if (format->columns.text || header->game_count + has_claim != header->count)
        return false;
    for (size_t i = 0; i < header->game_count; i++)
        if (header->game[i] != i)
            return false;
    /* With an indent, quotes or a series, it comes from a program that may add row names. */
    const bool is_bare = (header->split == SPLIT_COMMAS || !delimiter_of(header->split)) &&
                         !starts_in(header->line, SPACE | QUOTE) && !has_role(header, ROLE_SERIES);
    return header->is_comment || (is_bare && has_claim == format->claims);
}

void check_has_claim(const Header *header, const Format *format) {
    if (!format->claims || header->claim != NO_COLUMN)
        return;
    const size_t last = find_unknown(header, header->count);
    if (last != NO_COLUMN && has_word_among(header->columns[last].name, "loser"))
        fail_at(header->place,
                "'%s' holds losers, not winners; the header has %s, so %s, and swap the two "
                "players' names with --names",
                quote(header->columns[last].name).text, list_names(header->names).text,
                advise_columns(format).text);
    fail_at(header->place,
            "the header has %s, and so no column for the winner; add one named winner, with each "
            "row's claim in it",
            list_names(header->names).text);
}

void check_no_second_header(const Source *source, const Format *format, Slice line,
                            bool may_say_nothing) {
    Header later = {0};
    if (read_header(source, format, line, &later) &&
        !(may_say_nothing && says_nothing(&later, format)))
        refuse(source, line,
               "is a second header, which differs from the first; give each table a file of its "
               "own");
    header_free(&later);
}

void header_free(Header *header) {
    release_line(header->line);
    release(header->columns);
    release(header->game);
    *header = (Header){0};
}
