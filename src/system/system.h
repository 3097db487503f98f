/* The calls in which POSIX and Windows differ. A failure leaves its reason in errno. */
#pragma once

#include "output/output.h"

typedef enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR } Stream;

typedef struct {
    char **words;
    size_t count;
} Words;

typedef struct {
    int descriptor;
    uint64_t device, number; /* Only the same file has the same two. 0 is unknown. */
} File;

/* On Windows, these give main's arguments in UTF-8, and expand wildcards as a shell would. */
Words system_start(Words arguments);
Words system_expand(Words paths);

/* A NULL path is standard input. */
bool system_open(File *file, const char *path);
void system_close(const File *file);

/* Returns how many bytes it stored: 0 at the end, and -1 on a failure. */
ptrdiff_t system_read(const File *file, char *buffer, size_t size);

bool system_write(Stream stream, Slice text);
bool system_is_terminal(Stream stream);

/* Some file systems report a full disk only here. */
bool system_close_output(void);
