/* The calls in which POSIX and Windows differ: posix.c and windows.c each define all of them. A
 * failure leaves its reason in errno. */
#pragma once

#include "text/slice.h"

typedef enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR } Stream;

typedef struct {
    char **words;
    size_t count;
} Words;

typedef struct {
    int descriptor;
} File;

/* Prepares the standard streams. On Windows, it replaces main's arguments by those in UTF-8. */
bool system_start(Words *arguments);

/* On Windows, this replaces each wildcard by its matches in order, as a shell does elsewhere. */
bool system_expand(Words *paths);

/* Opens a file to read. A NULL path is standard input. */
bool system_open(File *file, const char *path);

/* Closes a file, unless it is standard input. */
void system_close(File file);

/* Returns whether two open files are known to be the same one. */
bool system_is_same_file(File one, File other);

/* Waits for input, and returns how many bytes it stored: 0 at the end, and -1 on a failure. */
ptrdiff_t system_read(File file, char *buffer, size_t size);

/* Writes all of a text, however long that takes. */
bool system_write(Stream stream, Slice text);

/* Returns whether a person may be at the other end of a stream. */
bool system_is_terminal(Stream stream);

/* Closes standard output. Some file systems report a full disk only here. */
bool system_close_output(void);
