/* What there is to say about one input: notes, and the first error. The caller prints them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Both count from 1. Line 0 is no place: the file as a whole. */
typedef struct {
    uint64_t line, column;
} Place;

#define NOWHERE ((Place){0, 0})

typedef struct {
    Place place;
    char text[400]; /* empty when there is nothing to say */
} Message;

typedef enum {
    DOUBT_HEADING,
    DOUBT_COLUMNS,
    DOUBT_DROPPED,
    DOUBT_TOTAL,
    DOUBT_CELLS,
    DOUBT_COMMA,
    DOUBT_QUOTED,
    DOUBTS,
    NO_DOUBT = DOUBTS /* it is plainly an error */
} Doubt;

typedef struct {
    bool strict; /* each doubt is an error */
    bool noted[DOUBTS];
    size_t note_count;
    Message notes[DOUBTS];
    Message error;
} Log;

/* Records the first doubt of each kind, and the first error. Returns whether there is no error. */
bool log_doubt(Log *log, Doubt kind, Place place, const char *format, ...)
    __attribute__((cold, format(printf, 4, 5)));

#define log_fail(log, place, ...) log_doubt(log, NO_DOUBT, place, __VA_ARGS__)

static inline bool log_failed(const Log *log) {
    return log->error.text[0] != '\0';
}
