/* A run is plain piles with the same gap between each two. Most need not even be converted. */
#pragma once

#include "input/lex/match.h"
#include "progress.h"

typedef struct {
    Literal gap;
    bool has_decimals;
    Bounds bounds;
    size_t kept; /* how many of a game's piles are stored */
} Run;

/* Returns whether an input may be read quickly at all: its text must end in a NUL, and no claim may
 * pass for a number, a separator or a comment. */
bool may_hurry(const Format *format, const Source *source);

/* Returns a run with no gap yet, for a game that has room for `capacity` numbers. */
Run run_for(const Format *format, size_t capacity);

/* Adds all the piles of the run at `at` to a game, which may have `limit`. Returns the end of the
 * last; or NULL if the rules must read one, and the game is then spoilt. */
const char *pass_whole_run(const Run *run, const char *at, uint64_t limit, Game *game);

/* Adds only the piles that a gap and a digit follow, as far as the rules need not read them.
 * Returns the start of the next. */
const char *pass_run_but_last(const Run *run, const char *at, uint64_t limit, Game *game);

/* The cursor is after a pile, and the rules have passed this gap. If more piles follow so, this
 * takes all but the last, which the rules must see with whatever comes after it. */
void run_along_line(Source *source, Progress *progress, Slice gap, bool has_decimals);
