#include "log.h"

#include <stdarg.h>
#include <stdio.h>

bool log_doubt(Log *log, Doubt kind, Place place, const char *format, ...) {
    const bool note = kind != NO_DOUBT && !log->strict;
    if (log_failed(log) || (note && log->noted[kind]))
        return !log_failed(log);
    Message *message = note ? &log->notes[log->note_count++] : &log->error;
    const size_t used = (size_t)sprintf(
        message->text, "%s", note || kind == NO_DOUBT ? "" : "--strict refuses this guess: ");
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->text + used, sizeof message->text - used, format, arguments);
    va_end(arguments);
    message->place = place;
    if (note)
        log->noted[kind] = true;
    return note;
}
