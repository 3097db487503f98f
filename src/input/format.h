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
    LONGEST_FIELD = 1024,  /* the most bytes in a number or a claim */
    BATCH = 128            /* the most games that are handed over at once */
};

/* The names that --columns gives, without their quotes. */
typedef struct {
    const char *text; /* the option's value, or NULL if it is absent */
    Slice *names;
    size_t count;
    Slice copy; /* of the text, in which the names stand */
} ColumnNames;

typedef struct {
    Layout layout;
    bool pairs;            /* A game is two budgets. */
    bool operands;         /* The text is the command line's, with no header or comments. */
    bool claims;           /* Each game is followed by its winner. */
    bool drops_first_line; /* --header */
    bool strict;           /* --strict */
    bool exact;            /* --exact */
    bool rules_only;       /* Tests turn the quick loop off, to hold it against the rules. */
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

typedef struct {
    uint64_t line;     /* on which it starts */
    uint64_t count;    /* of its budgets or piles */
    uint64_t *numbers; /* both budgets, or the piles that Format.keep asks for */
    const char *text;  /* If `numbers` is NULL, the piles stand here in plain digits. */
    stonegame_piles_stream stream;
    stonegame_player claim;
} Game;

/* Takes from 1 to BATCH whole games, which last only for the call. */
typedef void Receiver(void *context, const Game *games, size_t count);

/* Returns how many piles to store of a game whose `numbers` have room for `capacity`. */
static inline size_t count_kept(const Format *format, size_t capacity) {
    return format->keep == KEEP_NONE ? 0 : capacity;
}

/* Appends a number to a game whose `numbers` have room for `capacity`. */
static inline void game_add(Game *game, size_t capacity, uint64_t number) {
    if (game->count < capacity)
        game->numbers[game->count] = number;
    game->count++;
    stonegame_piles_add(&game->stream, number);
}
