/* The state of one input, and how its numbers make games. Lines, rows and exact lines feed it. */
#pragma once

#include "syntax.h"

typedef enum { NO_LIST, OPEN_LIST, CLOSED_LIST } ListState;

/* How the current game is written. It starts as zeros. */
typedef struct {
    uint64_t earlier; /* how many of its numbers stand on earlier lines */
    ListState list;
    char closer;   /* the bracket that is due, or 0 */
    char names[2]; /* those of its budgets: 'a', 'b' or 0 */
    bool is_wide;  /* Outside a list, an earlier line has several numbers. */
    bool has_claim;
    bool is_counted;        /* Its count was read. */
    bool is_answered;       /* It is only the [] after a count of 0. */
    bool may_be_one_number; /* 2,500,750 */
    bool may_be_list;       /* "2,500" */
} Draft;

typedef struct {
    uint64_t value;
    Place place; /* Its line is 0 until the count is read. */
} Count;

/* What stands between the numbers of a run: one byte, or a comma and a blank. */
typedef struct {
    char first, last;
    uint8_t length;
} Gap;

typedef struct Table Table;

typedef struct {
    Source source;
    Format format;
    Receiver *receive;
    void *context;

    Game game;
    Draft draft;
    size_t capacity;       /* that of game.numbers */
    uint64_t games, piles; /* how many came before this game */
    Count stated_games, stated_length;
    Place bracket;                         /* where the open list starts */
    bool has_comma_list, has_grouped_pile; /* Some game was "2,5", or was "2,500". */
    Quote commas;                          /* the last such pile */
    Gap gap;                               /* the last that the rules have passed */
    uint64_t converted;                    /* So many piles of a run need their values. */
    size_t telling;                        /* the first byte in which the names differ */
    bool has_runs;                         /* No claim could pass for a number. */

    /* The top of the file decides these. */
    Table *table;            /* its header, or NULL */
    uint64_t widest;         /* the most numbers on a plain line */
    char cell_mark;          /* It must stand between those, unless it is 0. */
    bool has_bars;           /* Borders are skipped. */
    uint64_t underline_line; /* Dashes there underline a header, or with none the first row. */
    uint64_t underline;      /* its fingerprint */
} Reader;

/* Fails at a piece of the text. The message is that piece in quotes, and then the format. */
__attribute__((cold)) _Noreturn void refuse(const Reader *reader, Slice text, const char *format,
                                            ...) FORMAT(3);

/* layout.c */

/* Call it before each part of a game, which starts on this line unless it has begun. */
void layout_begin(Reader *reader, uint64_t line);

void layout_number(Reader *reader, Slice text, uint64_t value);
void layout_open_list(Reader *reader, Slice text);
void layout_close_list(Reader *reader);
void layout_claim(Reader *reader, Slice field);

/* Call these once the whole line is known to be good, as they may hand over a game. */
void layout_end_line(Reader *reader);
void layout_end_input(Reader *reader);

/* Returns how many numbers the game may have with no further check. */
uint64_t layout_limit(const Reader *reader);

static inline void game_add(Game *game, size_t capacity, uint64_t number) {
    if (game->count < capacity)
        game->numbers[game->count] = number;
    game->count++;
    stonegame_piles_add(&game->stream, number);
}

/* Hands over a game that needs no check, and starts the next. */
void layout_deliver(Reader *reader);

/* These return whether a count is due, and whether the game has all that its count asks. */
bool layout_needs_count(const Reader *reader);
bool layout_is_counted_out(const Reader *reader);

/* quick.c */

/* Reads lines for as long as they are the usual ones. */
void read_quickly(Reader *reader);

/* Takes the run that follows a gap at the cursor, and returns whether there was one. */
bool continue_run(Reader *reader, Gap gap);

/* line.c and exact.c */

void read_line(Reader *reader);
void read_exact(Reader *reader);
void check_list_is_closed(const Reader *reader);

/* Reads a cell as one list, which needs no brackets. */
void read_list(Reader *reader, Slice text);
