/* The top of a file: its titles, comments and header, down to the first row or game. */
#pragma once

#include "input/table/header.h"

/* What the top decides for the lines below it. No one changes it. */
typedef struct {
    bool has_header;
    Header header;
    bool has_bars;           /* The table has bars, and so may have borders anywhere. */
    bool has_underline;      /* The header has one, */
    uint64_t underline;      /* with this fingerprint. */
    uint64_t underline_line; /* Dashes on this line underline the header, or else the first row. */
} Top;

/* Passes the top, and leaves the cursor below the header, or at the first game. */
Top read_top(Source *source, const Format *format);

/* Frees the top's memory. */
void top_free(Top *top);
