#include "output.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

bool should_retry(int descriptor, short events) {
    /* Whoever shares the descriptor may have made it non-blocking. */
    if (errno == EAGAIN && poll(&(struct pollfd){descriptor, events, 0}, 1, -1) >= 0)
        return true;
    return errno == EINTR;
}

bool output_flush(Output *out) {
    for (size_t done = 0; done < out->length && out->error == 0;) {
        const ssize_t count = write(STDOUT_FILENO, out->buffer + done, out->length - done);
        if (count >= 0)
            done += (size_t)count;
        else if (!should_retry(STDOUT_FILENO, POLLOUT))
            out->error = errno;
    }
    out->length = 0;
    return out->error == 0;
}

char *output_room(Output *out) {
    if (out->length >= OUTPUT_CHUNK)
        output_flush(out);
    return out->buffer + out->length;
}

static char *print_list(Output *out, const char *format, va_list arguments) {
    char *start = output_room(out);
    const int length = vsnprintf(start, OUTPUT_PIECE, format, arguments);
    if (length >= 0 && length < OUTPUT_PIECE)
        out->length += (size_t)length;
    else
        out->error = EOVERFLOW;
    return start;
}

void print(Output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(out, format, arguments);
    va_end(arguments);
}

void say(Output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *line = print_list(out, format, arguments);
    va_end(arguments);
    char *blank = NULL;
    for (char *c = line; c < out->buffer + out->length; c++) {
        if (*c == ' ')
            blank = c;
        if (c - line >= 80 && blank) {
            *blank = '\n';
            line = blank + 1;
            blank = NULL;
        }
    }
    print(out, "\n");
}

int decimal_width(uint64_t value) {
    return snprintf(NULL, 0, "%" PRIu64, value);
}

void print_line(Output *out, Slice text) {
    if (text.length >= OUTPUT_PIECE) {
        out->error = EOVERFLOW;
        return;
    }
    char *line = memcpy(output_room(out), text.bytes, text.length);
    line[text.length] = '\n';
    out->length += text.length + 1;
}

Status output_close(Output *out, Status status) {
    /* Some file systems report a full disk only here. */
    if (output_flush(out) && close(STDOUT_FILENO) != 0 && errno != EBADF && errno != EINTR)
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
    /* One write, so that parallel runs do not mix their lines. */
    (void)fprintf(stderr, "stonegame: %s\n", message);
    return false;
}
