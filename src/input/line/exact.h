/* The rules of --exact, which replace all others for text: a judge's own format. */
#pragma once

#include "input/game/progress.h"

/* Refuses an input that does not start as plain UTF-8 does. */
void exact_start(const Source *source);

/* Reads the line at the cursor, and passes it. `has_crlf` remembers how the first line ended. */
void read_exact_line(Source *source, Progress *progress, bool *has_crlf);

/* Refuses what the source has dropped at the input's end. */
void exact_end(const Source *source);
