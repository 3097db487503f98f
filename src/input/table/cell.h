/* What the text in a cell says: a name, a label or numbers. It comes without quotes or padding. */
#pragma once

#include "input/text/slice.h"

typedef enum {
    WORDING_DATA,  /* it may be part of a game: 7, $5, n=7, NaN */
    WORDING_NAME,  /* any digit comes after a word: Pile 1, p1q, # */
    WORDING_TITLE, /* any digit ends a word: My pile_2 */
    WORDING_MARKS  /* it has no digit or letter at all */
} Wording;

Wording cell_wording(Slice cell);

/* Whether it holds good numbers, and nothing else but brackets around them or a comment. */
bool cell_holds_numbers(Slice cell);

/* Whether `word` is one of the words in a name such as max_a, stonesB or "A's stones". */
bool cell_has_word(Slice cell, Slice word);

/* Of a column's name: whether it has none, or pandas' "Unnamed: 1"; and whether it heads labels. */
bool cell_is_unnamed(Slice cell);
bool cell_is_label(Slice cell);

/* Of a row's label: whether it is Total or the like; or has such a word, as "Total stones" has. */
bool cell_is_total(Slice cell);
bool cell_hints_at_total(Slice cell);

/* Of a numbered name, such as p1, p[2] or "Pile 03": what precedes the number, or nothing if there
 * is none; and its digits, without leading zeros. */
Slice cell_stem(Slice name);
Slice cell_number(Slice name);

/* For the series of this stem, say p. A stray seems to go on with it: pn, p_3, "...". A lead ends
 * in a member: "Format: p1", "[p1". Prose is a word that no column has for a name: "etc.". */
typedef enum { SERIES_UNRELATED, SERIES_MEMBER, SERIES_STRAY, SERIES_LEAD, SERIES_PROSE } Relation;
Relation cell_relation(Slice name, Slice stem);
