/* A field is a piece of a line between separators. These are its padding, quotes and words. */
#pragma once

#include "text/vector.h"

/* If the text starts with a no-break space, this removes that and returns true. */
bool take_no_break(Slice *text);

/* Returns a field without its padding: the blanks, tabs and no-break spaces at its ends. */
Slice trim_padding(Slice field);

/* The same, with no call for a field that has none. As a signed byte, all that is outside ASCII is
 * below a blank too. */
static inline Slice trim(Slice field) {
    const bool is_bare =
        !field.length || ((int8_t)*field.bytes > ' ' && (int8_t)slice_end(field)[-1] > ' ');
    return is_bare ? field : trim_padding(field);
}

/* Returns a field without its padding, its quotes, and any padding inside those. */
Slice unquote(Slice field);

/* Removes the first field, with any separators before it. Returns it, or an empty one at the end.
 */
Slice take_field(Slice *text);

/* Removes the first word of a name, and returns it, or an empty one at the end. The words of
 * "maxA_07 #" are max, A, 07 and #. */
Slice take_word(Slice *name);

/* These two know the letters of every script. */
bool has_letter(Slice text);
bool starts_with_letter(Slice text);

/* Returns whether a name has one of the words, which blanks part. */
bool has_word_among(Slice name, const char *words);

/* syntax.c has the kinds of line. */

/* Returns whether a comment starts a text that is the rest of a line. A # needs a blank or the
 * line's edge on each side. */
static inline bool starts_comment(Slice text, bool after_blank) {
    if (slice_take(&text, "#"))
        return after_blank && (!text.length || starts_in(text, BLANKS | LINE_ENDS));
    return slice_starts(text, "//");
}

/* Returns whether a whole line is a comment. */
bool is_comment(Slice line);

/* Returns a line without the comment that may end it. */
Slice before_comment(Slice line);

/* Returns the part of a line that may be names: all of it, or a comment's text. A # that stands
 * apart, as in an aligned header, is itself a name. */
Slice names_in(Slice line);

/* Returns whether a line has only separators and empty cells, or is a Markdown fence. */
bool is_empty_line(Slice line);

/* Returns whether a line is dashes that could underline a header: "-- --" or "|:-|-:|". */
bool is_dashes(Slice line);

/* Returns whether a line is the border of a table, such as "+---+---+". */
bool is_border(Slice line);

/* Returns whether a line starts with a number or a list, perhaps after code such as "p =". */
bool starts_as_game(Slice line);
