/* Which columns of a header are the game, and how a user can tell the program. */
#include "header.h"

#include <stdio.h>
#include <stdlib.h>

/* Returns the only column whose name has the word, among at most so many; or NO_COLUMN. */
static size_t find_only_column(const Header *header, const char *word, size_t max_words) {
    size_t found = NO_COLUMN;
    for (size_t i = 0; i < header->count; i++) {
        const Slice name = header->columns[i].name;
        if (!has_word_among(name, word) || count_words(name) > max_words)
            continue;
        if (found != NO_COLUMN)
            return NO_COLUMN;
        found = i;
    }
    return found;
}

/* If the second budget comes first, the two names must be alike otherwise. */
static bool find_budgets(Header *header, const char *const words[2], size_t max_words) {
    Column *columns = header->columns;
    const size_t a = find_only_column(header, words[0], max_words);
    const size_t b = find_only_column(header, words[1], max_words);
    if (a == NO_COLUMN || b == NO_COLUMN ||
        (a >= b && !differ_only_in(columns[a].name, columns[b].name, words[0])))
        return false;
    for (size_t i = 0; i < header->count; i++)
        if (columns[i].role == ROLE_PILES) /* as "game" is */
            columns[i].role = ROLE_LABEL;
    columns[a].role = ROLE_BUDGET;
    columns[b].role = ROLE_BUDGET;
    header->game[0] = a;
    header->game[1] = b;
    header->game_count = 2;
    return true;
}

/* Two whole names come before words in two names. */
void choose_budgets(Header *header) {
    static const size_t max_words[] = {1, SIZE_MAX};
    for (size_t i = 0; i < sizeof max_words / sizeof *max_words; i++)
        for (size_t rank = 0; rank < BUDGET_NAMES; rank++)
            if (find_budgets(header, budget_names[rank], max_words[i]))
                return;
}

/* A column, with the text by which it is sorted. */
typedef struct {
    Slice key;
    size_t column;
} Entry;

static int compare_numbers(const void *one, const void *other) {
    return slice_compare(((const Entry *)one)->key, ((const Entry *)other)->key);
}

/* Chooses the names that differ only in one number from the first that has one, in the order of
 * those numbers. It chooses none if that is a single name, or if a number comes twice. */
static void choose_series(Header *header) {
    Entry *members = resize(NULL, header->count * sizeof *members);
    size_t count = 0;
    Numbered first = {0};
    for (size_t i = 0; i < header->count; i++) {
        Numbered parts;
        if (!split_at_number(header->columns[i].name, &parts))
            continue;
        if (count == 0)
            first = parts;
        if (slice_matches(parts.before, first.before) && slice_matches(parts.after, first.after))
            members[count++] = (Entry){parts.number, i};
    }
    qsort(members, count, sizeof *members, compare_numbers);
    bool is_series = count > 1;
    for (size_t i = 1; i < count; i++)
        is_series &= compare_numbers(&members[i - 1], &members[i]) != 0;
    for (size_t i = 0; is_series && i < count; i++) {
        header->game[header->game_count++] = members[i].column;
        header->columns[members[i].column].role = ROLE_SERIES;
    }
    release(members);
}

/* A series, or the one column of piles; and then any unnamed columns, as a merged cell leaves. */
void choose_piles(Header *header) {
    Column *columns = header->columns;
    size_t candidates = 0;
    for (size_t i = 0; i < header->count; i++)
        candidates += columns[i].role == ROLE_PILES;
    choose_series(header);
    const bool has_series = header->game_count > 0;
    for (size_t i = 0; i < header->count; i++) {
        if (columns[i].role != ROLE_PILES)
            continue;
        /* pandas renames three columns called pile as pile, pile.1 and pile.2. */
        const Slice name = columns[i].name;
        const bool is_stem =
            has_series &&
            slice_matches(slice_head(columns[header->game[0]].name, name.length), name);
        if ((has_series || candidates > 1) && may_number_piles(name) && !is_stem)
            columns[i].role = ROLE_LABEL;
        else if (!has_series)
            header->game[header->game_count++] = i;
    }
    if (!has_series && header->game_count != 1) {
        header->game_count = 0;
        return;
    }
    for (size_t i = header->game[header->game_count - 1] + 1;
         i < header->count && columns[i].role == ROLE_UNNAMED; i++)
        header->game[header->game_count++] = i;
}

