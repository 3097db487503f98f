/* Errors and notes, on standard error. Each comes after the answers so far. */
#pragma once

#include "text/unicode.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_ERROR } Status;

/* The most bytes of a file's name that a message shows. */
enum { LONGEST_LABEL = 4096 };

typedef struct {
    const char *file;      /* safe to show; or NULL for the command line */
    uint64_t line, column; /* Both count from 1. Line 0 is no place in the file. */
} Place;

/* A part of a message. */
typedef struct {
    char text[768];
} Advice;

/* Has the compiler check the arguments against the format, which is parameter `index`. */
#define FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

/* For a function that only fails. The compiler keeps it away from the code that runs. */
#define FAILS __attribute__((cold, noinline)) _Noreturn

/* Prints an error, and ends the run with status 2. So no caller tests for one. */
FAILS void fail_at(Place place, const char *format, ...) FORMAT(2);

/* The same, for an error that has no place. */
#define fail(...) fail_at((Place){0}, __VA_ARGS__)

/* Prints a remark, and goes on. */
void note(Place place, const char *format, ...) FORMAT(2);

/* message.c: writes "stonegame: file:line:column: ", and then the two parts of the message. */
void write_message(Place place, const char *lead, const char *text);

/* memory.c has the reader's memory. Its tests put their own in place of that, to free what an
 * error leaves. */

/* realloc: it returns NULL if there is too little memory. */
void *try_resize(void *block, size_t size);

/* The same, but too little memory is an error. */
void *resize(void *block, size_t size);

/* free */
void release(void *block);
