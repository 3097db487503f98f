/* Standard output, buffered. A write that fails ends the run. */
#pragma once

#include "text/text.h"

void print(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints the text and a line end, much faster than print would. */
void print_line(Slice text);

/* Returns how many digits print gives a number. */
int decimal_width(uint64_t value);

/* Returns where up to `size` bytes may be stored. output_commit adds those before `end`. */
char *output_room(size_t size);
void output_commit(char *end);

void output_flush(void);
void output_close(void);
