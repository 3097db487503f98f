#include "columns.h"

#include "cell.h"
#include "input/rules/number.h"
#include "series.h"

#include <stdlib.h>

/* Returns the column that was found, and keeps any twin for the header to refuse. */
static size_t keep_twin(Columns *columns, Found found) {
    if (found.twin != NO_COLUMN)
        columns->twin = found.twin;
    return found.column;
}

static size_t find_named(Columns *columns, const Row *names, const char *name) {
    return keep_twin(columns, lookup_name(names, slice_of(name)));
}

/* Adds a column of numbers, unless it is the claim's or NO_COLUMN. Returns whether it did. */
static bool add(Columns *columns, size_t column) {
    if (column == NO_COLUMN || column == columns->claim)
        return false;
    columns->numbers[columns->count++] = column;
    return true;
}

/* Adds the column of each name in --columns. Returns false if one is missing. */
static bool add_given(Columns *columns, const Row *names, const Entry *sorted, const char *list) {
    for (;;) {
        const Slice name = {list, strcspn(list, ",")};
        const Found found = lookup_sorted(names, sorted, field_trim(name));
        if (!add(columns, keep_twin(columns, found)))
            return false;
        if (list[name.length] == '\0')
            return true;
        list += name.length + 1;
    }
}

static Choice choose_given(Columns *columns, const Row *names, const Format *format) {
    Entry *sorted = lookup_sort(names, field_trim);
    const bool has_all = sorted != NULL && add_given(columns, names, sorted, format->columns);
    free(sorted);
    if (!has_all)
        return CHOICE_NONE;
    if (format->claims) { /* The last name is the winner's. */
        columns->count--;
        columns->claim = columns->numbers[columns->count];
    }
    return CHOICE_CERTAIN;
}

/* Each letter is a whole name, or else a word in just one name. If both are whole names, the result
 * is `if_whole`. */
static Choice choose_pair(Columns *columns, const Row *names, const char *const letters[2],
                          Choice if_whole) {
    Choice choice = if_whole;
    columns->count = 0;
    for (size_t i = 0; i < 2; i++) {
        if (add(columns, find_named(columns, names, letters[i])))
            continue;
        const Found found = lookup_word(names, slice_of(letters[i]));
        if (found.twin != NO_COLUMN)
            return CHOICE_NONE;
        add(columns, found.column);
        choice = CHOICE_INFERRED;
    }
    const bool has_both = columns->count == 2 && columns->numbers[0] != columns->numbers[1];
    return has_both ? choice : CHOICE_NONE;
}

static Choice choose_budgets(Columns *columns, const Row *names, size_t claim) {
    static const char *const a_and_b[] = {"a", "b"};
    static const char *const x_and_y[] = {"x", "y"};
    Choice choice = choose_pair(columns, names, a_and_b, CHOICE_CERTAIN);
    if (choice == CHOICE_NONE)
        choice = choose_pair(columns, names, x_and_y, CHOICE_NAMED);
    /* In "who,a,b", the last column is a budget's, and so there is none for the claim. */
    if (choice != CHOICE_NONE && claim != columns->numbers[0] && claim != columns->numbers[1])
        columns->claim = claim;
    return choice;
}

/* Returns whether this name makes the line a sentence about a series: "Format: p1, p2, etc." */
static bool describes_series(const Row *names, size_t column, Relation relation) {
    const bool between_blanks = names->split.separator == ' ';
    if (relation == SERIES_PROSE)
        return true;
    /* Between other separators, a later "max p2" may well be a column. */
    if (relation == SERIES_LEAD && (column == 0 || between_blanks))
        return true;
    return between_blanks && slice_ends_in(row_text(names, column), ":=");
}

/* Returns whether the last two columns that were added have the same number. */
static bool repeats_number(const Columns *columns, const Row *names) {
    if (columns->count < 2)
        return false;
    const Slice last = row_text(names, columns->numbers[columns->count - 1]);
    const Slice before = row_text(names, columns->numbers[columns->count - 2]);
    return slice_equals(series_number(last), series_number(before));
}

/* Adds the columns of a series in the order of their numbers. Returns whether there is one. */
static bool add_series(Columns *columns, const Row *names) {
    const Slice stem = series_find_stem(names);
    if (stem.length == 0)
        return false;
    Entry *sorted = lookup_sort(names, series_number);
    if (sorted == NULL)
        return false;
    bool has_stray = false;
    for (size_t i = 0; i < names->count; i++) {
        const size_t column = sorted[i].column;
        const Relation relation = series_relation(row_text(names, column), stem);
        if (relation == SERIES_MEMBER && add(columns, column) && repeats_number(columns, names))
            columns->repeated = column;
        if (relation == SERIES_STRAY && column != columns->claim)
            has_stray = true;
        if (describes_series(names, column, relation))
            columns->prose = column;
    }
    free(sorted);
    if (has_stray) { /* Some of the piles would be left out. */
        columns->count = 0;
        columns->repeated = NO_COLUMN;
    }
    return columns->count > 0;
}

