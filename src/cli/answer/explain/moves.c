#include "explain.h"

#include <inttypes.h>

static int width(MoveColumn column) {
    return (int)most(strlen(column.title), (uint64_t)decimal_width(column.largest));
}

void print_move(const Report *report, const MoveColumn *columns, const uint64_t *cells) {
    Output *out = report->out;
    const uint64_t move = cells[0];
    if (move == 1) {
        for (size_t i = 0; i < MOVE_COLUMNS; i++)
            print(out, "%s%*s", i == 0 ? "\n" : "  ", width(columns[i]), columns[i].title);
        print(out, "  Player\n");
    }
    if (move <= MOVES_AT_END || move + MOVES_AT_END > columns[0].largest) {
        for (size_t i = 0; i < MOVE_COLUMNS; i++)
            print(out, "%*" PRIu64 "  ", width(columns[i]), cells[i]);
        print(out, "%.*s\n", SLICE(report->names[1 - move % 2]));
    } else if (move + MOVES_AT_END == columns[0].largest) {
        print(out, "%*s  %" PRIu64 " move%s left out\n", width(columns[0]), "...",
              move - MOVES_AT_END, plural(move - MOVES_AT_END));
    }
}
