#include "input.h"

#include "input/claim.h"
#include "input/number.h"
#include "output/output.h"

#include <errno.h>

void expand_paths(Words *paths) {
    if (!system_expand(paths))
        fail("cannot list the files that a wildcard matches: %s", strerror(errno));
}

/* A missing file's name may have been meant otherwise, as in: 7 6 --check X */
static const char *advice_for_missing(const char *path, const Format *format) {
    if (is_player(format, slice_of(path)))
        return "; to claim a winner, give the game as operands, and its winner with --expect";
    if (number_read(slice_of(path), &(uint64_t){0}) != NOT_A_NUMBER)
        return "; to type a game, give only its numbers as operands, and any winner with --expect";
    return "";
}

void input_open(Input *input, const char *path, const Format *format) {
    const bool is_standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        fail("the file name is empty; is a shell variable unset?");
    input->name = is_standard ? "<stdin>" : path;
    escape(input->label, sizeof input->label, slice_of(input->name));
    if (system_open(&input->file, is_standard ? NULL : path))
        return;
    const int reason = errno;
    fail_at((Place){.file = input->label}, "cannot open: %s%s", strerror(reason),
            reason == ENOENT ? advice_for_missing(path, format) : "");
}

static size_t fetch(void *context, char *buffer, size_t size) {
    const Input *input = context;
    output_flush(); /* The other side of a dialogue may wait for these answers. */
    const ptrdiff_t count = system_read(input->file, buffer, size);
    if (count < 0)
        fail_at((Place){.file = input->label}, "cannot read: %s", strerror(errno));
    return (size_t)count;
}

Source input_source(Input *input) {
    return source_open(fetch, input, input->label);
}
