#include "output.h"

#include "digits.h"
#include "system/system.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { WRITE_SIZE = 1 << 16 };

/* stdio would give up on a descriptor that is non-blocking. After the limit, there is always room
 * for one short text. */
static char first_buffer[WRITE_SIZE + SHORT_TEXT];
static struct {
    char *start, *end, *limit;
} buffer = {first_buffer, first_buffer, first_buffer + WRITE_SIZE};

/* Ends the run for the reason in errno. A reader that has left wants no message. */
_Noreturn static void give_up(void) {
    if (errno != EPIPE)
        write_message((Place){0}, "cannot write to standard output: ", strerror(errno));
    exit(STATUS_ERROR);
}

__attribute__((noinline)) void output_flush(void) {
    const Slice text = slice_between(buffer.start, buffer.end);
    buffer.end = buffer.start;
    if (!system_write(STANDARD_OUTPUT, text))
        give_up();
}

void output_close(void) {
    output_flush();
    if (!system_close_output())
        give_up();
}

static size_t count_room(void) {
    return (size_t)(buffer.limit - buffer.end);
}

/* This is rare, and `cold` keeps it out of the loops that ask for room. */
__attribute__((cold, noinline)) static void make_room(size_t size) {
    output_flush();
    if (size <= count_room())
        return;
    if (buffer.start != first_buffer)
        free(buffer.start);
    buffer.start = malloc(size + WRITE_SIZE + SHORT_TEXT);
    if (!buffer.start) {
        write_message((Place){0}, "out of memory", " for the answers");
        exit(STATUS_ERROR);
    }
    buffer.end = buffer.start;
    buffer.limit = buffer.start + size + WRITE_SIZE;
}

char *output_room(size_t size) {
    if (size > count_room())
        make_room(size);
    return buffer.end;
}

void output_commit(char *end) {
    buffer.end = end;
}

void print(const char *format, ...) {
    size_t length = 0;
    do { /* If the text does not fit, the first try has measured it. */
        char *room = output_room(length + 1);
        va_list values;
        va_start(values, format);
        length = (size_t)vsnprintf(room, count_room(), format, values);
        va_end(values);
    } while (length >= count_room());
    output_commit(buffer.end + length);
}

void print_text(Slice text) {
    output_commit(put_text(output_room(text.length), text));
}

void print_short(const char text[SHORT_TEXT], size_t length) {
    buffer.end = (char *)memcpy(buffer.end, text, SHORT_TEXT) + length;
    if (buffer.end > buffer.limit)
        output_flush();
}

void print_number(uint64_t value) {
    output_commit(put_number(output_room(NUMBER_ROOM), value));
}