/* Adds all the columns of labels, or all the others. */
static void add_all(Columns *columns, const Row *names, bool labels) {
    for (size_t i = 0; i < names->count; i++)
        if (cell_heads_labels(row_text(names, i)) == labels)
            add(columns, i);
}

/* Any title is words between blanks, so there only a series makes a header. */
static Choice choose_piles_between_blanks(Columns *columns, const Row *names) {
    if (!add_series(columns, names))
        return CHOICE_NONE;
    /* With a word within it, the series may be a sentence's: "from hw1 to hw2". */
    const bool side_by_side = columns->count > 1 && columns->numbers[1] == columns->numbers[0] + 1;
    return side_by_side ? CHOICE_NAMED : CHOICE_INFERRED;
}

static Choice choose_piles(Columns *columns, const Row *names, const Format *format) {
    if (names->split.separator == ' ')
        return choose_piles_between_blanks(columns, names);
    if (add_series(columns, names) || add(columns, find_named(columns, names, "piles")))
        return CHOICE_NAMED;
    add_all(columns, names, false);
    if (columns->count == 1)
        return CHOICE_INFERRED;
    if (!format->claims)
        return CHOICE_NONE;
    /* In "case,winner", the games can only be under the label. */
    if (columns->count == 0)
        add_all(columns, names, true);
    return columns->count > 0 ? CHOICE_GUESSED : CHOICE_NONE;
}

/* A merged cell leaves the columns to its right without a name: "Piles,,,Winner". */
static void add_merged(Columns *columns, const Row *names) {
    size_t next = 0;
    for (size_t i = 0; i < columns->count; i++)
        next = (size_t)most(next, columns->numbers[i] + 1);
    while (next < names->count && next != columns->claim &&
           cell_is_unnamed(row_text(names, next))) {
        add(columns, next);
        next++;
    }
}

static size_t find_claim(Columns *columns, const Row *names, const Format *format, size_t last) {
    if (!format->claims)
        return NO_COLUMN;
    const size_t winner = find_named(columns, names, "winner");
    if (winner != NO_COLUMN)
        return winner;
    const size_t expected = find_named(columns, names, "expected");
    return expected != NO_COLUMN ? expected : last;
}

/* Allocates the list of columns. --columns may name one twice, and so may a pair's two letters. */
static bool reserve(Columns *columns, const Format *format, const Row *names) {
    size_t capacity = (size_t)most(names->count, 2);
    if (format->columns)
        capacity = slice_count(slice_of(format->columns), ',') + 1;
    columns->numbers = log_resize(names->text->log, NULL, capacity, sizeof *columns->numbers);
    return columns->numbers != NULL;
}

void columns_choose(Columns *columns, const Format *format, const Row *names, size_t last) {
    *columns = (Columns){.choice = CHOICE_NONE,
                         .claim = NO_COLUMN,
                         .twin = NO_COLUMN,
                         .repeated = NO_COLUMN,
                         .prose = NO_COLUMN};
    if (!reserve(columns, format, names))
        return;
    if (format->columns) {
        columns->choice = choose_given(columns, names, format);
    } else if (format->pairs) {
        const size_t claim = find_claim(columns, names, format, last);
        columns->choice = choose_budgets(columns, names, claim);
    } else {
        columns->claim = find_claim(columns, names, format, last);
        columns->choice = choose_piles(columns, names, format);
    }
    columns->named = columns->count;
    if (!format->columns && !format->pairs)
        add_merged(columns, names);
    /* A line that ends in a player's name is a game whose numbers are missing: TBD,TBD,X */
    if (columns->choice != CHOICE_CERTAIN &&
        format_is_claim(format, row_cell(names, columns->claim)))
        columns->choice = CHOICE_NONE;
}

void columns_free(Columns *columns) {
    free(columns->numbers);
}

static bool cell_suits(const Columns *columns, const Format *format, Slice cell) {
    if (number_is_good(cell))
        return true;
    const Slice text = field_unquote(cell);
    if (text.length == 0)
        return !format->pairs;
    return columns->named == 1 && cell_holds_numbers(text);
}

bool columns_suit(const Columns *columns, const Format *format, const Row *row) {
    for (size_t i = 0; i < columns->named; i++)
        if (!cell_suits(columns, format, row_cell(row, columns->numbers[i])))
            return false;
    return !format->claims || format_is_claim(format, row_cell(row, columns->claim));
}
