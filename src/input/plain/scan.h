/* Finds plain numbers, many bytes at a time. A plain number is digits alone, with no leading zero,
 * and fits in 64 bits. Each pointer is into a Text's buffer, whose final NUL ends every scan. */
#pragma once

#include "input/text/slice.h"

/* What stands between two numbers: one or two bytes. */
typedef struct {
    char first, last;
    uint8_t length; /* It is 0 if there is no such gap. */
} Gap;

/* Returns the gap at `at`, if it is a blank, tab, semicolon or comma, or a comma and a blank. */
Gap scan_separator(const char *at);

/* Returns the gap at `at`, if it is LF or CRLF. */
Gap scan_line_end(const char *at);

/* The bytes at which fields end. One look at the text finds those of 64 bytes, so that the
 * processor need not wait for the end of one field before it starts on the next. */
typedef struct {
    const char *block; /* the text that was looked at */
    uint64_t bits;     /* a bit for each stop in it that is not taken yet */
    char separator;    /* that of a table's cells, or 0 if the fields are numbers */
} Stops;

/* Every byte but a digit is a stop. */
Stops scan_number_stops(const char *start);

/* The separator, a quote and every control byte are stops. */
Stops scan_cell_stops(const char *start, char separator);

/* Takes the next stop, and returns where it is. None may be taken after a NUL. */
const char *scan_next_stop(Stops *stops);

/* Drops the stops before `at`, which is past those that were taken. */
void scan_skip_to(Stops *stops, const char *at);

bool scan_is_digits(Slice field);

/* Sets `value` and returns true if the field, known to be all digits, is a plain number. */
bool scan_convert(Slice digits, uint64_t *value);

/* Plain numbers, with the same gap between each two. */
typedef struct {
    const char *start, *end;
    uint64_t count;
    uint64_t ones; /* At least so many of the first ones are 1. */
} Run;

/* Finds a run of at most `most` numbers, and converts none. It may stop short. */
Run scan_run(const char *start, Gap gap, uint64_t most);

/* Finds such a run, and stores its numbers in `values`. */
Run scan_values(const char *start, Gap gap, uint64_t most, uint64_t *values);

/* Returns the digits that start at `at`. */
Slice scan_digits(const char *at);
