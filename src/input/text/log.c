#include "log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool log_note(Log *log, Topic topic, Place place, const char *format, ...) {
    if (log_failed(log) || log->noted[topic])
        return !log_failed(log);
    const bool refused = log->strict && topic != TOPIC_ERROR && topic < REMARK_NUMBER;
    Message *message =
        refused || topic == TOPIC_ERROR ? &log->error : &log->notes[log->note_count++];
    const size_t used =
        (size_t)sprintf(message->text, "%s", refused ? "--strict refuses this guess: " : "");
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->text + used, sizeof message->text - used, format, arguments);
    va_end(arguments);
    message->place = place;
    log->noted[topic] = true;
    return !log_failed(log);
}

void *log_resize(Log *log, void *items, size_t count, size_t size) {
    items = realloc(items, count * size);
    if (!items)
        log_fail(log, NOWHERE, "out of memory");
    return items;
}
