#include "explain.h"

#include <inttypes.h>

static int width(Column column) {
    return (int)most(strlen(column.title), (uint64_t)decimal_width(column.largest));
}

void print_move(const Report *report, const Column *columns, const uint64_t *cells) {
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

void print_explanations(const Solved *solved) {
    const Settings *settings = solved->settings;
    for (size_t i = 0; i < solved->batch->count; i++) {
        const Report report = {solved->out, settings->format.names, solved->winners[i],
                               settings->play, &solved->batch->piles[i]};
        if (solved->earlier + i > 0)
            print(report.out, "\n----------------------------------------\n\n");
        print(report.out, "%s%.*s is the winner\n", solved->tag,
              SLICE(report.names[report.winner]));
        if (settings->format.pairs)
            explain_alternating(&report, &solved->batch->numbers[2 * i]);
        else
            explain_piles(&report);
    }
}
