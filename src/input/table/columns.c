#include "columns.h"

#include "input/lex/claim.h"
#include "input/lex/field.h"
#include "names.h"
#include "series.h"

#include <stdio.h>

#define SEVERAL (NO_COLUMN - 1)

static bool is_one_column(size_t found) {
    return found != NO_COLUMN && found != SEVERAL;
}

/* The names of the budgets, in the order in which they are sought. */
static const char *const budget_names[][2] = {{"a", "b"}, {"x", "y"}, {"first", "second"}};
enum { BUDGET_PAIRS = sizeof budget_names / sizeof *budget_names };

/* A test of a column. Not every test uses the word. */
typedef bool Test(const Column *column, const char *word);

static bool is_named(const Column *column, const char *word) {
    return slice_is(column->name, word);
}

static bool has_word(const Column *column, const char *word) {
    return has_word_among(column->name, word);
}

static bool is_left_over(const Column *column, const char *word) {
    (void)word;
    return column->name.length && column->role == ROLE_UNDECIDED;
}

static bool is_left_with_pile_word(const Column *column, const char *word) {
    return is_left_over(column, word) && has_pile_word(column->name);
}

static bool tells_of_piles(const Column *column, const char *word) {
    (void)word;
    return is_name_for_piles(column->name);
}

/* Returns the one column, the claim's aside, that passes; or NO_COLUMN, or SEVERAL. */
static size_t find_only(const Header *header, Test *test, const char *word) {
    size_t found = NO_COLUMN;
    for (size_t i = 0; i < header->names.count; i++)
        if (i != header->claim && test(&header->columns[i], word))
            found = found == NO_COLUMN ? i : SEVERAL;
    return found;
}

static size_t find_claim_column(const Header *header, const Format *format, const Row *first_row) {
    const size_t winner = find_column(header, slice_of("winner"));
    if (winner != NO_COLUMN)
        return winner;
    const size_t expected = find_column(header, slice_of("expected"));
    if (expected != NO_COLUMN)
        return expected;
    for (size_t i = header->names.count; i-- > 0;)
        if (header->columns[i].role == ROLE_UNDECIDED &&
            is_player(format, cell_at(first_row, i).text))
            return i;
    return header->names.count - 1;
}

/* Returns whether two names have the same words, but for the budgets' own: max_a and max_b. */
static bool are_names_alike(Slice a, Slice b, const char *const budgets[2]) {
    while (a.length || b.length) {
        const Slice word = take_word(&a);
        const Slice due = slice_is(word, budgets[0]) ? slice_of(budgets[1]) : word;
        if (!slice_matches(take_word(&b), due))
            return false;
    }
    return true;
}

static bool choose_budgets(Header *header, Test *test) {
    for (size_t i = 0; i < BUDGET_PAIRS; i++) {
        const size_t a = find_only(header, test, budget_names[i][0]);
        const size_t b = find_only(header, test, budget_names[i][1]);
        if (!is_one_column(a) || !is_one_column(b) || a == b)
            continue;
        /* "Y loses, X wins" is prose, and must not swap the budgets. */
        if (a < b ||
            are_names_alike(header->columns[a].name, header->columns[b].name, budget_names[i])) {
            header->chosen[0] = a;
            header->chosen[1] = b;
            header->chosen_count = 2;
            return true;
        }
    }
    return false;
}

/* Returns the one column of piles, by the first rule that finds any; or NO_COLUMN, or SEVERAL. */
static size_t find_lone_column(const Header *header) {
    size_t column = find_only(header, is_named, "piles");
    if (column == NO_COLUMN)
        column = find_only(header, is_left_with_pile_word, NULL);
    if (column == NO_COLUMN)
        column = find_only(header, is_left_over, NULL);
    if (column == NO_COLUMN)
        column = find_only(header, is_named, "game");
    if (column == NO_COLUMN && header->claim != NO_COLUMN && header->names.count == 2)
        column = 1 - header->claim;
    return column;
}

static bool choose_piles(Header *header) {
    if (!choose_series(header))
        return false;
    if (header->chosen_count > 0)
        return true;
    if (header->reading.split == SPLIT_BLANK) /* "Pile size" is one name, not two. */
        return false;
    header->chosen[0] = find_lone_column(header);
    header->chosen_count = 1;
    return is_one_column(header->chosen[0]);
}

