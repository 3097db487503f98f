/* Opens and reads the files on the command line. */
#include "answer.h"

#include <errno.h>

void input_open(Input *input, const char *path, const Format *format) {
    const bool is_standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        fail("the file name is empty; is a shell variable unset?");
    input->name = is_standard ? "<stdin>" : path;
    escape(input->label, sizeof input->label, slice_of(input->name));
    /* A path may have been meant otherwise: 7 6 --check X */
    const bool is_value = is_player(format, slice_of(path)) || number_has_form(slice_of(path));
    if (!system_open(&input->file, is_standard ? NULL : path))
        fail("%s: cannot open: %s%s", input->label, strerror(errno),
             is_value ? "; give a game without -f or --check, and its winner with --expect" : "");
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
