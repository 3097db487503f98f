/* What stands before the first game: titles, comments, and perhaps the header. */
#pragma once

#include "header.h"

/* Consumes all that. Returns whether the line at the cursor still looks like a title, for a hint.
 */
bool titles_skip(Header *header);
