/* Which columns a header's names pick. */
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

#define SEVERAL (NO_COLUMN - 1)

Slice name_at(const Row *names, size_t column) {
    Slice name = unquote(names->cells[column]);
    return cut(&name,
               slice_starts(name, "Unnamed: ") ? 0 : name.length - (slice_last(name) == ','));
}

size_t find_name(const Row *names, Slice name, size_t from) {
    for (size_t i = from; i < names->count; i++)
        if (spells(names->cells[i], name))
            return i;
    return NO_COLUMN;
}

bool is_label(Slice name) {
    Slice last = cut(&name, 0);
    bool has_other = false;
    for (Slice word; (word = take_word(&name)).length; last = word)
        has_other |= !slice_is_among(word, "# index no row case name game test seed");
    return slice_is(last, "id") || (last.length && !has_other);
}

bool is_note(Slice name) {
    return slice_is_among(name, "note notes comment comments description");
}

static bool is_aside(Slice name) {
    return is_label(name) || is_note(name);
}

bool has_pile_word(Slice name) {
    return slice_contains(name, "pile") || slice_contains(name, "stone") ||
           slice_contains(name, "size") || slice_contains(name, "heap");
}

bool starts_with_id(const Row *names) {
    return (names->count > 1 && slice_is(name_at(names, 0), "id")) ||
           (names->count == 2 && is_label(name_at(names, 0)) && has_pile_word(name_at(names, 1)));
}

typedef bool NameTest(Slice name, const char *word);

/* Returns the one column, the claim's aside, whose name passes; or NO_COLUMN, or SEVERAL. */
static size_t find_only(const Table *table, NameTest *test, const char *word) {
    size_t found = NO_COLUMN;
    for (size_t i = 0; i < table->names.count; i++)
        if (i != table->claim && test(name_at(&table->names, i), word))
            found = found == NO_COLUMN ? i : SEVERAL;
    return found;
}

static size_t find_claim(const Table *table) {
    const Row *names = &table->names;
    if (!table->format->claims)
        return NO_COLUMN;
    size_t claim = find_name(names, slice_of("winner"), 0);
    if (claim == NO_COLUMN)
        claim = find_name(names, slice_of("expected"), 0);
    for (size_t i = names->count; i-- > 0 && claim == NO_COLUMN;)
        if (is_player(table->format, cell_at(table, i)) && !is_aside(name_at(names, i)))
            claim = i;
    return claim != NO_COLUMN ? claim : names->count - 1;
}

/* The names have the same words, but for the budgets' own. */
static bool are_alike(Slice a, Slice b, const char *const budgets[2]) {
    while (a.length || b.length) {
        const Slice word = take_word(&a);
        if (!slice_matches(take_word(&b), slice_is(word, budgets[0]) ? slice_of(budgets[1]) : word))
            return false;
    }
    return true;
}

static bool choose_budgets(Table *table, NameTest *test) {
    static const char *const pairs[][2] = {{"a", "b"}, {"x", "y"}, {"first", "second"}};
    table->named = 2;
    for (size_t i = 0; i < 3; i++) {
        const size_t a = table->chosen[0] = find_only(table, test, pairs[i][0]);
        const size_t b = table->chosen[1] = find_only(table, test, pairs[i][1]);
        if (a < SEVERAL && b < SEVERAL && a != b &&
            (a < b || are_alike(name_at(&table->names, a), name_at(&table->names, b), pairs[i])))
            return true;
    }
    return false;
}

/* The parts of a name such as pile_07_size, and its column. */
typedef struct {
    Slice stem, number, tail;
    size_t column;
} Member;

static int compare_series(const Member *one, const Member *other) {
    const int order = slice_compare(one->stem, other->stem);
    return order ? order : slice_compare(one->tail, other->tail);
}

static int compare_members(const void *one, const void *other) {
    const int order = compare_series(one, other);
    return order ? order
                 : slice_compare(((const Member *)one)->number, ((const Member *)other)->number);
}

/* Chooses the series that starts furthest left, if any. Returns false if it has a number twice. */
static bool choose_series(Table *table) {
    static Member members[MOST_COLUMNS];
    size_t count = 0;
    for (size_t i = 0; i < table->names.count; i++) {
        Slice name = name_at(&table->names, i);
        Member member = {.stem = cut_until(&name, DIGITS), .column = i};
        const bool is_numbered = member.stem.length && name.length > 0;
        member.number = skip_span(cut_span(&name, DIGITS), "0");
        member.tail = cut_until(&name, DIGITS);
        if (is_numbered && !name.length)
            members[count++] = member;
    }
    /* Sorted, the members of each series stand together, and in their order. */
    qsort(members, count, sizeof *members, compare_members);
    Member first = {.column = NO_COLUMN};
    for (const Member *next = members + 1; next < members + count; next++)
        if (compare_series(next - 1, next) == 0 &&
            least(next[-1].column, next->column) < first.column)
            first = next[-1].column < next->column ? next[-1] : *next;
    for (const Member *member = members; member < members + count; member++) {
        if (compare_series(&first, member) != 0)
            continue;
        if (table->named > 0 && compare_members(member - 1, member) == 0)
            return false;
        table->chosen[table->named++] = member->column;
    }
    return true;
}

