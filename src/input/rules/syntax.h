/* The marks of free text: separators, brackets, fences and blank lines. */
#pragma once

#include "input/text/text.h"

/* A mark is a separator that is no blank. */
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

/* Removes the first field between separators, and returns it. It is empty after the last. */
Slice syntax_take_field(Slice *text);

/* Returns whether the line has nothing but separators from `offset` on. */
bool syntax_only_separators(Text *text, size_t offset);

/* Returns whether the rest of the line is a Markdown fence, with at most a language after it. */
bool syntax_is_fence(Text *text);

/* Consumes blank lines and leading spaces. Returns whether a line follows. */
bool syntax_skip_blank_lines(Text *text);

/* Consumes `length` bytes and the rest of their last line. Unlike text_next_line, it makes a line
 * that does not end within TEXT_REACH an error. */
void syntax_skip_line(Text *text, size_t length);
