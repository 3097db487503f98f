#include "output.h"

#include "system/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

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
    char line[8192] = "stonegame: ";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(strchr(line, '\0'), sizeof line - sizeof "stonegame: \n", format, arguments);
    va_end(arguments);
    *strchr(line, '\0') = '\n';
    system_write_error(line); /* at once, so that parallel runs do not mix their lines */
    return false;
}
