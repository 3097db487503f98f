/* What stands before the first game, without --columns: titles, comments, and perhaps a header. */
#pragma once

#include "header.h"

/* Consumes all of that. */
void titles_skip(Header *header);

/* Afterwards, returns whether the line at the cursor may have been meant as a title or a header,
 * though it is neither, as "Run 7" is. */
bool titles_may_go_on(const Header *header);
