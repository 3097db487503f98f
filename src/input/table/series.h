/* Numbered names, such as p1, p[2] or "Pile 03", and the series that they make. */
#pragma once

#include "row.h"

/* How a name stands to a series. The examples are for p1, p2, p3. */
typedef enum {
    SERIES_UNRELATED,
    SERIES_MEMBER,
    SERIES_STRAY, /* It seems to go on with the series, but has no place in it: pn, p_3, "...". */
    SERIES_LEAD,  /* It is a member with words before it: "Format: p1", "[p1". */
    SERIES_PROSE  /* It is a word that no column has for a name: "etc.", "and". */
} Relation;

/* Returns the stem that neighbouring names share: the p of p1, p2. It is empty if there is no such
 * stem, or more than one. */
Slice series_find_stem(const Row *names);

/* Returns the digits of a numbered name, without leading zeros. */
Slice series_number(Slice name);

Relation series_relation(Slice name, Slice stem);
