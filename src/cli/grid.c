/* The command table: the winners of alternating, with A down and B across. */
#include "settings.h"

#include <inttypes.h>

/* Long labels would push the staircase off the screen, so they keep only the digits that differ.
 * Returns the width of a column. */
static int print_axis(Output *out, Range b, int margin) {
    const bool shortened = b.last >= 1000;
    const int digits = b.last - b.first >= 100 ? 3 : 2;
    const int width = shortened ? digits : decimal_width(b.last);
    if (shortened)
        print(out, "B is %" PRIu64 "..%" PRIu64 ", shown by its last %d digits.\n", b.first, b.last,
              width);
    print(out, "%*s |", margin, "A\\B");
    for (uint64_t i = 0; i <= b.last - b.first; i++)
        print(out, " %*.*" PRIu64, width, shortened ? width : 1,
              (b.first + i) % (width == 3 ? 1000 : 100));
    print(out, "\n");
    return width;
}

static void print_rule(Output *out, int margin, int from, int to) {
    print(out, "%*s |%*s", margin, "", from, "");
    for (int i = from; i < to; i++)
        print(out, "-");
    print(out, "\n");
}

Status run_table(const Settings *settings, Output *out) {
    const Range a = settings->a;
    const Range b = settings->b;
    const int columns = (int)(b.last - b.first) + 1;
    const int margin = a.last < 1000 ? 3 : decimal_width(a.last);
    const int pitch = print_axis(out, b, margin) + 1;
    int step = 0; /* X wins the columns before it, and Y the rest */
    for (uint64_t row = 0; row <= a.last - a.first; row++) {
        const int above = step;
        while (step < columns && stonegame_alternating_sqrt(
                                     a.first + row, b.first + (uint64_t)step) == STONEGAME_FIRST)
            step++;
        if (row > 0 && step > above)
            print_rule(out, margin, above * pitch, step * pitch);
        print(out, "%*" PRIu64 " |", margin, a.first + row);
        for (int i = 0; i < columns; i++)
            print(out, "%*s", pitch, i < step ? "X" : "Y");
        print(out, "\n");
    }
    return STATUS_OK;
}
