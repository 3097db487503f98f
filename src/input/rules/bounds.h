/* Holds games to the limits that the user gave. */
#pragma once

#include "input/batch.h"
#include "input/format.h"
#include "input/text/log.h"

/* What an input would reach with its next part. */
typedef struct {
    uint64_t games, length, sum;
} Tally;

/* Whether the limits are such that each pile must be counted and converted. */
bool bounds_need_piles(const Bounds *bounds);

/* Whether the tally and the values are within them. If not, and `log` is given, says why. */
bool bounds_check(const Bounds *bounds, Tally tally, const uint64_t *values, uint64_t count,
                  Log *log, Place place);
