#include "explain.h"

#include "input/text/utf8.h"

#include <inttypes.h>

static size_t slot(uint64_t index) {
    return (size_t)(index < MOVES_AT_END ? index : MOVES_AT_END + index % MOVES_AT_END);
}

uint64_t *moves_cells(Moves *moves, uint64_t index) {
    return moves->cells[slot(index)];
}

uint64_t moves_next(const Moves *moves, uint64_t index) {
    return index + 1 == MOVES_AT_END && moves->count > MOVES_SHOWN ? moves->count - MOVES_AT_END
                                                                   : index + 1;
}

static int larger(int first, int second) {
    return first > second ? first : second;
}

static int column_width(const Moves *moves, size_t column) {
    int width = (int)strlen(moves->titles[column]);
    for (size_t i = 0; i < MOVES_SHOWN; i++)
        width = larger(width, decimal_width(moves->cells[i][column]));
    return width;
}

void moves_print(const Moves *moves, const Report *report) {
    Output *out = report->out;
    const Slice *names = report->names;
    if (moves->count == 0)
        return;
    const int index_width = larger((int)strlen("Move"), decimal_width(moves->count));
    const int name_width =
        larger((int)strlen("Player"), larger(utf8_width(names[0]), utf8_width(names[1])));
    print(out, "\n%*s  %-*s", index_width, "Move", name_width, "Player");
    int widths[MOVE_COLUMNS];
    for (size_t column = 0; column < MOVE_COLUMNS; column++) {
        widths[column] = column_width(moves, column);
        print(out, "  %*s", widths[column], moves->titles[column]);
    }

    for (uint64_t i = 0; i < moves->count; i = moves_next(moves, i)) {
        const Slice name = names[i % 2];
        print(out, "\n%*" PRIu64 "  %.*s%*s", index_width, i + 1, SLICE(name),
              name_width - utf8_width(name), "");
        for (size_t column = 0; column < MOVE_COLUMNS; column++)
            print(out, "  %*" PRIu64, widths[column], moves->cells[slot(i)][column]);
        const uint64_t left_out = moves_next(moves, i) - i - 1;
        if (left_out > 0)
            print(out, "\n%*s  %" PRIu64 " move%s left out", index_width, "...", left_out,
                  plural(left_out));
    }
    print(out, "\n");
}
