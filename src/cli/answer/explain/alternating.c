#include "explain.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    char text[64];
} Sum;

/* A player's moves and their total: "1+3+...+9 = 25". */
static Sum spell_sum(unsigned first, uint64_t turns, uint64_t total) {
    Sum sum;
    const uint64_t last = first + 2 * (turns - 1);
    if (turns < 2)
        (void)snprintf(sum.text, sizeof sum.text, "%" PRIu64, total);
    else if (turns == 2)
        (void)snprintf(sum.text, sizeof sum.text, "%u+%" PRIu64 " = %" PRIu64, first, last, total);
    else
        (void)snprintf(sum.text, sizeof sum.text, "%u+%u+%s%" PRIu64 " = %" PRIu64, first,
                       first + 2, turns > 3 ? "...+" : "", last, total);
    return sum;
}

static void print_play(const Report *report, uint64_t count) {
    Moves moves = {{"Takes", "Total", "Left"}, count, {{0}}};
    for (uint64_t i = 0; i < count; i = moves_next(&moves, i)) {
        const uint64_t turn = i / 2 + 1;
        uint64_t *cells = moves_cells(&moves, i);
        cells[0] = i + 1;
        cells[1] = turn * (turn + i % 2);
        cells[2] = report->budgets[i % 2] - cells[1];
    }
    moves_print(&moves, report);
}

void explain_alternating(const Report *report) {
    Output *out = report->out;
    const Slice *names = report->names;
    const uint64_t *budgets = report->budgets;
    const stonegame_alternating_analysis game =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    const unsigned loser = 1 - report->winner;

    say(out, "The players take 1, 2, 3, ... stones in turn, each from a budget of their own.");
    for (unsigned player = 0; player < 2; player++) {
        const uint64_t turns = (game.moves + 1 - player) / 2;
        if (turns > 0)
            say(out, "%.*s can afford %s out of %" PRIu64 ".", SLICE(names[player]),
                spell_sum(player + 1, turns, game.taken[player]).text, budgets[player]);
    }
    say(out, "%.*s %s needs %" PRIu64 " with %" PRIu64 " left, and so loses.", SLICE(names[loser]),
        game.moves > 0 ? "then" : "moves first,", game.moves + 1,
        budgets[loser] - game.taken[loser]);
    if (game.has_budget_to_win)
        say(out, "%.*s would have won with a budget of %" PRIu64 ".", SLICE(names[loser]),
            game.budget_to_win);
    else
        say(out,
            "%.*s would have won with a budget of 18446744073709551616, one more than 64 bits "
            "hold.",
            SLICE(names[loser]));
    print_play(report, game.moves);
}
