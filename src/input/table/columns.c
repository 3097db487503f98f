#include "columns.h"

#include "cell.h"
#include "input/rules/number.h"
#include "input/text/field.h"

#include <stdlib.h>

/* The first column whose name passes the test. If there is another, it goes to `second`. */
static size_t find(const Row *names, bool (*test)(Slice name, Slice wanted), Slice wanted,
                   size_t *second) {
    size_t first = NO_COLUMN;
    for (size_t i = 0; i < names->count; i++)
        if (test(row_cell(names, i), wanted))
            *(first == NO_COLUMN ? &first : second) = i;
    return first;
}

static size_t find_named(Columns *columns, const Row *names, const char *name) {
    return find(names, field_spells, field_trim((Slice){name, strcspn(name, ",")}), &columns->twin);
}

/* Adds a column of numbers, unless it is the claim's or none. Returns whether it did. */
static bool add(Columns *columns, size_t index) {
    if (index == NO_COLUMN || index == columns->claim)
        return false;
    if (columns->count++ < MOST_COLUMNS)
        columns->numbers[columns->count - 1] = (uint32_t)index;
    return true;
}

typedef struct {
    Slice key; /* shorter ones come first, so digits sort as their numbers do */
    size_t index;
} Entry;

static int compare_keys(const void *first, const void *second) {
    return slice_compare(((const Entry *)first)->key, ((const Entry *)second)->key);
}

static int compare_entries(const void *first, const void *second) {
    const bool precedes = ((const Entry *)first)->index < ((const Entry *)second)->index;
    return compare_keys(first, second) != 0 ? compare_keys(first, second) : precedes ? -1 : 1;
}

/* Free the result. It is NULL on an error. */
static Entry *sort_columns(const Row *names, Slice (*key_of)(Slice name)) {
    Entry *entries = log_resize(names->text->log, NULL, names->count, sizeof *entries);
    for (size_t i = 0; entries && i < names->count; i++)
        entries[i] = (Entry){key_of(row_text(names, i)), i};
    if (entries)
        qsort(entries, names->count, sizeof *entries, compare_entries);
    return entries;
}

/* As find_named, but quick, unless quoting may change how the name is spelled. */
static size_t look_up(Columns *columns, const Row *names, const Entry *sorted, const char *name) {
    const Slice wanted = {name, strcspn(name, ",")};
    const Entry *found = bsearch(&(Entry){.key = field_unquote(wanted)}, sorted, names->count,
                                 sizeof *sorted, compare_keys);
    if (!found || slice_has(wanted, '"'))
        return find_named(columns, names, name);
    const Entry *other = found > sorted && compare_keys(found - 1, found) == 0 ? found : found + 1;
    if (other < sorted + names->count && compare_keys(other - 1, other) == 0)
        columns->twin = other->index;
    return found->index;
}

static Choice choose_given(Columns *columns, const Row *names, const Format *format) {
    Entry *sorted = sort_columns(names, field_trim);
    const char *name = format->columns;
    size_t index = sorted ? look_up(columns, names, sorted, name) : NO_COLUMN;
    while ((name = strchr(name, ',')) != NULL && add(columns, index))
        index = look_up(columns, names, sorted, ++name);
    free(sorted);
    columns->claim = format->claims ? index : NO_COLUMN;
    add(columns, index);
    return index == NO_COLUMN ? CHOICE_NONE : CHOICE_GIVEN;
}

/* Each letter of "a,b" is a whole name, which gives `choice`, or else a word in just one name. */
static Choice choose_budgets(Columns *columns, const Row *names, const char *pair, Choice choice) {
    columns->count = 0;
    for (const char *letter = pair; letter <= pair + 2; letter += 2) {
        if (add(columns, find_named(columns, names, letter)))
            continue;
        size_t second = NO_COLUMN;
        add(columns, find(names, cell_has_word, (Slice){letter, 1}, &second));
        if (second != NO_COLUMN)
            return CHOICE_NONE;
        choice = CHOICE_INFERRED;
    }
    return columns->count == 2 && columns->numbers[0] != columns->numbers[1] ? choice : CHOICE_NONE;
}

/* The stem that neighbouring names share. It is empty if there is none, or more than one. */
static Slice find_series(const Row *names) {
    Slice series = {"", 0};
    Slice last = series;
    for (size_t i = 0; i < names->count; i++) {
        const Slice stem = cell_stem(row_text(names, i));
        if (cell_is_label(field_trim(stem)))
            continue;
        if (slice_equals(stem, last) && series.length > 0 && !slice_equals(stem, series))
            return (Slice){"", 0};
        series = slice_equals(stem, last) ? stem : series;
        last = stem;
    }
    return series;
}

