/* What the name of a column says about it. */
#pragma once

#include "text/slice.h"

typedef enum {
    ROLE_UNNAMED,
    ROLE_LABEL,
    ROLE_NOTE,
    ROLE_CLAIM,
    ROLE_PILES,
    ROLE_OTHER,
    /* Only a whole header shows these two. */
    ROLE_SERIES,
    ROLE_BUDGET
} Role;

/* The words for the budgets and for the claim, each in the order of their rank. */
enum { BUDGET_NAMES = 3, CLAIM_NAMES = 3 };
extern const char *const budget_names[BUDGET_NAMES][2];
extern const char *const claim_names[CLAIM_NAMES];

Role role_of(Slice name);

size_t count_words(Slice name);

/* Returns whether a name for piles may instead be that of their numbers, as "pile no" may. */
bool may_number_piles(Slice name);

/* Returns whether two names have the same words, but for one where the first has `word`. */
bool differ_only_in(Slice one, Slice other, const char *word);

/* A name that may be one of a series: "pile_07_size" has "pile_", "7" and "_size". */
typedef struct {
    Slice before, number, after;
} Numbered;

/* Returns whether a name has just one number, and is no label without it. */
bool split_at_number(Slice name, Numbered *parts);

/* Orders names without regard to ASCII case and to quotes, which CSV doubles. */
int compare_names(Slice one, Slice other);
