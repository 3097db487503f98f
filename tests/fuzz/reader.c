/* Neither the size of a read nor the scanning path may change the games or the error.
 * The first byte picks the format, the second the size of a read, and the rest is the input. */
#include "support/transcript.h"

#include <stdlib.h>

static Format choose_format(uint8_t bits) {
    Format format = {
        .layout = (Layout)(bits & 3), .pairs = bits & 4, .names = {{"A", 1}, {"B", 1}}};
    format.claims = format.layout == LAYOUT_LINES && bits & 8;
    format.header = bits >> 4 == 1;
    format.operands = bits >> 4 == 2;
    format.columns = bits >> 4 == 3 ? "a,b" : bits >> 4 == 4 ? "b,a,c" : NULL;
    return format;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    const Format format = choose_format(data[0]);
    const Memory whole = {{(const char *)data + 2, size - 2}, TEXT_CHUNK, 0};
    const Memory pieces = {whole.rest, 1U + data[1], 0};
    char *expected = transcript(whole, format);
    char *seen = transcript(pieces, format);
    if (strcmp(seen, expected) != 0)
        abort();
    if (!(paths_agree(whole, format) && paths_agree(pieces, format)))
        abort();
    free(expected);
    free(seen);
    return 0;
}