static bool add_series(Columns *columns, const Row *names, bool blanks) {
    const Slice stem = find_series(names);
    Entry *sorted = stem.length > 0 ? sort_columns(names, cell_number) : NULL;
    bool has_stray = false;
    for (size_t i = 0; sorted && i < names->count; i++) {
        const size_t index = sorted[i].index;
        const Relation relation = cell_relation(row_text(names, index), stem);
        has_stray |= relation == SERIES_STRAY && index != columns->claim;
        if (relation == SERIES_MEMBER)
            add(columns, index);
        if (relation == SERIES_PROSE || (relation == SERIES_LEAD && (index == 0 || blanks)) ||
            (blanks && slice_ends_in(row_text(names, index), ":=")))
            columns->prose = index;
    }
    free(sorted);
    columns->count = has_stray ? 0 : columns->count;
    return columns->count > 0;
}

static void add_all(Columns *columns, const Row *names, bool labels) {
    for (size_t i = 0; i < names->count; i++)
        if (cell_is_label(row_text(names, i)) == labels)
            add(columns, i);
}

static Choice choose_piles(Columns *columns, const Row *names, bool claims) {
    const bool blanks = names->split.separator == ' ';
    if (add_series(columns, names,
                   blanks)) /* with words among it, it may be prose: "from hw1 to hw2" */
        return blanks && columns->numbers[1] != columns->numbers[0] + 1 ? CHOICE_INFERRED
                                                                        : CHOICE_NAMED;
    if (blanks)
        return CHOICE_NONE; /* any title is words between blanks */
    if (add(columns, find_named(columns, names, "piles")))
        return CHOICE_NAMED;
    add_all(columns, names, false);
    if (columns->count == 1)
        return CHOICE_INFERRED;
    if (columns->count == 0)
        add_all(columns, names, true);
    return claims && columns->count > 0 ? CHOICE_GUESSED : CHOICE_NONE;
}

/* A merged cell leaves the columns to its right without a name. */
static void add_merged(Columns *columns, const Row *names) {
    size_t next = 0;
    for (size_t i = 0; i < least(columns->count, MOST_COLUMNS); i++)
        next = (size_t)most(next, columns->numbers[i] + 1U);
    while (next < names->count && cell_is_unnamed(row_text(names, next)) && add(columns, next))
        next++;
}

static size_t find_claim(Columns *columns, const Row *names, size_t last) {
    size_t claim = find_named(columns, names, "winner");
    claim = claim != NO_COLUMN ? claim : find_named(columns, names, "expected");
    return claim != NO_COLUMN ? claim : last;
}

Columns columns_choose(const Format *format, const Row *names, size_t last) {
    Columns columns = {.claim = NO_COLUMN, .twin = NO_COLUMN, .prose = NO_COLUMN};
    const size_t claim =
        format->claims && !format->columns ? find_claim(&columns, names, last) : NO_COLUMN;
    if (format->columns) {
        columns.choice = choose_given(&columns, names, format);
    } else if (format->pairs) {
        columns.choice = choose_budgets(&columns, names, "a,b", CHOICE_GIVEN);
        if (columns.choice == CHOICE_NONE)
            columns.choice = choose_budgets(&columns, names, "x,y", CHOICE_NAMED);
        if (claim != columns.numbers[0] && claim != columns.numbers[1])
            columns.claim = claim;
    } else {
        columns.claim = claim;
        columns.choice = choose_piles(&columns, names, format->claims);
    }
    columns.named = columns.count;
    if (!format->columns && !format->pairs)
        add_merged(&columns, names);
    /* What ends in a player's name is a game whose numbers are missing: TBD,TBD,X */
    if (columns.choice != CHOICE_GIVEN && format_is_claim(format, row_cell(names, columns.claim)))
        columns.choice = CHOICE_NONE;
    return columns;
}

bool columns_suit(const Columns *columns, const Format *format, const Row *row) {
    for (size_t i = 0; i < least(columns->named, MOST_COLUMNS); i++) {
        const Slice cell = row_cell(row, columns->numbers[i]);
        const bool is_list = columns->named == 1 && cell_holds_numbers(field_unquote(cell));
        const bool is_missing = !format->pairs && field_unquote(cell).length == 0;
        if (!number_is_good(cell) && !is_list && !is_missing)
            return false;
    }
    return !format->claims || format_is_claim(format, row_cell(row, columns->claim));
}
