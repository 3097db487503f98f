#include "error.h"

#include "output.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((format(printf, 3, 0))) static void tell(Place place, const char *lead,
                                                       const char *format, va_list values) {
    char text[2048];
    (void)vsnprintf(text, sizeof text, format, values);
    output_flush();
    write_message(place, lead, text);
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
