#include "explain.h"

#include <inttypes.h>

/* What comes before a player's last move, by the number of earlier ones. */
static const char *const sum_starts[2][4] = {{"", "1+", "1+3+", "1+3+...+"},
                                             {"", "2+", "2+4+", "2+4+...+"}};

/* The sum of a move and the same player's earlier ones. */
static uint64_t total_after(uint64_t move) {
    return (move + 1) / 2 * (move / 2 + 1);
}

static void print_play(const Report *report, const uint64_t budgets[2], uint64_t moves) {
    const MoveColumn columns[] = {{"Move", moves},
                                  {"Takes", moves},
                                  {"Total", total_after(moves)},
                                  {"Left", most(budgets[0], budgets[1])}};
    for (uint64_t move = 1; move <= moves; move++) {
        if (move == MOVES_AT_END + 1)
            move = most(move, moves - MOVES_AT_END);
        const uint64_t total = total_after(move);
        print_move(report, columns, (uint64_t[]){move, move, total, budgets[1 - move % 2] - total});
    }
}

void explain_alternating(const Report *report) {
    const uint64_t *budgets = report->game->head;
    Output *out = report->out;
    const Slice *names = report->names;
    const stonegame_alternating_analysis game =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    const unsigned loser = 1 - report->winner;

    say(out, "The players take 1, 2, 3, ... stones in turn, each from a budget of their own.");
    for (unsigned player = 0; player < least(2, game.moves); player++) {
        const uint64_t last = game.moves - (player == loser);
        say(out, "%.*s can afford %s%" PRIu64 ", a total of %" PRIu64 " out of %" PRIu64 ".",
            SLICE(names[player]), sum_starts[player][least((last - 1) / 2, 3)], last,
            game.taken[player], budgets[player]);
    }
    say(out, "%.*s %s needs %" PRIu64 " with %" PRIu64 " left, and so loses.", SLICE(names[loser]),
        game.moves > 0 ? "then" : "moves first,", game.moves + 1,
        budgets[loser] - game.taken[loser]);
    if (game.has_budget_to_win)
        say(out, "%.*s would have won with a budget of %" PRIu64 ".", SLICE(names[loser]),
            game.budget_to_win);
    else
        say(out, "%.*s would have won with a budget of 18446744073709551616, past 64 bits.",
            SLICE(names[loser]));
    print_play(report, budgets, game.moves);
}
