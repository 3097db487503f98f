#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((format(printf, 4, 0))) static void
write_message(Message *message, Place place, const char *lead, const char *format, va_list values) {
    const size_t used = (size_t)sprintf(message->text, "%s", lead);
    (void)vsnprintf(message->text + used, sizeof message->text - used, format, values);
    message->place = place;
}

static Message *add_note(Log *log) {
    return &log->notes[log->note_count++];
}

bool log_fail(Log *log, Place place, const char *format, ...) {
    if (log->failed)
        return false;
    log->failed = true;
    va_list values;
    va_start(values, format);
    write_message(&log->error, place, "", format, values);
    va_end(values);
    return false;
}

void log_doubt(Log *log, Doubt kind, Place place, const char *format, ...) {
    if (log->failed || log->doubted[kind])
        return;
    log->doubted[kind] = true;
    va_list values;
    va_start(values, format);
    if (log->strict) {
        log->failed = true;
        write_message(&log->error, place, "--strict refuses this guess: ", format, values);
    } else {
        write_message(add_note(log), place, "", format, values);
    }
    va_end(values);
}

void log_remark(Log *log, Remark kind, Place place, const char *format, ...) {
    if (log->failed || log->remarked[kind])
        return;
    log->remarked[kind] = true;
    va_list values;
    va_start(values, format);
    write_message(add_note(log), place, "", format, values);
    va_end(values);
}

void *log_resize(Log *log, void *items, size_t count, size_t size) {
    void *resized = realloc(items, count * size);
    if (resized == NULL)
        log_fail(log, NOWHERE, "out of memory");
    return resized;
}
