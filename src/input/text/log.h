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

/* Each doubt and remark gets one note. Under --strict, a doubt is an error instead. */
typedef enum {
    TOPIC_NONE,
    TOPIC_ERROR,
    DOUBT_SKIPPED,
    DOUBT_COLUMNS,
    DOUBT_DROPPED,
    DOUBT_TOTAL,
    DOUBT_CELLS,
    DOUBT_COMMA,
    DOUBT_QUOTED,
    REMARK_NUMBER, /* the first remark */
    REMARK_CLAIM,
    REMARK_BUDGETS,
    REMARK_ROW,
    TOPICS
} Topic;

typedef struct {
    bool strict;
    bool noted[TOPICS];
    size_t note_count;
    Message notes[TOPICS];
    Message error;
} Log;

/* Records the first note on each topic, and the first error. Returns whether there is no error. */
bool log_note(Log *log, Topic topic, Place place, const char *format, ...)
    __attribute__((cold, format(printf, 4, 5)));

#define log_fail(log, place, ...) log_note(log, TOPIC_ERROR, place, __VA_ARGS__)

static inline bool log_failed(const Log *log) {
    return log->error.text[0] != '\0';
}

/* As realloc, for `count` items. A failure is an error. */
void *log_resize(Log *log, void *items, size_t count, size_t size);
