/* What a setter did wrong, in a file that --exact refuses. Each function records an error at the
 * cursor, and returns false. To count what is there, it may consume the rest of the input. */
#pragma once

#include "layout.h"

/* What is at the cursor is not what is `needed`. */
bool breach_unexpected(Text *text, const char *needed);

/* The line has fewer numbers than its count says, or more follow at the cursor. */
bool breach_length(Text *text, const Builder *builder);

/* A contest has no more games, though its count says so. */
bool breach_missing_games(Text *text, const Builder *builder);

/* The last game was read, but the file goes on. */
bool breach_surplus(Text *text, const Builder *builder);
