/* Standard output, buffered and checked, and messages on standard error. */
#pragma once

#include "input/text/slice.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_ERROR } Status;

enum {
    OUTPUT_CHUNK = 1 << 16, /* written once this much is pending */
    OUTPUT_PIECE = 7 << 16  /* the most that one call may add: a line with very long names */
};

/* The first failure sticks, and later output is dropped. Start from zeros. */
typedef struct {
    int error; /* an errno */
    size_t length;
    char buffer[OUTPUT_CHUNK + OUTPUT_PIECE];
} Output;

void print(Output *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* How many digits print gives a number. */
int decimal_width(uint64_t value);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* Returns whether all output so far was written. */
bool output_flush(Output *out);

/* Where to store up to OUTPUT_PIECE bytes directly. The caller adds them to the length. */
static inline char *output_room(Output *out) {
    if (out->length >= OUTPUT_CHUNK)
        output_flush(out);
    return out->buffer + out->length;
}

/* Flushes and closes. Returns `status`, or STATUS_ERROR if some output was lost. */
Status output_close(Output *out, Status status);

/* Prints "stonegame: ..." as a line on standard error. Returns false. */
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
