/* Games from text. What cannot be read in just one way is an error. */
#pragma once

#include "source.h"
#include "stonegame/piles.h"

/* With none stated, the input is one game if it can be nothing else. */
typedef enum { LAYOUT_UNSTATED, LAYOUT_ONE, LAYOUT_LINES, LAYOUT_COUNTED, LAYOUT_CONTEST } Layout;

static inline bool has_counts(Layout layout) {
    return layout >= LAYOUT_COUNTED;
}

typedef struct {
    uint64_t min, max; /* of a budget or a pile */
    uint64_t length;   /* the most piles in a game */
    uint64_t count;    /* the most games in a file */
    uint64_t sum;      /* the most piles in a file */
} Bounds;

enum {
    GAME_HEAD = 12,         /* enough piles to recognise a game by */
    MOST_HELD = 100000000,  /* So many take 800 MB. */
    MOST_COLUMNS = 1 << 14, /* as in a spreadsheet */
    LONGEST_FIELD = 1024
};

typedef struct {
    Layout layout;
    bool pairs;    /* A game is two budgets. */
    bool operands; /* The text is the command line's, with no header or comments. */
    bool claims;   /* Each line ends with its winner. */
    bool drops_first_line, strict, exact;
    const char *columns; /* the value of --columns, or NULL */
    Slice names[2];      /* the players' */
    size_t kept;         /* how many numbers of a game the caller needs; with MOST_HELD, all */
    Bounds bounds;
} Format;

typedef struct {
    uint64_t line; /* on which it starts */
    uint64_t count;
    uint64_t *numbers; /* the first Format.kept of them */
    stonegame_piles_stream stream;
    stonegame_player claim;
} Game;

typedef void Receiver(void *context, const Game *game);

/* Hands each game to `receive` as soon as it is whole. */
void read_games(Source source, const Format *format, Receiver *receive, void *context);

bool find_player(const Format *format, Slice field, stonegame_player *player);
bool is_player(const Format *format, Slice field);

/* Reads a field's exact value. Returns NULL; or the fault and its cure, to follow the field. */
const char *number_read(Slice field, uint64_t *value);

/* It is spelled as a number, if perhaps a negative, fractional or too large one. */
bool number_has_form(Slice field);
