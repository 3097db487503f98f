/* What there is to say about one input: notes, and the first error. The caller prints them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Both count from 1. Line 0 is no place, and stands for the file as a whole. */
typedef struct {
    uint64_t line, column;
} Place;

#define NOWHERE ((Place){0, 0})

static inline bool is_somewhere(Place place) {
    return place.line != 0;
}

typedef struct {
    Place place;
    char text[512];
} Message;

/* A doubt is a guess at what the input means. --strict makes it an error. */
typedef enum {
    DOUBT_SKIPPED, /* a title, or a comment that may be a header */
    DOUBT_COLUMNS, /* a header in which no rule finds the piles */
    DOUBT_DROPPED, /* a good row above the header */
    DOUBT_TOTAL,   /* a row that is labelled as a total */
    DOUBT_CELLS,   /* a row with more or fewer cells than the header */
    DOUBT_COMMA,   /* a comma that may be within a number */
    DOUBT_QUOTED,  /* a quoted number that may be a list */
    DOUBT_KINDS
} Doubt;

/* A remark tells of something that is often meant. It stays a note under --strict. */
typedef enum {
    REMARK_NONE,
    REMARK_NUMBER,   /* a number that is not read */
    REMARK_CLAIM,    /* a player's name outside the claim's column */
    REMARK_BUDGETS,  /* budgets that are found by a word in their names */
    REMARK_ROW,      /* a row that is read, though it may be a total or a comment */
    REMARK_COMMENT,  /* a comment that is laid out as a header */
    REMARK_INDEX,    /* a first number that has no name above it */
    REMARK_BAR,      /* a bar that starts a row, though none starts the header */
    REMARK_SERIES,   /* a name that stands twice in a series */
    REMARK_BLANK,    /* a number that may belong to the list in the cell before it */
    REMARK_LINE_END, /* LF and CRLF in one file, under --exact */
    REMARK_KINDS
} Remark;

/* A log starts as zeros, but for `strict`. */
typedef struct {
    bool strict;
    bool doubted[DOUBT_KINDS];
    bool remarked[REMARK_KINDS];
    size_t note_count;
    Message notes[DOUBT_KINDS + REMARK_KINDS];
    bool failed;
    Message error;
} Log;

/* Records the error, unless there is one already. Returns false, for the caller to pass on. */
bool log_fail(Log *log, Place place, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));

/* These record a note, if it is the first of its kind and there is no error yet. */
void log_doubt(Log *log, Doubt kind, Place place, const char *format, ...)
    __attribute__((cold, format(printf, 4, 5)));
void log_remark(Log *log, Remark kind, Place place, const char *format, ...)
    __attribute__((cold, format(printf, 4, 5)));

/* Works as realloc does, for `count` items of `size` bytes, and records a failure as an error. */
void *log_resize(Log *log, void *items, size_t count, size_t size);
