/* The columns that a header chose, as tokens: a row makes a line. */
#pragma once

#include "header.h"
#include "input/rules/line.h"

/* Start with the header and the row's text, and zeros. The owner frees the row's cells. */
typedef struct {
    Header *header;
    Row row;
    size_t numbers; /* how many the row gives; 0 between rows */
    size_t given;   /* how many of its tokens were given */
    Text cell;      /* one that holds a list, */
    Line list;      /* and what reads it, while it has a text */
} Table;

Token table_next(Table *table);
