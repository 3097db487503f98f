#include "error.h"

#include "system/system.h"

#include <stdio.h>

/* The line is written in one piece, so that parallel runs do not mix theirs. */
void write_message(Place place, const char *lead, const char *text) {
    char where[LONGEST_LABEL + 64] = "";
    if (place.file && place.line > 0)
        (void)snprintf(where, sizeof where, "%s:%" PRIu64 ":%" PRIu64 ": ", place.file, place.line,
                       place.column);
    else if (place.file)
        (void)snprintf(where, sizeof where, "%s: ", place.file);
    char line[2 * LONGEST_LABEL];
    (void)snprintf(line, sizeof line, "stonegame: %s%s%s\n", where, lead, text);
    system_write(STANDARD_ERROR, slice_of(line));
}
