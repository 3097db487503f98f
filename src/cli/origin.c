#include "origin.h"

#include "input/number.h"
#include "input/quote.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <unistd.h>

bool origin_open_file(Origin *origin, const char *path, Output *pending) {
    const bool standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        return complain("the file name is empty; is a shell variable unset?");
    escape(origin->label, sizeof origin->label, slice_of(standard ? "<stdin>" : path));
    do
        origin->descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY);
    while (origin->descriptor < 0 && errno == EINTR);
    if (origin->descriptor < 0 || fstat(origin->descriptor, &origin->status) != 0)
        return complain("%s: cannot open: %s", origin->label, strerror(errno));
    origin->pending = S_ISREG(origin->status.st_mode) ? NULL : pending;
    return true;
}

static ptrdiff_t read_file(void *context, char *buffer, size_t size) {
    const Origin *origin = context;
    if (origin->pending && !output_flush(origin->pending))
        return -1;
    for (;;) {
        const ssize_t count = read(origin->descriptor, buffer, size);
        if (count >= 0 || !should_retry(origin->descriptor, POLLIN))
            return count;
    }
}

bool origin_open_operands(Origin *origin, const Options *options) {
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *operand = options->operands[i];
        if (operand[strspn(operand, " \t\r\n")] == '\0')
            return complain("operand %zu is empty; is a shell variable unset?", i + 1);
        if (options->given[OPTION_LINES] && strpbrk(operand, "\r\n"))
            return complain(
                "operand %zu has several lines, but operands are one game; pipe them in", i + 1);
    }
    origin->operand = slice_of(options->operands[0]);
    origin->operands = options->operands + 1;
    origin->operand_count = options->operand_count - 1;
    return true;
}

/* The operands, with a blank between each two. */
static ptrdiff_t read_operands(void *context, char *buffer, size_t size) {
    Origin *origin = context;
    if (origin->operand.length == 0 && origin->operand_count > 0) {
        origin->operand = slice_of(*origin->operands++);
        origin->operand_count--;
        *buffer = ' ';
        return 1;
    }
    const size_t count = size < origin->operand.length ? size : origin->operand.length;
    memcpy(buffer, origin->operand.bytes, count);
    origin->operand = slice_from(origin->operand, count);
    return (ptrdiff_t)count;
}

bool origin_is_same(const Origin *first, const Origin *second) {
    return !first->operands && !second->operands && first->status.st_dev == second->status.st_dev &&
           first->status.st_ino == second->status.st_ino;
}

Source origin_source(Origin *origin) {
    return (Source){origin->operands ? read_operands : read_file, origin};
}

bool origin_report(const Origin *origin, const Message *message) {
    if (origin->operands)
        return complain("%s", message->text);
    if (message->place.line == 0)
        return complain("%s: %s", origin->label, message->text);
    return complain("%s:%" PRIu64 ":%" PRIu64 ": %s", origin->label, message->place.line,
                    message->place.column, message->text);
}

bool origin_suggest_file(const Options *options) {
    for (size_t i = 0; i < options->operand_count; i++) {
        const Slice operand = slice_of(options->operands[i]);
        uint64_t value;
        struct stat status;
        if (number_read(operand, &value) && stat(operand.bytes, &status) == 0 &&
            !S_ISDIR(status.st_mode))
            return !complain("'%s' is not a number; to read that file, put -f before it",
                             quote(operand).text);
    }
    return false;
}
