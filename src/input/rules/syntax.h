/* The marks of free text: separators, comments, fences and the opening of a list.
 * These functions look ahead from the cursor, and consume nothing. */
#pragma once

#include "input/text/text.h"

static inline bool is_mark(int c) {
    return c == ',' || c == ';';
}

static inline bool is_separator(int c) {
    return is_blank(c) || is_mark(c);
}

static inline bool is_opener(int c) {
    return c == '[' || c == '{' || c == '(';
}

static inline bool is_closer(int c) {
    return c == ']' || c == '}' || c == ')';
}

/* The first offset, from `offset` on, of a byte that is not `wanted`. */
size_t syntax_span(Text *text, size_t offset, bool (*wanted)(int));

/* Whether a comment starts at `offset`. The line's start counts as a blank. */
bool syntax_is_comment(Text *text, size_t offset, bool after_blank);

/* Whether the line has only separators and a comment from `offset` on. */
bool syntax_is_spent(Text *text, size_t offset, bool after_blank);

/* Whether the rest of the line is a Markdown fence, with at most a language after it. */
bool syntax_is_fence(Text *text);

/* The offset past a list's prefix (`int a[] = `) that starts at `offset`, or else `offset`. */
size_t syntax_skip_prefix(Text *text, size_t offset);

/* Whether a bracket opens further on in the line, within a prefix's length. */
bool syntax_has_opener(Text *text);
