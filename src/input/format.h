/* What the reader is told of its input, and what it hands back. */
#pragma once

#include "stonegame/piles.h"
#include "text/slice.h"

/* How the numbers of a file make games. */
typedef enum {
    LAYOUT_UNSTATED, /* one game, if the file can be nothing else */
    LAYOUT_ONE,
    LAYOUT_LINES,
    LAYOUT_COUNTED, /* each game after its count of piles */
    LAYOUT_CONTEST  /* a count of games, and then those, counted if they are piles */
} Layout;

/* Returns whether some numbers of the file are counts. */
static inline bool has_counts(Layout layout) {
    return layout == LAYOUT_COUNTED || layout == LAYOUT_CONTEST;
}

/* Returns whether the whole file is one game. */
static inline bool is_one_game(Layout layout) {
    return layout == LAYOUT_UNSTATED || layout == LAYOUT_ONE;
}

typedef struct {
    uint64_t min, max; /* of a budget or a pile */
    uint64_t length;   /* the most piles in a game */
    uint64_t count;    /* the most games in a file */
    uint64_t sum;      /* the most piles in a file */
} Bounds;

/* Returns whether --min and --max allow a budget or a pile. */
static inline bool is_within(const Bounds *bounds, uint64_t value) {
    return value >= bounds->min && value <= bounds->max;
}

/* Returns whether they rule out any. */
static inline bool has_bounds_on_values(const Bounds *bounds) {
    return bounds->min > 0 || bounds->max < UINT64_MAX;
}

/* Which piles of a game the caller needs, beside their count and their stream. */
typedef enum { KEEP_NONE, KEEP_HEAD, KEEP_ALL } Keep;

enum {
    GAME_HEAD = 12,        /* enough piles to recognise a game by */
    MAX_HELD = 100000000,  /* So many piles take 800 MB. */
    MAX_COLUMNS = 1 << 14, /* as in a spreadsheet */
    LONGEST_FIELD = 1024   /* the most bytes in a number or a claim */
};

/* The names that --columns gives, without their quotes. */
typedef struct {
    const char *text; /* the option's value, or NULL if it is absent */
    Slice copy;       /* of that, in which the names stand */
    Slice *names;
    size_t count;
} ColumnNames;

typedef struct {
    Layout layout;
    bool pairs;            /* A game is two budgets. */
    bool operands;         /* The text is the command line's, with no header or comments. */
    bool claims;           /* Each game is followed by its winner. */
    bool drops_first_line; /* --header */
    bool strict;           /* --strict */
    bool exact;            /* --exact */
    bool has_no_runs;      /* Tests turn runs off, to hold them against the loop alone. */
    ColumnNames columns;
    Slice names[2]; /* the players' */
    Keep keep;
    const char *keeper; /* the option that needs KEEP_ALL, for messages */
    Bounds bounds;
    char barred[256]; /* the options that cannot go with those given, between blanks */
} Format;

/* Returns whether a message may advise the option that has this name. */
static inline bool may_advise(const Format *format, const char *option) {
    return !slice_is_among(slice_of(option), format->barred);
}

/* Returns whether a game is any number of piles, so that no count shows a number too many. */
static inline bool has_free_width(const Format *format) {
    return !format->pairs && !has_counts(format->layout);
}

/* Piles that a run has taken without converting them. Few games are ever shown. */
typedef struct {
    const char *text; /* where they stand, in plain digits */
    uint64_t first;   /* the index of the first in its game */
    uint64_t count;
} Unconverted;

typedef struct {
    uint64_t line;     /* on which it starts */
    uint64_t count;    /* of its budgets or piles */
    uint64_t *numbers; /* both budgets, or all piles under KEEP_ALL; else see game_head */
    Unconverted unconverted;
    stonegame_piles_stream stream;
    stonegame_player claim;
} Game;

/* Takes a whole game, which lasts only for the call. */
typedef void Receiver(void *context, const Game *game);
