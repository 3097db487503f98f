/* What a cell that is not read says of its row. */
#pragma once

#include "header.h"

typedef enum {
    HARMLESS,
    LOST,   /* It holds what may belong to the game, or a second claim. */
    TOTAL,  /* It makes the row one of totals. */
    SUMMARY /* It may do so: a subtotal, a mean or the like. */
} Verdict;

/* Judges a cell in a column that is neither the game's, the claim's nor a note. */
Verdict judge_unread(const Format *format, Role role, const Token *cell);
