#include "origin.h"

#include "input/rules/number.h"
#include "input/text/quote.h"

#include <errno.h>
#include <inttypes.h>

static bool some_input_is_player(const Settings *settings) {
    for (const char *const *input = settings->inputs; *input != NULL; input++)
        if (format_is_player(&settings->format, slice_of(*input)))
            return true;
    return false;
}

/* A file that does not exist may have been meant as a winner or a number: 7 6 --check X */
static const char *advice_for_missing(const char *path, const Settings *settings) {
    const bool is_number = number_has_form(slice_of(path));
    if (settings->answer == ANSWER_CHECK && (is_number || some_input_is_player(settings)))
        return "; --check takes files, so to claim a winner, use --expect in its place";
    if (path == settings->compare_path && format_is_player(&settings->format, slice_of(path)))
        return "; --compare takes a file, so to claim a winner, use --expect in its place";
    if (path != settings->compare_path && is_number)
        return "; with -f the operands are files too, so give a game without it";
    return "";
}

bool origin_open_file(Origin *origin, const char *path, const Settings *settings, Output *pending) {
    const bool is_standard = strcmp(path, "-") == 0;
    *origin = (Origin){.pending = pending, .name = is_standard ? "<stdin>" : path};
    if (*path == '\0')
        return complain("the file name is empty; is a shell variable unset?");
    escape(origin->label, sizeof origin->label, slice_of(origin->name));
    if (system_open(&origin->file, is_standard ? NULL : path))
        return true;
    const int error = errno;
    return complain("%s: cannot open: %s%s", origin->label, strerror(error),
                    error == ENOENT ? advice_for_missing(path, settings) : "");
}

void origin_open_operands(Origin *origin, const char *const *operands) {
    *origin = (Origin){.operand = slice_of(operands[0]), .operands = operands + 1};
}

/* Gives the operands with a blank between each two. */
static ptrdiff_t fetch_operands(void *context, char *buffer, size_t size) {
    Origin *origin = context;
    if (origin->operand.length == 0 && *origin->operands != NULL) {
        origin->operand = slice_of(*origin->operands);
        origin->operands++;
        *buffer = ' ';
        return 1;
    }
    const size_t count = (size_t)least(size, origin->operand.length);
    memcpy(buffer, origin->operand.bytes, count);
    origin->operand = slice_from(origin->operand, count);
    return (ptrdiff_t)count;
}

static ptrdiff_t fetch_file(void *context, char *buffer, size_t size) {
    Origin *origin = context;
    /* The other side of a dialogue may be waiting for the answers so far. */
    if (origin->file.may_block && !output_flush(origin->pending))
        return -1;
    return system_read(&origin->file, buffer, size);
}

Source origin_source(Origin *origin) {
    return (Source){.fetch = origin->operands ? fetch_operands : fetch_file, .context = origin};
}

static void tell(const Origin *origin, const char *kind, const Message *message) {
    if (origin->operands)
        complain("%s%s", kind, message->text);
    else if (!is_somewhere(message->place))
        complain("%s: %s%s", origin->label, kind, message->text);
    else
        complain("%s:%" PRIu64 ":%" PRIu64 ": %s%s", origin->label, message->place.line,
                 message->place.column, kind, message->text);
}

void origin_tell_note(const Origin *origin, const Message *note) {
    tell(origin, "note: ", note);
}

void origin_tell_error(const Origin *origin, const Message *error) {
    tell(origin, "", error);
}
