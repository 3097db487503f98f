#include "origin.h"

#include "input/text/quote.h"

#include <errno.h>
#include <inttypes.h>

bool origin_open_file(Origin *origin, const char *path, Output *pending) {
    const bool standard = strcmp(path, "-") == 0;
    *origin = (Origin){.pending = pending, .name = standard ? "<stdin>" : path};
    if (*path == '\0')
        return complain("the file name is empty; is a shell variable unset?");
    escape(origin->label, sizeof origin->label, slice_of(origin->name));
    return system_open(&origin->file, standard ? NULL : path) ||
           complain("%s: cannot open: %s", origin->label, strerror(errno));
}

/* The operands, with a blank between each two. */
static size_t read_operands(Origin *origin, char *buffer, size_t size) {
    if (origin->operand.length == 0 && *origin->operands) {
        origin->operand = slice_of(*origin->operands++);
        *buffer = ' ';
        return 1;
    }
    const size_t count = (size_t)least(size, origin->operand.length);
    memcpy(buffer, origin->operand.bytes, count);
    origin->operand = slice_from(origin->operand, count);
    return count;
}

ptrdiff_t origin_read(void *context, char *buffer, size_t size) {
    Origin *origin = context;
    if (origin->operands)
        return (ptrdiff_t)read_operands(origin, buffer, size);
    if (origin->file.may_block && !output_flush(origin->pending))
        return -1;
    return system_read(&origin->file, buffer, size);
}

void origin_tell(const Origin *origin, const char *kind, const Message *message) {
    if (origin->operands)
        complain("%s%s", kind, message->text);
    else if (message->place.line == 0)
        complain("%s: %s%s", origin->label, kind, message->text);
    else
        complain("%s:%" PRIu64 ":%" PRIu64 ": %s%s", origin->label, message->place.line,
                 message->place.column, kind, message->text);
}
