/* Turns the names in a header into a choice of columns. */
#pragma once

#include "input/format.h"
#include "row.h"

#define NO_COLUMN SIZE_MAX

/* How plainly the names say which columns to read. */
typedef enum {
    CHOICE_NONE,
    CHOICE_DOUBTFUL, /* only as a rank: the first row does not bear the names out */
    CHOICE_GUESSED,  /* no rule finds the piles */
    CHOICE_INFERRED, /* from a word of a name, or from what the other columns are */
    CHOICE_NAMED,
    CHOICE_GIVEN /* a and b, or --columns */
} Choice;

/* Each column is known by the index of its cell, or is NO_COLUMN. */
typedef struct {
    Choice choice;
    size_t claim;
    size_t twin;  /* the second with a wanted name */
    size_t prose; /* one that describes a series of piles: "Format:", "[p1", "etc." */
    size_t count; /* of those with numbers; no more than MOST_COLUMNS are listed */
    size_t named; /* how many of them have a name; the rest lie under a merged cell */
    uint32_t numbers[MOST_COLUMNS]; /* in the order of reading */
} Columns;

/* `last` is the claim's column, unless one is named winner or expected, or it is a budget's. */
Columns columns_choose(const Format *format, const Row *names, size_t last);

/* Whether the row has numbers and a claim where they belong. A pile's cell may be empty. */
bool columns_suit(const Columns *columns, const Format *format, const Row *row);
