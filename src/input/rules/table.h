/* The columns that a header chose, as tokens: a row makes a line. */
#pragma once

#include "header.h"
#include "line.h"

/* Start with the first three, and zeros. */
typedef struct {
    Text *text;
    const Format *format; /* with claims, the last column holds them */
    Header *header;
    size_t row_length; /* 0 between rows */
    size_t next;       /* the column to give next */
    Text cell;         /* one that holds a list, */
    Line list;         /* and what reads it, while it has a text */
} Table;

Token table_next(Table *table);

bool is_total(Slice cell);

/* Whether the line would be a good row. */
bool table_would_read(const Table *table, Text line);
