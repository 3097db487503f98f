#include "log.h"

#include <stdarg.h>
#include <stdio.h>

bool log_fail(Log *log, Place place, const char *format, ...) {
    if (log_failed(log))
        return false;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(log->error.text, sizeof log->error.text, format, arguments);
    va_end(arguments);
    log->error.place = place;
    return false;
}

void log_doubt(Log *log, Doubt kind, Place place, const char *format, ...) {
    if (log_failed(log) || log->noted[kind])
        return;
    log->noted[kind] = true;
    Message *note = &log->notes[log->note_count++];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(note->text, sizeof note->text, format, arguments);
    va_end(arguments);
    note->place = place;
}
