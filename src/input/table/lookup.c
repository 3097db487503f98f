#include "lookup.h"

#include "cell.h"
#include "input/text/field.h"

#include <stdlib.h>

static Found find(const Row *names, bool (*matches)(Slice cell, Slice wanted), Slice wanted) {
    Found found = {.column = NO_COLUMN, .twin = NO_COLUMN};
    for (size_t i = 0; i < names->count; i++) {
        if (!matches(row_cell(names, i), wanted))
            continue;
        if (found.column == NO_COLUMN)
            found.column = i;
        else
            found.twin = i;
    }
    return found;
}

Found lookup_name(const Row *names, Slice name) {
    return find(names, field_spells, name);
}

Found lookup_word(const Row *names, Slice word) {
    return find(names, cell_has_word, word);
}

static int compare_keys(const void *first, const void *second) {
    const Entry *one = first;
    const Entry *other = second;
    return slice_compare(one->key, other->key);
}

/* Columns with the same key keep their order. */
static int compare_entries(const void *first, const void *second) {
    const int by_key = compare_keys(first, second);
    if (by_key != 0)
        return by_key;
    const Entry *one = first;
    const Entry *other = second;
    return one->column < other->column ? -1 : 1;
}

Entry *lookup_sort(const Row *names, Slice (*key_of)(Slice name)) {
    Entry *entries = log_resize(names->text->log, NULL, names->count, sizeof *entries);
    if (entries == NULL)
        return NULL;
    for (size_t i = 0; i < names->count; i++)
        entries[i] = (Entry){.key = key_of(row_text(names, i)), .column = i};
    qsort(entries, names->count, sizeof *entries, compare_entries);
    return entries;
}

Found lookup_sorted(const Row *names, const Entry *sorted, Slice name) {
    /* A quote may be doubled in the cell, so its key would not match. */
    if (slice_has(name, '"'))
        return lookup_name(names, name);
    const Entry wanted = {.key = name};
    const Entry *entry = bsearch(&wanted, sorted, names->count, sizeof *sorted, compare_keys);
    if (entry == NULL)
        return (Found){.column = NO_COLUMN, .twin = NO_COLUMN};
    if (entry > sorted && slice_equals(entry[-1].key, name))
        return (Found){.column = entry[-1].column, .twin = entry->column};
    if (entry + 1 < sorted + names->count && slice_equals(entry[1].key, name))
        return (Found){.column = entry->column, .twin = entry[1].column};
    return (Found){.column = entry->column, .twin = NO_COLUMN};
}