static int compare_keys(const void *one, const void *other) {
    return compare_names(((const Entry *)one)->key, ((const Entry *)other)->key);
}

/* Returns whether another of the sorted entries has the same name. */
static bool has_twin(const Entry *entry, const Entry *entries, size_t count) {
    return (entry > entries && compare_keys(entry - 1, entry) == 0) ||
           (entry + 1 < entries + count && compare_keys(entry, entry + 1) == 0);
}

void choose_given_columns(Header *header, const Format *format) {
    const ColumnNames *given = &format->columns;
    Entry *entries = resize(NULL, header->count * sizeof *entries);
    for (size_t i = 0; i < header->count; i++)
        entries[i] = (Entry){header->columns[i].name, i};
    qsort(entries, header->count, sizeof *entries, compare_keys);
    const Slice *twin = NULL;
    size_t count = 0;
    for (; count < given->count; count++) {
        const Entry *entry = bsearch(&(Entry){given->names[count], 0}, entries, header->count,
                                     sizeof *entries, compare_keys);
        if (!entry)
            break;
        if (has_twin(entry, entries, header->count))
            twin = &given->names[count];
        header->game[count] = entry->column;
    }
    if (count == given->count && twin)
        fail_at(header->place, "'%s' names two columns; rename one of them", quote(*twin).text);
    release(entries);
    if (count < given->count)
        return;
    header->game_count = format->claims ? count - 1 : count;
    header->claim = format->claims ? header->game[count - 1] : NO_COLUMN;
}

OUT_OF_LINE Advice list_names(Slice line) {
    Split split = 0;
    while (split < SPLIT_BLANKS && !slice_has(line, delimiter_of(split)))
        split++;
    Cells names = {0};
    split_header(
        &names, split == SPLIT_BLANKS && slice_contains(trim(line), "  ") ? SPLIT_WIDE_GAPS : split,
        line);
    Advice list = {""};
    const char *const full =
        list.text + sizeof list.text - sizeof(Quote) - sizeof ", '' and 1048577 more";
    char *end = list.text;
    size_t i = 0;
    for (; i < names.count && end < full; i++)
        end += sprintf(end, "%s'%s'", i > 0 ? ", " : "", quote(unquote(cell_at(&names, i))).text);
    if (i < names.count)
        (void)sprintf(end, " and %zu more", names.count - i);
    release(names.edges);
    return list;
}

Advice advise_columns(const Format *format) {
    const char *comma = format->pairs ? "" : ",";
    Advice advice;
    (void)snprintf(advice.text, sizeof advice.text, "name %s%s with --columns%s",
                   format->pairs ? "the columns of the first and the second player's budget"
                                 : "the columns that hold piles, in their order",
                   format->claims ? ", and last the winner's," : comma,
                   format->drops_first_line ? " in place of --header" : "");
    return advice;
}

ColumnNames read_column_names(const char *text) {
    const Slice copy = copy_line(slice_of(text));
    Cells row = {0};
    split_line(&row, SPLIT_COMMAS, copy);
    if (row.is_broken || row.text.length < copy.length)
        fail("--columns has a quote that does not end its name, or a line end outside quotes; "
             "write the names as a row of CSV, with each quote inside quotes doubled");
    if (row.count > MAX_COLUMNS)
        fail("--columns has more than 16,384 names; give no more than a header may have");
    const ColumnNames columns = {text, copy, resize(NULL, row.count * sizeof(Slice)), row.count};
    for (size_t i = 0; i < row.count; i++) {
        columns.names[i] = unquote(cell_at(&row, i));
        if (!columns.names[i].length)
            fail("--columns has an empty name; give the names with one comma between each two");
    }
    release(row.edges);
    return columns;
}

void column_names_free(ColumnNames *columns) {
    release_line(columns->copy);
    release(columns->names);
}
