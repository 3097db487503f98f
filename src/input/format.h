/* How the caller wants the input read. */
#ifndef INPUT_FORMAT_H
#define INPUT_FORMAT_H

#include "slice.h"

typedef enum {
    LAYOUT_UNSTATED, /* one game, if the input can be nothing else */
    LAYOUT_ONE,
    LAYOUT_LINES,
    LAYOUT_CONTEST
} Layout;

typedef struct {
    Layout layout;
    bool pairs;          /* a game is two budgets, not a list of piles */
    bool operands;       /* there are no headings or comments */
    bool claims;         /* each line ends with its winner; the layout is LAYOUT_LINES */
    bool header;         /* skip the first non-blank line */
    const char *columns; /* comma-separated names, or NULL; with claims, at least two */
    Slice names[2];      /* of the players: with claims, one alone is no heading */
} Format;

#endif
