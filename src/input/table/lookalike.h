/* A comment that is not read as the header, but looks like one. The games below are read as if it
 * were not there, and the user is told so. The comment is at the cursor, and is not consumed. */
#pragma once

#include "input/format.h"
#include "input/text/text.h"

/* Remarks on the comment, if it stands right above a row of numbers and is laid out as that is. */
void lookalike_remark(Text *text, const Format *format);

/* Says the same as a doubt, of a comment that the caller has found to name the columns below. */
void lookalike_doubt(Text *text, const Format *format);
