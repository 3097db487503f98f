/* Put before each source of the program, so that it calls flaky.c where it would call libc. */
#pragma once

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

ssize_t flaky_read(int descriptor, void *buffer, size_t size);
ssize_t flaky_write(int descriptor, const void *buffer, size_t size);
int flaky_close(int descriptor);
int flaky_fstat(int descriptor, struct stat *status);
void *flaky_realloc(void *block, size_t size);

#define read(...) flaky_read(__VA_ARGS__)
#define write(...) flaky_write(__VA_ARGS__)
#define close(...) flaky_close(__VA_ARGS__)
#define fstat(...) flaky_fstat(__VA_ARGS__)
#define realloc(...) flaky_realloc(__VA_ARGS__)
