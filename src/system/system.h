/* The calls in which POSIX and Windows differ. A failure leaves its reason in errno. */
#pragma once

#include "output/output.h"

typedef struct {
    char **words;
    size_t count;
} Words;

typedef struct {
    int descriptor;
    bool may_block;          /* A read may wait for another program, or a person. */
    uint64_t device, number; /* Only the same file has the same two. The number 0 is unknown. */
} File;

/* On Windows, these give main's arguments in UTF-8, and expand wildcards as a shell would. */
Words system_arguments(Words arguments);
Words system_expand(Words paths);

/* A NULL path is standard input. */
bool system_open(File *file, const char *path);
void system_close(const File *file);

/* Returns how many bytes it stored: 0 at the end, and -1 on a failure. */
ptrdiff_t system_read(const File *file, char *buffer, size_t size);

/* These write all the bytes, to standard output and to standard error. */
bool system_write(const char *bytes, size_t count);
void system_write_error(const char *line);

/* Some file systems report a full disk only here. */
bool system_close_output(void);

bool system_input_is_terminal(void);
bool system_output_is_terminal(void);
