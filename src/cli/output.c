#include "output.h"

#include "system/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void output_open(Output *out) {
    out->is_terminal = system_output_is_terminal();
}

bool output_flush(Output *out) {
    if (out->error == 0 && !system_write(out->buffer, out->length))
        out->error = errno;
    out->length = 0;
    return out->error == 0;
}

void print(Output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(output_room(out), OUTPUT_PIECE, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < OUTPUT_PIECE)
        out->length += (size_t)length;
    else
        out->error = EOVERFLOW;
}

void print_line(Output *out, Slice text) {
    char *start = output_room(out);
    if (text.length == 1) /* The usual names are not worth a call. */
        start[0] = text.bytes[0];
    else
        memcpy(start, text.bytes, text.length);
    start[text.length] = '\n';
    output_commit(out, start + text.length + 1);
}

int decimal_width(uint64_t value) {
    return snprintf(NULL, 0, "%" PRIu64, value);
}

Status output_close(Output *out, Status status) {
    if (output_flush(out) && !system_close_output())
        out->error = errno;
    if (out->error != 0 && out->error != EPIPE)
        complain("cannot write to standard output: %s", strerror(out->error));
    return out->error != 0 ? STATUS_ERROR : status;
}

bool complain(const char *format, ...) {
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* The line is written in one piece, so that parallel runs do not mix theirs. */
    char line[sizeof "stonegame: \n" + sizeof message];
    (void)snprintf(line, sizeof line, "stonegame: %s\n", message);
    system_write_error(line);
    return false;
}
