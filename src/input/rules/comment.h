/* What a comment is. These functions look ahead from the cursor, and consume nothing. */
#pragma once

#include "input/text/text.h"

/* Returns whether a comment starts at `offset`: a //, or a # that touches no other text. The caller
 * says whether a blank, or the line's start, comes before it. */
bool comment_starts_at(Text *text, size_t offset, bool after_blank);

/* Returns where a comment starts in the line at `offset`, or else where that line ends. */
size_t comment_find(Text *text, size_t offset);

/* Returns whether this text, such as a cell's, starts as a comment does. */
bool comment_opens(Slice text);

/* Returns whether the line that starts at the cursor is a comment. A whole line may also be one of
 * "#note", "## Heading" and PowerShell's "#TYPE ...". */
bool comment_is_line(Text *text);

/* Returns where the words of the line at `offset` start: after its marks if it has a comment's,
 * and else at `offset`. */
size_t comment_body(Text *text, size_t offset);

/* Returns whether the line has nothing but separators and a comment from `offset` on. */
bool comment_or_nothing(Text *text, size_t offset, bool after_blank);
