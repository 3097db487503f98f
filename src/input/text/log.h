/* What there is to say about one input: notes, and the first error. The caller prints them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Both count from 1. Line 0 is no place: the file as a whole. */
typedef struct {
    uint64_t line, column;
} Place;

typedef struct {
    Place place;
    char text[400]; /* empty when there is nothing to say */
} Message;

typedef enum { DOUBT_HEADING, DOUBT_TOTAL, DOUBTS } Doubt;

typedef struct {
    bool noted[DOUBTS];
    size_t note_count;
    Message notes[DOUBTS];
    Message error;
} Log;

/* Records an error, unless there is one already. Returns false. */
bool log_fail(Log *log, Place place, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Records a note, unless there is one of its kind already. */
void log_doubt(Log *log, Doubt kind, Place place, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

static inline bool log_failed(const Log *log) {
    return log->error.text[0] != '\0';
}
