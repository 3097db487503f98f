/* Neither the size of a read nor the quick path may change a game, its line, its claim or a
 * message. The first byte picks the format, the second the size of a read, and the rest is the
 * input. */
#include "support/transcript.h"

#include <stdlib.h>

static Format choose_format(uint8_t bits) {
    static const Layout layouts[] = {LAYOUT_UNSTATED, LAYOUT_ONE, LAYOUT_LINES, LAYOUT_CONTEST};
    Format format = {layouts[bits & 3], .pairs = bits & 4, .names = {{"A", 1}, {"B", 1}}};
    if (bits & 8 && format.layout == LAYOUT_CONTEST && !format.pairs)
        format.layout = LAYOUT_COUNTED;
    if (format.pairs && format.layout == LAYOUT_UNSTATED)
        format.layout = LAYOUT_LINES;
    format.claims = format.layout == LAYOUT_LINES && bits & 8;
    format.drops_first_line = bits >> 4 == 1;
    format.operands = bits >> 4 == 2;
    format.columns = bits >> 4 == 3 ? "a,b" : bits >> 4 == 4 ? "b,a,c" : NULL;
    if (bits >> 4 == 9 && !format.claims)
        format.columns = "a";
    format.strict = bits >> 4 == 5;
    format.kept = bits >> 4 == 6 ? MOST_HELD : bits >> 4 == 10 ? 0 : GAME_HEAD;
    format.exact = bits >> 4 == 8;
    format.bounds = bits >> 4 == 7 ? (Bounds){1, 1000, 20, 30, 60} : NO_BOUNDS;
    return format;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    const Memory pieces = {{(const char *)data + 2, size - 2}, 1U + data[1]};
    if (!readings_agree(pieces, choose_format(data[0])))
        abort();
    return 0;
}
