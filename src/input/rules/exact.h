/* For --exact, in place of all other rules for text: it takes only what gen writes. */
#pragma once

#include "layout.h"

typedef struct {
    Text *text;
    Builder *builder;
    bool first_is_crlf; /* The first line ended in CRLF, and not in LF alone. */
} Exact;

void exact_init(Exact *exact, Text *text, Builder *builder);

/* Reads the next game, up to the end of its line. Returns false at the end, or on an error. */
bool exact_read_game(Exact *exact);
