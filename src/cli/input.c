/* Opens and reads the files that the command line names. */
#include "answer.h"

#include <errno.h>

/* A file that does not exist may have been meant as a winner or a number: 7 6 --check X */
static const char *advise_on_missing(const char *path, const Settings *settings) {
    const bool is_number = number_has_form(slice_of(path));
    const bool is_name = is_player(&settings->format, slice_of(path));
    const bool takes_claims = settings->answer == ANSWER_CHECK || path == settings->compare_path;
    if (takes_claims && (is_number || is_name))
        return "; the option takes a file, so to claim a winner, use --expect in its place";
    return is_number ? "; with -f the operands are files too, so give a game without it" : "";
}

void input_open(Input *input, const char *path, const Settings *settings) {
    const bool is_standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        fail("the file name is empty; is a shell variable unset?");
    input->name = is_standard ? "<stdin>" : path;
    escape(input->label, sizeof input->label, slice_of(input->name));
    if (system_open(&input->file, is_standard ? NULL : path))
        return;
    const int error = errno;
    fail("%s: cannot open: %s%s", input->label, strerror(error),
         error == ENOENT ? advise_on_missing(path, settings) : "");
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

Source input_source(Input *input, Window *window) {
    return source_open(window, fetch, input, input->label);
}
