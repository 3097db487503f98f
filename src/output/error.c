#include "system/system.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* The line is written in one piece, so that parallel runs do not mix theirs. */
__attribute__((format(printf, 3, 0))) static void tell(Place place, const char *kind,
                                                       const char *format, va_list values) {
    char message[2048];
    char where[4200] = "";
    char line[8192];
    (void)vsnprintf(message, sizeof message, format, values);
    if (place.file)
        (void)sprintf(where, place.line > 0 ? "%s:%" PRIu64 ":%" PRIu64 ": " : "%s: ", place.file,
                      place.line, place.column);
    (void)snprintf(line, sizeof line, "stonegame: %s%s%s\n", where, kind, message);
    output_flush();
    system_write(STANDARD_ERROR, slice_of(line));
}

void fail_at(Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    tell(place, "", format, values);
    va_end(values);
    exit(STATUS_ERROR);
}

void note(Place place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    tell(place, "note: ", format, values);
    va_end(values);
}

void *resize(void *block, size_t size) {
    block = realloc(block, size);
    if (!block)
        fail("out of memory");
    return block;
}
