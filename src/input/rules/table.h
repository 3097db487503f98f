/* The named columns of a table as tokens, a row a line. */
#pragma once

#include "input/format.h"
#include "lesson.h"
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
    const Format *format; /* with claims, the last column holds them */
    Lesson *lesson;
    uint64_t line; /* of the header */
    char separator;
    size_t width;      /* cells in the header; 0 until it is found */
    size_t count;      /* of columns */
    size_t row_length; /* 0 between rows */
    size_t next;       /* the column to give next */
    Column columns[TABLE_MAX_NAMES];
    Column *sorted[TABLE_MAX_NAMES]; /* from left to right */
} Table;

void table_start(Table *table, Text *text, const Format *format, Lesson *lesson);

/* If the line at the cursor holds all the comma-separated `names` within `limit` bytes, consumes
 * it as the header. `names` must outlive the table. */
bool table_open(Table *table, const char *names, size_t limit);

/* Adds the header's last cell as one more column, unless it is one already. */
bool table_add_last(Table *table);

/* Whether a row that starts with this cell may add up the others. */
bool table_is_total(Slice cell);

Token table_next(Table *table);
