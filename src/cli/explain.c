/* What --explain prints for one game: the winner, the reason and the play. */
#include "answer.h"
#include "play.h"

#include <inttypes.h>

/* Returns the sum of a move of alternating and the same player's earlier ones: 1 + 3 + 5 for 5. */
static uint64_t total_after(uint64_t move) {
    const uint64_t turns = (move + 1) / 2;
    return player_of(move) == 0 ? turns * turns : turns * (turns + 1);
}

/* Prints "X can afford 1+3+...+7: 16 of 20." for the player whose last move this is. */
static void print_afforded(const Solved *solved, uint64_t last) {
    /* This comes before the last move, by the player and the number of earlier moves. */
    static const char *const sums[2][4] = {{"", "1+", "1+3+", "1+3+...+"},
                                           {"", "2+", "2+4+", "2+4+...+"}};
    const unsigned player = player_of(last);
    const uint64_t earlier = (last - 1) / 2;
    print("%.*s can afford %s%" PRIu64 ": %" PRIu64 " of %" PRIu64 ".\n",
          SLICE(solved->settings->format.names[player]), sums[player][least(earlier, 3)], last,
          total_after(last), solved->game->numbers[player]);
}

static void print_alternating_play(const Solved *solved, const uint64_t budgets[2],
                                   uint64_t moves) {
    const Play play = {.names = solved->settings->format.names,
                       .moves = moves,
                       .titles = {"Takes", "Total", "Left"},
                       .largest = {moves, total_after(moves), most(budgets[0], budgets[1])}};
    for (uint64_t move = 1; move <= moves; move = play_next_shown(&play, move)) {
        const uint64_t total = total_after(move);
        const uint64_t left = budgets[player_of(move)] - total;
        play_print_move(&play, move, (uint64_t[]){move, total, left});
    }
}

static void explain_alternating(const Solved *solved) {
    const uint64_t budgets[] = {solved->game->numbers[STONEGAME_FIRST],
                                solved->game->numbers[STONEGAME_SECOND]};
    const stonegame_alternating_analysis end =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    print("The players take 1, 2, 3, ... stones in turn, each from a budget of their own.\n");
    for (unsigned player = 0; player < least(2, end.moves); player++)
        print_afforded(solved, player == solved->winner ? end.moves : end.moves - 1);

    const unsigned loser = 1 - solved->winner;
    const Slice name = solved->settings->format.names[loser];
    print("%.*s %s needs %" PRIu64 " with %" PRIu64 " left, and so loses.\n", SLICE(name),
          end.moves > 0 ? "then" : "moves first,", end.moves + 1,
          budgets[loser] - end.taken[loser]);
    print("%.*s would have won with a budget of ", SLICE(name));
    if (end.has_budget_to_win)
        print("%" PRIu64 ".\n", end.budget_to_win);
    else
        print("18446744073709551616, past 64 bits.\n");
    print_alternating_play(solved, budgets, end.moves);
}

/* Best play leaves one stone of a larger pile if whoever starts the later piles wins them. */
static bool leaves_one(const Solved *solved, size_t pile) {
    const uint64_t *piles = solved->game->numbers;
    if (piles[pile] < 2)
        return false;
    stonegame_piles_stream later = {0};
    for (size_t i = pile + 1; i < solved->game->count && !later.larger; i++)
        stonegame_piles_add(&later, piles[i]);
    return stonegame_piles_winner(&later, solved->settings->play) == STONEGAME_FIRST;
}

/* The game has a pile of two stones or more, and who reaches the first of those wins. */
static void print_first_choice(const Solved *solved) {
    const uint64_t *piles = solved->game->numbers;
    const uint64_t ones = solved->game->stream.ones;
    const Slice winner = solved->settings->format.names[solved->winner];
    size_t pile = 0;
    while (piles[pile] < 2)
        pile++;
    print("Pile %zu, with %" PRIu64 " stones, is the first to offer a choice.\n", pile + 1,
          piles[pile]);
    print("It comes after %" PRIu64 " pile%s of one stone, so %.*s reaches it.\n", ones,
          plural(ones), SLICE(winner));
    print("%.*s %s.\n", SLICE(winner),
          leaves_one(solved, pile)
              ? "leaves one stone of it, as whoever must move once it is gone wins"
              : "takes all of it, as whoever must move once it is gone loses");
}

static void print_piles_reason(const Solved *solved) {
    const Slice *names = solved->settings->format.names;
    const uint64_t ones = solved->game->stream.ones;
    if (solved->game->stream.larger)
        print_first_choice(solved);
    else if (ones > 0)
        print("No pile has more than one stone, so every move is forced.\n"
              "With %" PRIu64 " stone%s, an %s number, %.*s takes the last.\n",
              ones, plural(ones), ones % 2 == 1 ? "odd" : "even", SLICE(names[player_of(ones)]));
    else
        print("There are no stones, so %.*s cannot move.\n", SLICE(names[0]));
}

/* The loser only ever faces a single stone, so best play leaves no choice to either. Returns how
 * many moves there are. */
static uint64_t print_piles_play(const Solved *solved) {
    const uint64_t *piles = solved->game->numbers;
    const size_t count = (size_t)solved->game->count;
    uint64_t moves = 0;
    uint64_t largest = 0;
    for (size_t pile = 0; pile < count; pile++) {
        if (piles[pile] > 0)
            moves += leaves_one(solved, pile) ? 2 : 1;
        largest = most(largest, piles[pile]);
    }
    const Play play = {.names = solved->settings->format.names,
                       .moves = moves,
                       .titles = {"Pile", "Takes", "Left"},
                       .largest = {count, largest, 1}};
    uint64_t move = 0;
    for (size_t pile = 0; pile < count; pile++) {
        const uint64_t left = leaves_one(solved, pile) ? 1 : 0;
        if (piles[pile] > 0)
            play_print_move(&play, ++move, (uint64_t[]){pile + 1, piles[pile] - left, left});
        if (left > 0)
            play_print_move(&play, ++move, (uint64_t[]){pile + 1, 1, 0});
    }
    return moves;
}

static void explain_piles(const Solved *solved) {
    const Slice *names = solved->settings->format.names;
    const bool misere = solved->settings->play == STONEGAME_MISERE;
    const stonegame_piles_analysis best = stonegame_piles_analyze(
        solved->game->numbers, (size_t)solved->game->count, solved->settings->play);
    print("Each move takes from the first non-empty pile. %s\n",
          misere ? "In misere, the last stone loses." : "The last stone wins.");
    print_piles_reason(solved);
    if (best.has_move)
        print("Winning move: %.*s takes %" PRIu64 " stone%s from pile %zu.\n", SLICE(names[0]),
              best.take, plural(best.take), best.pile + 1);
    else
        print("Winning move: none, as %.*s %s.\n", SLICE(names[0]),
              best.winner == STONEGAME_FIRST ? "has won already" : "is in a lost position");
    print("Nim value: %" PRIu64 " (the player to move loses only at 0).\n", best.nim_value);
    const uint64_t moves = print_piles_play(solved);
    if (moves > 0)
        print("%.*s takes the last stone, and %s.\n", SLICE(names[player_of(moves)]),
              misere ? "loses" : "wins");
}

void print_explanation(const Solved *solved) {
    const Format *format = &solved->settings->format;
    if (solved->games > 1)
        print("\n----------------------------------------\n\n");
    print_origin(solved);
    print("%.*s is the winner\n", SLICE(format->names[solved->winner]));
    if (format->pairs)
        explain_alternating(solved);
    else
        explain_piles(solved);
}
