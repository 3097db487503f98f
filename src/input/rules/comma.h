/* When a comma between two numbers may be part of one. It is the same in a line and in a row. */
#pragma once

#include "input/text/log.h"
#include "input/text/slice.h"

/* What stands before a number. A line may not have both of the last two. */
typedef enum { GAP_NONE, GAP_SPACED_COMMA, GAP_BARE_COMMA, GAP_NO_COMMA, GAP_KINDS } GapKind;

/* All zeros at the start of a line. */
typedef struct {
    bool seen[GAP_KINDS];
    bool padded;     /* the last number has a zero that it does not need */
    uint64_t groups; /* as in Token */
    Place grouped;   /* of the first comma between such groups; line 0 if there was none */
} Commas;

/* Takes the line's next number, and the gap at `place` before it. Returns false on an error.
 * `may_join` says that the game would be whole even if this number were part of the last. */
bool comma_check(Commas *commas, Log *log, GapKind gap, Place place, Slice field, bool may_join);
