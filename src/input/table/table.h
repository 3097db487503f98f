/* The columns that a header chose, as tokens: a row makes a line. */
#pragma once

#include "header.h"
#include "input/rules/line.h"

typedef struct {
    Header *header;
    Row row;             /* the current one; the text's cursor stays at its start until it ends */
    size_t number_count; /* how many numbers the row gives, or 0 between rows */
    size_t given;        /* how many of those were given */
    bool claim_due;      /* The row's claim has yet to be given. */
    bool in_list;        /* The tokens now come from a list within a cell. */
    Text list_text;      /* that list */
    Line list;           /* what reads it */
} Table;

void table_init(Table *table, Header *header);
void table_free(Table *table);

/* Returns the next token. After an error, that means nothing. */
Token table_next(Table *table);
