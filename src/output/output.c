#include "output.h"

#include "digits.h"
#include "system/system.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { WRITE_SIZE = 1 << 16 };

/* stdio would give up on a descriptor that is non-blocking. */
static struct {
    char *start, *end;
    size_t room; /* after the end */
} buffer;

/* Ends the run for the reason in errno. A reader that has left wants no message. */
_Noreturn static void give_up(void) {
    if (errno != EPIPE)
        write_message((Place){0}, "cannot write to standard output: ", strerror(errno));
    exit(STATUS_ERROR);
}

void output_flush(void) {
    const Slice text = slice_between(buffer.start, buffer.end);
    buffer.end = buffer.start;
    buffer.room += text.length;
    if (!system_write(STANDARD_OUTPUT, text))
        give_up();
}

void output_close(void) {
    output_flush();
    if (!system_close_output())
        give_up();
}

/* This is rare, and `cold` keeps it out of the loops that ask for room. */
__attribute__((cold)) static void make_room(size_t size) {
    output_flush();
    if (size <= buffer.room)
        return;
    free(buffer.start);
    buffer.room = size + WRITE_SIZE;
    buffer.start = malloc(buffer.room);
    buffer.end = buffer.start;
    if (!buffer.start) {
        write_message((Place){0}, "out of memory", " for the answers");
        exit(STATUS_ERROR);
    }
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

void print_text(Slice text) {
    /* Even an empty text asks for a byte, so that there is a buffer to copy to. */
    output_commit(put_text(output_room(text.length + 1), text));
}

void print_number(uint64_t value) {
    output_commit(put_number(output_room(NUMBER_ROOM), value));
}
