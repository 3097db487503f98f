/* The answers, buffered on their way to standard output. A write that fails ends the run. */
#pragma once

#include "error.h"

/* Prints as printf does. */
void print(const char *format, ...) FORMAT(1);

void print_text(Slice text);

/* Prints a number in decimal, several times faster than print would. */
void print_number(uint64_t value);

enum { SHORT_TEXT = 16 };

/* Prints the start of a short text. All of it is copied, in one step that needs no call. */
void print_short(const char text[SHORT_TEXT], size_t length);

/* Returns where up to `size` bytes of output may be stored. */
char *output_room(size_t size);

/* Adds the bytes that were stored in that room, up to `end`. */
void output_commit(char *end);

/* Writes all that waits in the buffer. */
void output_flush(void);

/* Does so, and makes sure that the system has taken it. */
void output_close(void);
