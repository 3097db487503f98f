/* Turns the names in a header into a choice of columns. */
#pragma once

#include "input/format.h"
#include "lookup.h"

/* How plainly the names say which columns to read, from the least to the most. */
typedef enum {
    CHOICE_NONE,
    CHOICE_GUESSED,  /* No rule finds the piles, so all but labels and the claim are taken. */
    CHOICE_INFERRED, /* They follow from a word of a name, or from what the other columns are. */
    CHOICE_NAMED,    /* They are x and y, a series, or "piles". */
    CHOICE_CERTAIN   /* They are a and b, or those of --columns. */
} Choice;

typedef struct {
    Choice choice;
    size_t *numbers; /* the columns that hold a game's numbers, in the game's order */
    size_t count;    /* how many those are */
    size_t named;    /* how many of them have a name; the rest lie under a merged cell */

    /* Each of these is NO_COLUMN if there is none. */
    size_t claim;
    size_t twin;     /* a second column with one of the wanted names */
    size_t repeated; /* a pile whose number an earlier one of its series has too */
    size_t prose;    /* a name that describes a series of piles: "Format:", "[p1", "etc." */
} Columns;

/* Fills in `columns`, which the caller then frees. If there are claims, they are in the column
 * named winner or expected, or else in the column `last`. */
void columns_choose(Columns *columns, const Format *format, const Row *names, size_t last);
void columns_free(Columns *columns);

/* Returns whether the row has numbers and a claim where they belong. A pile's cell may be empty. */
bool columns_suit(const Columns *columns, const Format *format, const Row *row);
