/* The lines that hold no game: comments, empty lines, fences, underlines and borders. */
#pragma once

#include "text/slice.h"

/* Returns whether a comment starts here: at //, or at a # with a blank or an end on each side. */
bool starts_comment(Slice text, bool after_blank);

/* Returns whether a whole line is a comment. */
bool is_comment(Slice line);

/* Returns a line without the comment that ends it, if it has one. */
Slice before_comment(Slice line);

/* The same for a title or a header. If that has bars, its # is a name and nothing is cut. */
Slice before_comment_on_top(Slice line);

/* The same again, but only // starts a comment. */
Slice before_slashes(Slice line);

/* Returns what a comment line says, without its marks or a lead such as "Format:". */
Slice comment_text(Slice line);

/* Returns whether a line has only separators and empty cells, or is a Markdown fence. */
bool is_empty_line(Slice line);

/* Returns whether a line is dashes that could underline a header: "-- --" or "|:-|-:|". */
bool is_dashes(Slice line);

/* Returns whether dashes are the border of a table, such as "+---+---+", which has no blanks. */
bool is_border(Slice line);
