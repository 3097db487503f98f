/* Neither the size of a read nor a run may change a game, its line, its claim or a
 * message. The first two bytes pick the format, the third the size of a read, and the rest is the
 * input. */
#include "support/transcript.h"

#include <stdlib.h>

static Format choose_game(uint8_t bits) {
    static const Format games[] = {{LAYOUT_UNSTATED},
                                   {LAYOUT_ONE},
                                   {LAYOUT_LINES},
                                   {LAYOUT_COUNTED},
                                   {LAYOUT_CONTEST},
                                   {LAYOUT_LINES, .claims = true},
                                   {LAYOUT_ONE, .pairs = true},
                                   {LAYOUT_LINES, .pairs = true},
                                   {LAYOUT_CONTEST, .pairs = true},
                                   {LAYOUT_LINES, .pairs = true, .claims = true}};
    enum { GAMES = sizeof games / sizeof *games };
    Format format = games[bits % GAMES];
    format.keep = (Keep)(bits / GAMES % 3);
    return format;
}

static void choose_option(Format *format, uint8_t bits) {
    switch (bits % 12) {
    case 1:
        format->drops_first_line = true;
        break;
    case 2:
        format->operands = true;
        break;
    case 3:
        format->columns.text = format->claims ? "b,a,c" : "a,b";
        break;
    case 4:
        format->columns.text = format->claims ? "a,a,b" : "a";
        break;
    case 5:
        format->strict = true;
        break;
    case 6:
        format->exact = true;
        break;
    case 7:
        format->bounds =
            (Bounds){1, 1000, format->pairs ? UINT64_MAX : 20, 30, format->pairs ? UINT64_MAX : 60};
        break;
    case 8:
        format->names[0] = BYTES("Bo");
        format->names[1] = BYTES("Bob");
        break;
    default:
        break;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 3)
        return 0;
    Format format = choose_game(data[0]);
    choose_option(&format, data[1]);
    const Memory pieces = {{(const char *)data + 3, size - 3}, 1U + data[2]};
    if (!readings_agree(pieces, format))
        abort();
    return 0;
}
