/* Opens and reads the files that the command line names. */
#include "answer.h"

#include <errno.h>

/* A file that does not exist may have been meant as a winner or a number: 7 6 --check X */
static const char *advise_on_missing(Slice path, const Settings *settings) {
    if (is_player(&settings->format, path))
        return "; to claim a winner, use --expect";
    if (!number_has_form(path))
        return "";
    return settings->format.claims ? "; to claim a winner, use --expect"
                                   : "; give a game's numbers without -f";
}

void input_open(Input *input, const char *path, const Settings *settings) {
    const bool is_standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        fail("the file name is empty; is a shell variable unset?");
    input->name = is_standard ? "<stdin>" : path;
    escape(input->label, sizeof input->label, slice_of(input->name));
    if (!system_open(&input->file, is_standard ? NULL : path))
        fail("%s: cannot open: %s%s", input->label, strerror(errno),
             errno == ENOENT ? advise_on_missing(slice_of(path), settings) : "");
}

static size_t fetch(void *context, char *buffer, size_t size) {
    const Input *input = context;
    if (input->file.may_block) /* The other side of a dialogue may wait for the answers so far. */
        output_flush();
    const ptrdiff_t count = system_read(&input->file, buffer, size);
    if (count < 0)
        fail("%s: cannot read: %s", input->label, strerror(errno));
    return (size_t)count;
}

Source input_source(Input *input) {
    return source_open(&input->window, fetch, input, input->label);
}
