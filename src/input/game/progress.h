/* How far an input has come: the games so far, and the one that is under way. */
#pragma once

#include "input/format.h"
#include "input/lex/source.h"

typedef enum { NO_LIST, OPEN_LIST, CLOSED_LIST } ListState;

/* How the game under way is written. All of it is 0 between games. */
typedef struct {
    uint64_t earlier; /* how many of its numbers stand on earlier lines */
    ListState list;
    char closer;             /* the bracket that is due, or 0 */
    char names[2];           /* those of its budgets: 'a', 'b' or 0 */
    bool is_wide;            /* Outside a list, an earlier line has several numbers. */
    bool is_counted;         /* Its count has been read. */
    bool has_claim;          /* Its winner has been read. */
    bool is_answered;        /* It is only the [] after a count of 0. */
    uint64_t doubtful_count; /* Ending with so many numbers gives it two readings, unless 0. */
} Draft;

/* A count that the input states. */
typedef struct {
    uint64_t value;
    Place place;
} Count;

typedef struct {
    const Format *format;
    const Source *source; /* for places */
    Receiver *receive;
    void *context;
    uint64_t widest; /* the most numbers on a line, by the header */

    uint64_t games, piles;  /* how many were handed over */
    uint64_t quick_numbers; /* how many budgets and piles the rules have not had to read */
    bool has_stated_games;
    Count stated_games;
    Count stated_length;
    bool after_count_of_zero; /* A [] may yet follow that. */

    Game game; /* Its line is 0 until it has begun. */
    size_t capacity;
    Draft draft;
    Place bracket;   /* where the open list starts */
    char doubt[192]; /* the error for Draft.doubtful_count */
} Progress;

/* Returns whether a game has begun, and has not been handed over. */
static inline bool is_game_under_way(const Progress *progress) {
    return progress->game.line != 0;
}
