/* What the text in a cell says: a name, a label or numbers. It comes without quotes or padding. */
#pragma once

#include "input/text/slice.h"

/* Anything but data may name a column. Only a title may be skipped above the games. */
typedef enum {
    WORDING_DATA,  /* It may be part of a game: 7, $5, n=7, NaN. */
    WORDING_NAME,  /* Any digit comes after a word: Pile 1, p1q, #. */
    WORDING_TITLE, /* Any digit ends a word: My pile_2. */
    WORDING_MARKS  /* It has no digit or letter at all. */
} Wording;

Wording cell_wording(Slice cell);

/* Returns whether it holds what no name could: a digit with no word before it, back to the start or
 * to an =, as in "a=7"; or a byte that no text has. */
bool cell_shows_data(Slice cell);

/* Returns whether it holds good numbers, and nothing else but brackets around them or a comment. */
bool cell_holds_numbers(Slice cell);

/* Returns whether `word` is one of the words in a name such as max_a, stonesB or "A's stones". */
bool cell_has_word(Slice cell, Slice word);

/* Returns whether a column has no name, or only pandas' "Unnamed: 1". */
bool cell_is_unnamed(Slice name);

/* Returns whether a column of this name holds labels, such as ids, which are not read. */
bool cell_heads_labels(Slice name);

/* Returns whether a row's label is Total or the like, and nothing else. */
bool cell_is_total(Slice label);

/* Returns whether a row's label has such a word, as "Total stones" has. */
bool cell_hints_at_total(Slice label);
