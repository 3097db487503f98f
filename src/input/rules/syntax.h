/* The marks of free text: separators, comments, fences, rules, and what may precede a list or a
 * budget. These functions look ahead from the cursor; only the last two consume anything. */
#pragma once

#include "input/text/text.h"

enum { PREFIX_MAX_LENGTH = 256 };

static inline bool is_mark(int c) {
    return c == ',' || c == ';' || c == '|';
}

static inline bool is_separator(int c) {
    return is_blank(c) || is_mark(c);
}

static inline bool is_space(int c) {
    return is_blank(c) || c == '\n' || c == '\r';
}

static inline bool is_opener(int c) {
    return c == '[' || c == '{' || c == '(';
}

static inline bool is_closer(int c) {
    return c == ']' || c == '}' || c == ')';
}

/* Whether the line from `offset` on is a rule of dashes. Right under a header of so many `cells`,
 * one for each is enough: | - | - |. Anywhere else, `cells` is 0. */
bool syntax_is_rule(Text *text, size_t offset, size_t cells);

/* The start of the first line after the one at `offset` that is neither blank nor a rule. */
size_t syntax_next_row(Text *text, size_t offset, size_t cells);

/* At a line's start: whether it is a comment, of which there are more kinds here. */
bool syntax_is_comment_line(Text *text);

/* Where the text of the line at `offset` starts, after the marks of any comment that it is. */
size_t syntax_comment_text(Text *text, size_t offset);

bool syntax_opens_comment(Slice text);

/* Removes the first field between separators, and returns it. It is empty after the last. */
Slice syntax_take_field(Slice *text);

/* Whether a comment starts at `offset`. The line's start counts as a blank. */
bool syntax_is_comment(Text *text, size_t offset, bool after_blank);

/* Whether the line has only separators and a comment from `offset` on. */
bool syntax_rest_is_empty(Text *text, size_t offset, bool after_blank);

/* Whether the rest of the line is a Markdown fence, with at most a language after it. */
bool syntax_is_fence(Text *text);

/* The offset past a list's prefix (`int a[] = `) that starts at `offset`, or else `offset`. */
size_t syntax_skip_prefix(Text *text, size_t offset);

/* The length of a budget's prefix (`int a = `) at the cursor, or 0. Sets `name` to 'a' or 'b'. */
size_t syntax_budget_prefix(Text *text, int *name);

/* Consumes blank lines and leading spaces. Returns whether a line follows. */
bool syntax_skip_blank_lines(Text *text);

/* Consumes `length` bytes and the rest of their last line, which must end within reach. */
void syntax_skip_line(Text *text, size_t length);
