/* A line on standard error. */
#pragma once

#include "text/unicode.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_ERROR } Status;

/* The most bytes of a file's name that a message shows. */
enum { LONGEST_LABEL = 4096 };

typedef struct {
    const char *file;      /* safe to show; or NULL for the command line */
    uint64_t line, column; /* Both count from 1. Line 0 is no place in the file. */
} Place;

/* Has the compiler check the arguments against the format, which is parameter `index`. */
#define FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

/* Writes "stonegame: file:line:column: ", and then the two parts of the message. */
void write_message(Place place, const char *lead, const char *text);
