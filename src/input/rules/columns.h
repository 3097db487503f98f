/* Turns the names in a header into a choice of columns. */
#pragma once

#include "input/format.h"
#include "row.h"

enum { MOST_COLUMNS = 1 << 14 }; /* to read: as many as a spreadsheet has */

/* How plainly the names say which columns to read. */
typedef enum {
    CHOICE_NONE,
    CHOICE_GUESSED,  /* no rule finds the piles */
    CHOICE_INFERRED, /* from a word of a name, or from what the other columns are */
    CHOICE_NAMED,
    CHOICE_GIVEN /* a and b, or --columns: the line is a header, whatever follows it */
} Choice;

typedef struct {
    Slice name;
    size_t index; /* of its cell in a row */
    Cell cell;    /* in the current row, */
    Place place;  /* and where that stands */
} Column;

typedef struct {
    Row names;
    size_t claim; /* the index of its column, or SIZE_MAX */
    Slice twin;   /* a wanted name that two columns have, or empty */
    size_t count;
    Column list[MOST_COLUMNS + 1]; /* in the order of reading, so any claim is last */
} Columns;

/* All of `names` was peeked at. A claim is in column `last`, unless a name says otherwise. If that
 * holds a budget, the list has no claim. */
Choice columns_choose(Columns *columns, const Format *format, Row names, size_t last);