/* The name has no other role; with a word, it also has a pile word. */
static bool is_left_over(Slice name, const char *word) {
    return name.length && !is_aside(name) && (!word || has_pile_word(name));
}

static bool choose_piles(Table *table) {
    if (!choose_series(table))
        return false;
    if (table->named > 0 || table->reading.split == SPLIT_BLANK)
        return table->named > 0;
    const size_t by_rule[] = {
        find_only(table, slice_is, "piles"), find_only(table, is_left_over, "pile"),
        find_only(table, is_left_over, NULL), find_only(table, slice_is, "game"),
        table->claim != NO_COLUMN && table->names.count == 2 ? 1 - table->claim : SEVERAL};
    const size_t *column = by_rule;
    while (*column == NO_COLUMN)
        column++;
    table->chosen[table->named++] = *column;
    return *column != SEVERAL;
}

static bool choose_given(Table *table, const Format *format) {
    for (Slice list = slice_of(format->columns); list.length; slice_take(&list, ",")) {
        table->chosen[table->named] = find_name(&table->names, trim(cut_until(&list, ",")), 0);
        if (table->chosen[table->named++] == NO_COLUMN)
            return false;
    }
    table->claim = format->claims ? table->chosen[--table->named] : NO_COLUMN;
    return true;
}

bool choose_columns(Table *table) {
    const Format *format = table->format;
    table->named = 0;
    if (format->columns)
        return choose_given(table, format);
    for (size_t i = 0; i < table->names.count; i++)
        if (number_has_form(table->names.cells[i]))
            return false;
    table->claim = find_claim(table);
    if (format->claims && is_player(format, table->names.cells[table->claim]))
        return false;
    if (format->pairs)
        return choose_budgets(table, slice_is) || choose_budgets(table, has_word_among);
    return choose_piles(table);
}

void guess_columns(Table *table) {
    const bool pairs = table->format->pairs;
    table->named = 0;
    table->claim = find_claim(table);
    for (size_t i = 0; i < table->names.count && table->named < (pairs ? 2 : MOST_COLUMNS); i++) {
        const Slice name = name_at(&table->names, i);
        const Slice cell = cell_at(table, i);
        if (!name.length || i == table->claim)
            continue;
        if (!pairs && holds_numbers(cell) && !number_has_form(cell)) {
            table->chosen[0] = i; /* A list is a whole game. */
            table->named = 1;
            return;
        }
        if (!is_aside(name) && (number_has_form(cell) || is_empty(cell)))
            table->chosen[table->named++] = i;
    }
}

/* Returns the chosen columns by their index, then the claim's, then NO_COLUMN. */
static size_t column_read(const Table *table, size_t index) {
    if (index == table->named)
        return table->claim;
    return index < table->named ? table->chosen[index] : NO_COLUMN;
}

void check_no_twins(const Table *table) {
    for (size_t i = 0, column; (column = column_read(table, i)) != NO_COLUMN; i++)
        if (find_name(&table->names, unquote(table->names.cells[column]), column + 1) != NO_COLUMN)
            refuse(table->reader, table->names.cells[column], "names two columns; rename one");
}

const char *spell_columns(const Table *table) {
    enum { LONGEST = 200 };
    static char advice[2 * LONGEST];
    char list[LONGEST + 2 * sizeof(Quote)] = "NAME,...";
    int length = 0;
    for (size_t i = 0, column;
         table->named > 0 && length < LONGEST && (column = column_read(table, i)) != NO_COLUMN; i++)
        length += sprintf(list + length, i > 0 ? ",%s" : "%s",
                          quote(name_at(&table->names, column)).text);
    const char *marks = strchr(list, '\'') ? "\"" : "'";
    if (has_only(slice_of(list), LETTERS DIGITS ",._-"))
        marks = "";
    (void)sprintf(advice, "--columns %s%s%s%s%s", marks, list, length < LONGEST ? "" : ",...",
                  marks, table->format->drops_first_line ? " in place of --header" : "");
    return advice;
}