static bool choose_given(Header *header, const Format *format) {
    const ColumnNames *given = &format->columns;
    for (size_t i = 0; i < given->count; i++) {
        header->chosen[i] = find_column(header, given->names[i]);
        if (header->chosen[i] == NO_COLUMN)
            return false;
    }
    header->chosen_count = format->claims ? given->count - 1 : given->count;
    if (format->claims)
        header->claim = header->chosen[header->chosen_count];
    return true;
}

static bool has_number_for_name(const Header *header) {
    for (size_t i = 0; i < header->names.count; i++)
        if (header->names.cells[i].kind == TOKEN_NUMBER)
            return true;
    return false;
}

static bool choose_by_names(Header *header, const Format *format, const Row *first_row) {
    if (has_number_for_name(header))
        return false;
    if (format->claims) {
        header->claim = find_claim_column(header, format, first_row);
        if (is_player(format, header->names.cells[header->claim].text)) /* It is a row. */
            return false;
    }
    if (format->pairs)
        return choose_budgets(header, is_named) || choose_budgets(header, has_word);
    return choose_piles(header);
}

static bool has_several_words(Slice name) {
    take_word(&name);
    return take_word(&name).length > 0;
}

/* Gives their roles to the columns that are not chosen. */
static void assign_other_roles(Header *header, const Format *format) {
    size_t first = NO_COLUMN;
    size_t last = 0;
    bool is_by_word = false; /* Before budgets that only a word has found, a number may be one. */
    for (size_t i = 0; i < header->chosen_count; i++) {
        first = (size_t)min_of(first, header->chosen[i]);
        last = (size_t)max_of(last, header->chosen[i]);
        is_by_word |= has_several_words(header->columns[header->chosen[i]].name);
    }
    size_t merged = 0;
    for (size_t i = 0; i < header->names.count; i++) {
        Column *column = &header->columns[i];
        if (i == header->claim)
            column->role = ROLE_CLAIM;
        if (column->role != ROLE_UNDECIDED)
            continue;
        if (!column->name.length && i < first) {
            column->role = ROLE_LABEL;
        } else if (format->columns.text || (format->pairs && !(is_by_word && i < last))) {
            column->role = ROLE_FREE;
        } else if (!column->name.length && i == last + 1 + merged) {
            /* A spreadsheet saves a merged cell as a name, and then columns with none. */
            column->role = ROLE_MERGED;
            column->rank = header->chosen_count + merged;
            header->chosen[column->rank] = i;
            merged++;
        } else {
            column->role = ROLE_WORDS;
        }
    }
}

bool choose_columns(Header *header, const Format *format, const Row *first_row) {
    const bool is_given = format->columns.text != NULL;
    const bool is_chosen =
        is_given ? choose_given(header, format) : choose_by_names(header, format, first_row);
    if (!is_chosen)
        return false;
    assign_other_roles(header, format);
    const size_t read = header->chosen_count + (format->claims ? 1 : 0);
    header->has_rows = is_given || header->names.count != read || has_bars(header);
    for (size_t i = 0; i < header->chosen_count; i++) {
        header->columns[header->chosen[i]].role = ROLE_GAME;
        header->columns[header->chosen[i]].rank = i;
        header->has_rows |= header->chosen[i] != i;
    }
    return true;
}

/* The row decides only which column is the claim. Taking that one away can leave one column where
 * there were several, but none where there was none. */
bool may_choose_columns(Header *header, const Format *format) {
    if (format->columns.text)
        return choose_given(header, format);
    if (has_number_for_name(header))
        return false;
    if (!format->pairs) {
        const bool has_lone_column = find_only(header, tells_of_piles, NULL) != NO_COLUMN;
        return (choose_series(header) && header->chosen_count > 0) ||
               (has_lone_column && header->reading.split != SPLIT_BLANK);
    }
    for (size_t i = 0; i < BUDGET_PAIRS; i++)
        if (find_only(header, has_word, budget_names[i][0]) != NO_COLUMN &&
            find_only(header, has_word, budget_names[i][1]) != NO_COLUMN)
            return true;
    return false;
}

Advice advise_columns(const Format *format) {
    Advice advice;
    (void)snprintf(advice.text, sizeof advice.text, "name %s%s with --columns%s",
                   format->pairs ? "the columns of the first and the second player's budget"
                                 : "the columns that hold piles, in their order",
                   format->claims  ? ", and last the winner's,"
                   : format->pairs ? ""
                                   : ",",
                   format->drops_first_line ? " in place of --header" : "");
    return advice;
}
