/* Standard output, buffered and checked, and messages on standard error. */
#pragma once

#include "input/text/slice.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_ERROR } Status;

enum {
    OUTPUT_CHUNK = 1 << 16, /* The buffer is written once this much is pending. */
    OUTPUT_PIECE = 7 << 16  /* the most that one call may add: a line with very long names */
};

/* The first failure sticks, and later output is dropped. */
typedef struct {
    bool is_terminal;
    int error; /* the errno of that failure, or 0 */
    size_t length;
    char buffer[OUTPUT_CHUNK + OUTPUT_PIECE];
} Output;

/* `out` is zeros so far. */
void output_open(Output *out);

void print(Output *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Prints the text and a line end, much faster than print would. */
void print_line(Output *out, Slice text);

/* Returns how many digits print gives a number. */
int decimal_width(uint64_t value);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* Returns whether all output so far was written. */
bool output_flush(Output *out);

/* Returns where up to OUTPUT_PIECE bytes may be stored directly. */
static inline char *output_room(Output *out) {
    if (out->length >= OUTPUT_CHUNK)
        output_flush(out);
    return out->buffer + out->length;
}

/* Adds what was stored there, up to `end`, to the output. */
static inline void output_commit(Output *out, const char *end) {
    out->length = (size_t)(end - out->buffer);
}

/* Flushes and closes. Returns `status`, or STATUS_ERROR if some output was lost. */
Status output_close(Output *out, Status status);

/* Prints "stonegame: ..." as a line on standard error. Returns false. */
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
