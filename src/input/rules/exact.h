/* For --exact, in place of all other rules for text: it takes only what gen writes. */
#pragma once

#include "layout.h"

/* Reads the next game, up to the end of its line. Returns false at the end, or on an error. */
bool exact_read_game(Text *text, Builder *builder);
