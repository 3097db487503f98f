/* All that the program asks of the operating system. A failure leaves its reason in errno. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int descriptor;
    bool may_block;          /* A read may wait for another program, or a person. */
    uint64_t device, number; /* Only the same file has the same two. The number 0 is unknown. */
} File;

/* Call it first. On Windows, it makes the arguments UTF-8 with wildcards expanded. */
bool system_start(int *argc, char ***argv);

/* A NULL path is standard input. */
bool system_open(File *file, const char *path);
void system_close(const File *file);

/* Returns how many bytes it stored: 0 at the end, and -1 on a failure. */
ptrdiff_t system_read(const File *file, char *buffer, size_t size);

/* Writes all the bytes to standard output. */
bool system_write(const char *bytes, size_t count);

/* Writes to standard error, at once and in one piece. */
void system_write_error(const char *line);

/* Some file systems report a full disk only here. */
bool system_close_output(void);

bool system_input_is_terminal(void);
bool system_output_is_terminal(void);
