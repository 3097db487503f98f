/* What the program prints: answers on standard output, and messages after the answers so far. */
#pragma once

#include "text/text.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_ERROR } Status;

typedef struct {
    const char *file;      /* safe to show; or NULL for the command line */
    uint64_t line, column; /* Both count from 1. Line 0 is no place in the file. */
} Place;

#define FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

/* The first error ends the run. */
__attribute__((cold)) _Noreturn void fail_at(Place place, const char *format, ...) FORMAT(2);
#define fail(...) fail_at((Place){0}, __VA_ARGS__)

void note(Place place, const char *format, ...) FORMAT(2);

/* realloc, but it fails without memory. */
void *resize(void *block, size_t size);

void print(const char *format, ...) FORMAT(1);
void print_line(Slice text);
int decimal_width(uint64_t value);

/* Returns where up to `size` bytes may be stored. output_commit adds those before `end`. */
char *output_room(size_t size);
void output_commit(char *end);

void output_flush(void);
void output_close(void);
