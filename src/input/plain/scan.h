/* Finds plain numbers, many bytes at a time. A plain number is digits alone, with no leading zero,
 * and fits in 64 bits. Each pointer is into a Text's buffer, whose final NUL ends every scan. */
#pragma once

#include "input/text/slice.h"

/* What stands between two numbers: one or two bytes. */
typedef struct {
    char first, last;
    uint8_t length; /* 0 if there is no such gap */
} Gap;

/* Plain numbers, with the same gap between each two. */
typedef struct {
    const char *start, *end;
    uint64_t count;
} Run;

/* A blank, tab, semicolon or comma, or a comma and a blank. */
Gap scan_separator(const char *at);

/* LF or CRLF. */
Gap scan_line_end(const char *at);

/* The end of the digits from `at` on; and that of a cell, at a separator, quote or control byte. */
const char *scan_digits(const char *at);
const char *scan_text(const char *at, char separator);

/* Reads a plain number. Returns the end of its digits, or NULL if there is none. */
const char *scan_number(const char *at, uint64_t *value);

/* Each finds a run of at most `most` numbers. The first converts none, and may stop short. */
Run scan_run(const char *start, Gap gap, uint64_t most);
Run scan_values(const char *start, Gap gap, uint64_t most, uint64_t *values);
