#include "system/system.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { WRITE_SIZE = 1 << 16 };

/* stdio would give up on a descriptor that is non-blocking. */
static struct {
    char *start, *end;
    size_t room;
} buffer;

/* A reader that has left wants no message. */
static void check_written(bool is_written) {
    if (!is_written && errno == EPIPE)
        exit(STATUS_ERROR);
    if (!is_written)
        fail("cannot write to standard output: %s", strerror(errno));
}

void output_flush(void) {
    const Slice text = slice_between(buffer.start, buffer.end);
    buffer.end = buffer.start;
    buffer.room += text.length;
    check_written(system_write(STANDARD_OUTPUT, text));
}

void output_close(void) {
    output_flush();
    check_written(system_close_output());
}

__attribute__((cold)) static void make_room(size_t size) {
    output_flush();
    if (size <= buffer.room)
        return;
    buffer.room = size + WRITE_SIZE;
    buffer.end = buffer.start = resize(buffer.start, buffer.room);
}

char *output_room(size_t size) {
    if (size > buffer.room)
        make_room(size);
    return buffer.end;
}

void output_commit(char *end) {
    buffer.room -= (size_t)(end - buffer.end);
    buffer.end = end;
}

void print(const char *format, ...) {
    size_t length = 0;
    do { /* If the text does not fit, the first try has measured it. */
        char *room = output_room(length + 1);
        va_list values;
        va_start(values, format);
        length = (size_t)vsnprintf(room, buffer.room, format, values);
        va_end(values);
    } while (length >= buffer.room);
    output_commit(buffer.end + length);
}

void print_line(Slice text) {
    char *end = output_room(text.length + 1);
    if (text.length == 1) /* The usual names are worth a quicker way. */
        *end++ = *text.bytes;
    else
        end = (char *)memcpy(end, text.bytes, text.length) + text.length;
    *end = '\n';
    output_commit(end + 1);
}

int decimal_width(uint64_t value) {
    return snprintf(NULL, 0, "%" PRIu64, value);
}
