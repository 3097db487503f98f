/* How the caller wants the input read. */
#pragma once

#include "text/field.h"

typedef enum {
    LAYOUT_UNSTATED, /* one game, if the input can be nothing else */
    LAYOUT_ONE,
    LAYOUT_LINES,
    LAYOUT_COUNTED, /* each game after its count */
    LAYOUT_CONTEST  /* the same, after a count of games; pairs have only that one */
} Layout;

static inline bool has_counts(Layout layout) {
    return layout == LAYOUT_COUNTED || layout == LAYOUT_CONTEST;
}

/* The limits of a problem, which gen keeps to and the reader enforces. */
typedef struct {
    uint64_t min, max; /* of a budget or a pile */
    uint64_t length;   /* the most piles in a game */
    uint64_t count;    /* the most games in a file */
    uint64_t sum;      /* the most piles in a file */
} Bounds;

#define NO_BOUNDS ((Bounds){0, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX})

static inline bool is_within(const Bounds *bounds, uint64_t number) {
    return number >= bounds->min && number <= bounds->max;
}

typedef struct {
    Layout layout;
    bool pairs;          /* a game is two budgets, not a list of piles */
    bool all_piles;      /* the caller needs the value of each */
    bool operands;       /* there are no headings or comments */
    bool claims;         /* each line ends with its winner; the layout is LAYOUT_LINES */
    bool header;         /* skip the first non-blank line */
    bool strict;         /* a doubt is an error */
    bool exact;          /* the text is just what gen writes */
    const char *columns; /* comma-separated names, or NULL; with claims, at least two */
    Slice names[2];      /* of the players */
    Bounds bounds;
} Format;

enum { MOST_COLUMNS = 1 << 14 }; /* to read from a table: as many as a spreadsheet has */
enum { NO_PLAYER = 2 };

/* The index of the name that a field spells, or NO_PLAYER. */
static inline uint8_t format_player(const Format *format, Slice field) {
    if (field_spells(field, format->names[0]))
        return 0;
    return field_spells(field, format->names[1]) ? 1 : NO_PLAYER;
}

static inline bool format_is_claim(const Format *format, Slice field) {
    return format->claims && format_player(format, field) != NO_PLAYER;
}
