/* What a piece of text is, whatever stands around it. */
#pragma once

#include "reader.h"

#define MARKS ",;|"
#define SEPARATORS BLANKS MARKS
#define OPENERS "[{("
#define CLOSERS "]})"

/* field.c. Padding is blanks, tabs and no-break spaces; unquote also removes it inside quotes. */

bool take_no_break(Slice *text);
Slice trim(Slice field);
Slice unquote(Slice field);
bool is_empty(Slice cell);

/* Padding, quoting and ASCII case do not matter. */
bool spells(Slice field, Slice name);

/* These remove and return the first field, or the first word of pile_id or pileId. */
Slice take_field(Slice *text);
Slice take_word(Slice *name);
bool has_word_among(Slice name, const char *words);

/* Equal texts have the same, and an empty one has 0. */
uint64_t fingerprint(Slice text);

/* number.c. This is the fault of a field of which no more can be said. */
extern const char not_a_number[];

/* 7th, "-1" and [1, 2] start as numbers; only the last two hold nothing else. */
bool starts_as_number(Slice text);
bool holds_numbers(Slice cell);

/* These are true of NaN and #N/A; of 007; and of 1,500. */
bool is_placeholder(Slice field);
bool is_padded(Slice field);
bool is_grouped(Slice field);

/* Refuses the 050 of 2,050, which nobody writes as a number of its own. */
void check_not_thousands(Place comma, Slice number);

/* syntax.c */

bool starts_comment(Slice text, bool after_blank);
bool is_comment(Slice line);

/* These drop the comment that ends a line, or the marks and any lead that start one. */
Slice before_comment(Slice line);
Slice comment_text(Slice line);

/* It has only separators and empty cells, or is a Markdown fence. */
bool is_empty_line(Slice line);

/* Any dashes may underline a header. A border, such as +---+---+, has no blanks. */
bool is_dashes(Slice line);
bool is_border(Slice line);
