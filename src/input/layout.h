/* The state of one input, and how its numbers make games. */
#pragma once

#include "syntax.h"

typedef enum { NO_LIST, OPEN_LIST, CLOSED_LIST } ListState;

/* How the current game is written. */
typedef struct {
    uint64_t earlier; /* how many of its numbers stand on earlier lines */
    ListState list;
    char closer;   /* the bracket that is due, or 0 */
    char names[2]; /* those of its budgets: 'a', 'b' or 0 */
    bool is_wide;  /* Outside a list, an earlier line has several numbers. */
    bool has_claim, is_counted;
    bool is_answered;       /* It is only the [] after a count of 0. */
    bool may_be_one_number; /* 2,500,750 */
    bool may_be_list;       /* "2,500" */
} Draft;

typedef struct {
    uint64_t value;
    Place place; /* Its line is 0 until the count is read. */
} Count;

typedef struct Table Table;

typedef struct {
    Source source;
    Format format;
    Receiver *receive;
    void *context;

    Game game;
    Draft draft;
    size_t capacity;       /* of game.numbers */
    uint64_t games, piles; /* how many came before this game */
    Count stated_games, stated_length;
    Place bracket;                         /* where the open list starts */
    bool has_comma_list, has_grouped_pile; /* Some game was "2,5", or was "2,500". */
    Quote commas;                          /* the last such pile */
    char gap;                              /* the last lone separator that the rules have passed */

    /* The top of the file decides these. */
    Table *table;            /* or NULL */
    bool has_rows;           /* A header that picks all its columns in order leaves plain lines. */
    uint64_t widest;         /* the most numbers on a plain line */
    char cell_mark;          /* It must stand between those, unless it is 0. */
    bool has_bars;           /* Borders are skipped. */
    uint64_t underline_line; /* Dashes there underline a header, or with none the first row. */
    uint64_t underline;      /* its fingerprint */
} Reader;

/* Fails at a piece of the text, which starts the message. */
__attribute__((cold)) _Noreturn void refuse(const Reader *reader, Slice text, const char *format,
                                            ...) FORMAT(3);

/* layout.c. The game starts on this line, unless it has begun. */
void layout_begin(Reader *reader, uint64_t line);

void layout_number(Reader *reader, Slice text, uint64_t value);
void layout_open_list(Reader *reader, Slice text);
void layout_close_list(Reader *reader);
void layout_claim(Reader *reader, Slice field);

/* These may hand over a game, so its whole line must be good. The first checks nothing. */
void layout_deliver(Reader *reader);
void layout_end_line(Reader *reader);
void layout_end_input(Reader *reader);

/* Returns how many numbers the game may have with no further check. */
uint64_t layout_limit(const Reader *reader);

bool layout_needs_count(const Reader *reader);
bool layout_is_counted_out(const Reader *reader);

static inline void game_add(Game *game, size_t capacity, uint64_t number) {
    if (game->count < capacity)
        game->numbers[game->count] = number;
    game->count++;
    stonegame_piles_add(&game->stream, number);
}

/* quick.c. These read lines, or more piles on this one, while those are plain. */
void read_quickly(Reader *reader);
void continue_run(Reader *reader);
void continue_list(Reader *reader);

/* line.c and exact.c. A cell is one list, which needs no brackets. */
void read_line(Reader *reader);
void read_list(Reader *reader, Slice text);
void check_list_is_closed(const Reader *reader);
void read_exact(Reader *reader);
