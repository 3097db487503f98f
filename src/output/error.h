/* Messages on standard error. Each comes after the answers so far. */
#pragma once

#include "text/text.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_ERROR } Status;

typedef struct {
    const char *file;      /* safe to show; or NULL for the command line */
    uint64_t line, column; /* Both count from 1. Line 0 is no place in the file. */
} Place;

/* Marks a function whose argument number `index` is the format of a message. */
#define MESSAGE(index) __attribute__((cold, format(printf, index, (index) + 1)))

/* The first error ends the run. */
_Noreturn void fail_at(Place place, const char *format, ...) MESSAGE(2);
#define fail(...) fail_at((Place){0}, __VA_ARGS__)

void note(Place place, const char *format, ...) MESSAGE(2);

/* Works as realloc does, but fails if there is no memory. */
void *resize(void *block, size_t size);
