/* Finds columns among the names of a header. A column is known by the index of its cell. */
#pragma once

#include "row.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    size_t column; /* one that matches, or NO_COLUMN */
    size_t twin;   /* a later one that matches too, or NO_COLUMN */
} Found;

/* Finds the column whose whole name is `name`. */
Found lookup_name(const Row *names, Slice name);

/* Finds the column that has `word` in its name. */
Found lookup_word(const Row *names, Slice word);

typedef struct {
    Slice key;
    size_t column;
} Entry;

/* Returns an entry for each column, in the order of the keys that `key_of` takes from their names.
 * A shorter key comes first, so digits sort as their numbers do. The caller frees the result, which
 * is NULL on an error. */
Entry *lookup_sort(const Row *names, Slice (*key_of)(Slice name));

/* Does what lookup_name does, but quickly, with entries whose keys are the whole names. */
Found lookup_sorted(const Row *names, const Entry *sorted, Slice name);
