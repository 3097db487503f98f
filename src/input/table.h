/* The named columns of a table as tokens, a row a line. */
#ifndef INPUT_TABLE_H
#define INPUT_TABLE_H

#include "row.h"
#include "token.h"

enum { TABLE_MAX_NAMES = 1024 };

typedef struct {
    Slice name;
    size_t index; /* of its cell in a row */
    Cell cell;    /* in the current row, */
    Place place;  /* and where that stands */
} Column;

typedef struct {
    Text *text;
    bool claims;   /* the last column is the claim */
    Message *note; /* NULL once it was used */
    uint64_t line; /* of the header */
    char separator;
    size_t width;      /* cells in the header; 0 until it is found */
    size_t count;      /* of columns */
    size_t row_length; /* 0 between rows */
    size_t next;       /* the column to give next */
    Column columns[TABLE_MAX_NAMES];
    Column *sorted[TABLE_MAX_NAMES]; /* from left to right */
} Table;

/* If the line at the cursor holds all the comma-separated `names` within `limit` bytes, consumes
 * it as the header. `names` must outlive the table. */
bool table_open(Table *table, const char *names, size_t limit);

/* Adds the header's last cell as one more column, unless it is one already. */
bool table_add_last(Table *table);

/* Whether the table has just two columns, and both are read in their own order. */
bool table_is_pair(const Table *table);

Token table_next(Table *table);

#endif
