/* How the caller wants the input read. */
#pragma once

#include "stonegame/player.h"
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

/* These are the limits of a problem, which gen keeps to and the reader enforces. */
typedef struct {
    uint64_t min, max; /* the least and the greatest budget or pile */
    uint64_t length;   /* the most piles in a game */
    uint64_t count;    /* the most games in a file */
    uint64_t sum;      /* the most piles in a file */
} Bounds;

#define NO_BOUNDS                                                                                  \
    ((Bounds){.max = UINT64_MAX, .length = UINT64_MAX, .count = UINT64_MAX, .sum = UINT64_MAX})

static inline bool is_within(const Bounds *bounds, uint64_t number) {
    return number >= bounds->min && number <= bounds->max;
}

typedef struct {
    Layout layout;
    bool pairs;            /* A game is two budgets, and not a list of piles. */
    bool all_piles;        /* The caller needs the value of each pile. */
    bool operands;         /* The text is the command line's, with no headings or comments. */
    bool claims;           /* Each line ends with its winner. The layout is then LAYOUT_LINES. */
    bool drops_first_line; /* --header */
    bool strict;           /* A doubt is an error. */
    bool exact;            /* The text must be just what gen writes. */
    const char *columns;   /* names with commas between them, or NULL; with claims, two or more */
    Slice names[2];        /* the players' names, by stonegame_player */
    Bounds bounds;
} Format;

/* So many columns may be read from a table: as many as a spreadsheet has. */
enum { MOST_COLUMNS = 1 << 14 };

/* If the field spells a player's name, sets `player` and returns true. */
bool format_find_player(const Format *format, Slice field, stonegame_player *player);

bool format_is_player(const Format *format, Slice field);

/* Returns whether games have claims, and the field would be a good one. */
static inline bool format_is_claim(const Format *format, Slice field) {
    return format->claims && format_is_player(format, field);
}
