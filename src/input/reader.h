/* Games from text. What cannot be read in just one way is an error, which ends the run. */
#pragma once

#include "source.h"
#include "stonegame/piles.h"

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
    uint64_t min, max; /* the least and the greatest budget or pile */
    uint64_t length;   /* the most piles in a game */
    uint64_t count;    /* the most games in a file */
    uint64_t sum;      /* the most piles in a file */
} Bounds;

#define NO_BOUNDS ((Bounds){0, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX})

enum {
    GAME_HEAD = 12,         /* So many piles are enough to recognise a game by. */
    MOST_HELD = 100000000,  /* So many take 800 MB. */
    MOST_COLUMNS = 1 << 14, /* as in a spreadsheet */
    LONGEST_FIELD = 1024    /* the most bytes in a number or a claim */
};

typedef struct {
    Layout layout;
    bool pairs;            /* A game is two budgets, and not a list of piles. */
    bool operands;         /* The text is the command line's, with no header or comments. */
    bool claims;           /* Each line ends with its winner. The layout is then LAYOUT_LINES. */
    bool drops_first_line; /* --header */
    bool strict;
    bool exact;
    const char *columns; /* names with commas between them, or NULL; with claims, two or more */
    Slice names[2];      /* the players', by stonegame_player */
    size_t kept;         /* how many numbers of a game the caller needs; with MOST_HELD, all */
    Bounds bounds;
} Format;

typedef struct {
    uint64_t line;                 /* the line on which it starts */
    uint64_t count;                /* how many numbers it has */
    uint64_t *numbers;             /* the first Format.kept of them */
    stonegame_piles_stream stream; /* all its piles, as far as the winner depends on them */
    stonegame_player claim;        /* Only with Format.claims is this set. */
} Game;

typedef void Receiver(void *context, const Game *game);

/* Hands each game to `receive` as soon as it is whole. */
void read_games(Source source, const Format *format, Receiver *receive, void *context);

/* If the field spells a player's name, in any case, sets `player` and returns true. */
bool find_player(const Format *format, Slice field, stonegame_player *player);
bool is_player(const Format *format, Slice field);

/* Reads a field's exact value. Returns NULL; or the fault and its cure, to follow the field. */
const char *number_read(Slice field, uint64_t *value);

/* Returns whether it is spelled as a number, if perhaps a negative, fractional or too large one. */
bool number_has_form(Slice field);
