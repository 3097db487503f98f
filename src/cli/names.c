#include "names.h"

#include "input/fast/scanner.h"
#include "input/quote.h"
#include "input/utf8.h"

#include <strings.h>

bool same_word(Slice first, Slice second) {
    return first.length == second.length &&
           strncasecmp(first.bytes, second.bytes, first.length) == 0;
}

static const char *find_problem(const Names *names, Slice both, const Options *options) {
    if (names->of[0].length == 0 || names->of[1].length == 0 || strchr(names->of[1].bytes, ','))
        return "give two names with a comma between them, as in Alice,Bob";
    if (same_word(names->of[0], names->of[1]))
        return "give two names that differ by more than case";
    while (both.length > 0) {
        const uint32_t code = utf8_take(&both);
        if (code <= ' ' || (code >= 0x7F && code <= 0xA0))
            return "give names without blanks or control bytes";
        if (code >= UTF8_STRAY && options->given[OPTION_JSON])
            return "give names in UTF-8, as JSON requires";
    }
    return NULL;
}

bool names_read(Names *names, const Options *options) {
    const char *text = options->given[OPTION_NAMES];
    if (!text)
        text = options->game == COMMAND_ALTERNATING ? "X,Y" : "A,B";
    const size_t comma = strcspn(text, ",");
    *names = (Names){{{text, comma}, slice_of(text + comma + (text[comma] == ','))}};
    const char *problem = find_problem(names, slice_of(text), options);
    return !problem || complain("--names '%s': %s", quote(slice_of(text)).text, problem);
}

void print_winners(Output *out, const Names *names, const uint8_t *winners, size_t count) {
    const Slice first = names->of[STONEGAME_FIRST];
    const Slice second = names->of[STONEGAME_SECOND];
    if (first.length > 1 || second.length > 1) {
        for (size_t i = 0; i < count; i++)
            print_line(out, names->of[winners[i]]);
        return;
    }
    /* Lines of one length make a loop that the compiler vectorises. */
    _Static_assert(2 * OPENINGS_MAX <= OUTPUT_PIECE, "a batch's lines must fit");
    const char letters[] = {*first.bytes, *second.bytes};
    char *const lines = output_room(out);
    for (size_t i = 0; i < count; i++) {
        lines[2 * i] = (char)(winners[i] ? letters[1] : letters[0]);
        lines[2 * i + 1] = '\n';
    }
    out->length += 2 * count;
}
