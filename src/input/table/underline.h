/* Lines of dashes, such as the one under a header. Nothing here consumes text. */
#pragma once

#include "input/text/text.h"

/* Returns whether the line at `offset` is an underline wherever it stands: "-----", "|--|--|" or
 * "+---+". Dashes that each stand alone, as in "- -", may be missing values instead. */
bool underline_is_at(Text *text, size_t offset);

/* Returns whether the line at the cursor is a border: an underline that no row of missing values
 * could be taken for, such as "+---+---+" or "|---|---|", but not "| --- | --- |". */
bool underline_is_border(Text *text);

/* Right under a header of so many cells, one dash for each is an underline too: "| - | - |". */
bool underline_fits_header(Text *text, size_t offset, size_t cells);

/* Returns the start of the first line below the one at `offset` that is neither an underline nor
 * only separators. `cells` is the width of the header that it is below, or 0 if there is none. */
size_t underline_next_row(Text *text, size_t offset, size_t cells);
