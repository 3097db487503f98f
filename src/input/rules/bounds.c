#include "bounds.h"

#include <inttypes.h>

bool bounds_need_piles(const Bounds *bounds) {
    return bounds->min > 0 || least(bounds->max, least(bounds->length, bounds->sum)) < UINT64_MAX;
}

static bool refuse(Log *log, Place place, const char *what, uint64_t value, const char *option,
                   uint64_t limit) {
    return log && log_fail(log, place,
                           "%s %" PRIu64 " is %s --%s %" PRIu64 "; change the input, or the bound",
                           what, value, value < limit ? "below" : "above", option, limit);
}

bool bounds_check(const Bounds *bounds, Tally tally, const uint64_t *values, uint64_t count,
                  Log *log, Place place) {
    if (tally.games > bounds->count)
        return refuse(log, place, "a game count of", tally.games, "count", bounds->count);
    if (tally.length > bounds->length)
        return refuse(log, place, "a length of", tally.length, "length", bounds->length);
    if (tally.sum > bounds->sum)
        return refuse(log, place, "a total length of", tally.sum, "sum", bounds->sum);
    const uint64_t min = bounds->min;
    const uint64_t span = bounds->max - min;
    for (size_t i = 0; i < count && span < UINT64_MAX; i++)
        if (values[i] - min > span)
            return values[i] < min ? refuse(log, place, "the number", values[i], "min", min)
                                   : refuse(log, place, "the number", values[i], "max", min + span);
    return true;
}
