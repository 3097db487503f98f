/* Opens and reads the files that the command line names. */
#include "answer.h"

#include <errno.h>

/* A file that does not exist may have been meant otherwise: 7 6 --check X */
static const char *advise_on_missing(Slice path, const Format *format) {
    return is_player(format, path) || number_has_form(path)
               ? "; give a game without -f or --check, and its winner with --expect"
               : "";
}

void input_open(Input *input, const char *path, const Format *format) {
    const bool is_standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        fail("the file name is empty; is a shell variable unset?");
    input->name = is_standard ? "<stdin>" : path;
    escape(input->label, sizeof input->label, slice_of(input->name));
    if (!system_open(&input->file, is_standard ? NULL : path))
        fail("%s: cannot open: %s%s", input->label, strerror(errno),
             errno == ENOENT ? advise_on_missing(slice_of(path), format) : "");
}

static size_t fetch(void *context, char *buffer, size_t size) {
    const Input *input = context;
    output_flush(); /* The other side of a dialogue may wait for these answers. */
    const ptrdiff_t count = system_read(&input->file, buffer, size);
    if (count < 0)
        fail("%s: cannot read: %s", input->label, strerror(errno));
    return (size_t)count;
}

Source input_source(Input *input) {
    return source_open(&input->window, fetch, input, input->label);
}
