/* What --explain prints for one game: the winner, the reason and the play. */
#include "answer.h"

#include <inttypes.h>

enum { MOVES_AT_END = 10, MOVE_COLUMNS = 4 };

/* The table of a play. Its first column numbers the moves from 1. */
typedef struct {
    const char *titles[MOVE_COLUMNS];
    uint64_t largest[MOVE_COLUMNS]; /* no number in the column is wider */
} Play;

/* The first move brings the titles. A long play shows only its two ends, and the last move between
 * them stands for all that are left out. */
static void print_move(const Solved *solved, const Play *play, const uint64_t cells[MOVE_COLUMNS]) {
    const uint64_t move = cells[0];
    const uint64_t left = play->largest[0] - move;
    if (move > MOVES_AT_END && left > MOVES_AT_END)
        return;
    int widths[MOVE_COLUMNS];
    for (size_t i = 0; i < MOVE_COLUMNS; i++)
        widths[i] = (int)most(strlen(play->titles[i]), (uint64_t)decimal_width(play->largest[i]));
    for (size_t i = 0; i < MOVE_COLUMNS && move == 1; i++)
        print(solved->out, "%s%*s  %s", i == 0 ? "\n" : "", widths[i], play->titles[i],
              i + 1 == MOVE_COLUMNS ? "Player\n" : "");
    if (move > MOVES_AT_END && left == MOVES_AT_END) {
        print(solved->out, "%*s  %" PRIu64 " move%s left out\n", widths[0], "...",
              move - MOVES_AT_END, plural(move - MOVES_AT_END));
        return;
    }
    for (size_t i = 0; i < MOVE_COLUMNS; i++)
        print(solved->out, "%*" PRIu64 "  ", widths[i], cells[i]);
    print(solved->out, "%.*s\n", SLICE(solved->settings->format.names[1 - move % 2]));
}

/* The sum of a move of alternating and the same player's earlier ones. */
static uint64_t total_after(uint64_t move) {
    return (move + 1) / 2 * (move / 2 + 1);
}

static void explain_alternating(const Solved *solved, Output *out, const Slice *names) {
    /* What comes before a player's last move, by the number of earlier ones. */
    static const char *const sums[2][4] = {{"", "1+", "1+3+", "1+3+...+"},
                                           {"", "2+", "2+4+", "2+4+...+"}};
    const uint64_t *budgets = solved->game->head;
    const stonegame_alternating_analysis end =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    const unsigned loser = 1 - solved->winner;
    print(out, "The players take 1, 2, 3, ... stones in turn, each from a budget of their own.\n");
    for (unsigned player = 0; player < least(2, end.moves); player++) {
        const uint64_t last = end.moves - (player == loser);
        print(out, "%.*s can afford %s%" PRIu64 ": %" PRIu64 " of %" PRIu64 ".\n",
              SLICE(names[player]), sums[player][least((last - 1) / 2, 3)], last, end.taken[player],
              budgets[player]);
    }
    print(out, "%.*s %s needs %" PRIu64 " with %" PRIu64 " left, and so loses.\n",
          SLICE(names[loser]), end.moves > 0 ? "then" : "moves first,", end.moves + 1,
          budgets[loser] - end.taken[loser]);
    print(out, "%.*s would have won with a budget of ", SLICE(names[loser]));
    print(out, end.has_budget_to_win ? "%" PRIu64 ".\n" : "18446744073709551616, past 64 bits.\n",
          end.budget_to_win);

    const Play play = {
        {"Move", "Takes", "Total", "Left"},
        {end.moves, end.moves, total_after(end.moves), most(budgets[0], budgets[1])}};
    for (uint64_t move = 1; move <= end.moves; move++) {
        if (move == MOVES_AT_END + 1)
            move = most(move, end.moves - MOVES_AT_END);
        const uint64_t total = total_after(move);
        print_move(solved, &play, (uint64_t[]){move, move, total, budgets[1 - move % 2] - total});
    }
}

/* Best play leaves one stone of a larger pile if whoever starts the later piles wins them. */
static bool leaves_one(const Solved *solved, size_t pile) {
    const Game *game = solved->game;
    stonegame_piles_stream later = {0};
    for (size_t i = pile + 1; i < game->count && game_piles(game)[pile] > 1 && !later.larger; i++)
        stonegame_piles_add(&later, game_piles(game)[i]);
    return game_piles(game)[pile] > 1 &&
           stonegame_piles_winner(&later, solved->settings->play) == STONEGAME_FIRST;
}

static void print_piles_reason(const Solved *solved, Output *out, const Slice *names) {
    const Game *game = solved->game;
    const uint64_t ones = game->stream.ones;
    size_t pile = 0;
    while (pile < game->count && game_piles(game)[pile] < 2)
        pile++;
    if (pile < game->count)
        print(out,
              "Pile %zu, with %" PRIu64 " stones, is the first to offer a choice.\n"
              "It comes after %" PRIu64 " pile%s of one stone, so %.*s reaches it.\n%.*s %s.\n",
              pile + 1, game_piles(game)[pile], ones, plural(ones), SLICE(names[solved->winner]),
              SLICE(names[solved->winner]),
              leaves_one(solved, pile)
                  ? "leaves one stone of it, as whoever must move once it is gone wins"
                  : "takes all of it, as whoever must move once it is gone loses");
    else if (ones > 0)
        print(out,
              "No pile has more than one stone, so every move is forced.\n"
              "With %" PRIu64 " stone%s, an %s number, %.*s takes the last.\n",
              ones, plural(ones), ones % 2 ? "odd" : "even", SLICE(names[1 - ones % 2]));
    else
        print(out, "There are no stones, so %.*s cannot move.\n", SLICE(names[0]));
}

/* The loser only ever faces a single stone, so best play leaves no choice to either. */
static uint64_t print_piles_play(const Solved *solved) {
    const Game *game = solved->game;
    Play play = {{"Move", "Pile", "Takes", "Left"}, {0, game->count, 0, 1}};
    for (size_t pile = 0; pile < game->count; pile++) {
        play.largest[0] += least(game_piles(game)[pile], 1) + leaves_one(solved, pile);
        play.largest[2] = most(play.largest[2], game_piles(game)[pile]);
    }
    uint64_t move = 0;
    for (size_t pile = 0; pile < game->count; pile++) {
        const uint64_t left = leaves_one(solved, pile);
        if (game_piles(game)[pile] > 0)
            print_move(solved, &play,
                       (uint64_t[]){++move, pile + 1, game_piles(game)[pile] - left, left});
        if (left > 0)
            print_move(solved, &play, (uint64_t[]){++move, pile + 1, 1, 0});
    }
    return move;
}

static void explain_piles(const Solved *solved, Output *out, const Slice *names) {
    const bool misere = solved->settings->play == STONEGAME_MISERE;
    const stonegame_piles_analysis best = stonegame_piles_analyze(
        game_piles(solved->game), (size_t)solved->game->count, solved->settings->play);
    print(out, "Each move takes from the first non-empty pile. %s\n",
          misere ? "In misere, the last stone loses." : "The last stone wins.");
    print_piles_reason(solved, out, names);
    if (best.has_move)
        print(out, "Winning move: %.*s takes %" PRIu64 " stone%s from pile %zu.\n", SLICE(names[0]),
              best.take, plural(best.take), best.pile + 1);
    else
        print(out, "Winning move: none, as %.*s %s.\n", SLICE(names[0]),
              best.winner == STONEGAME_FIRST ? "has won already" : "is in a lost position");
    print(out, "Nim value: %" PRIu64 " (the player to move loses only at 0).\n", best.nim_value);
    const uint64_t moves = print_piles_play(solved);
    if (moves > 0)
        print(out, "%.*s takes the last stone, and %s.\n", SLICE(names[1 - moves % 2]),
              misere ? "loses" : "wins");
}

void print_explanation(const Solved *solved) {
    const Format *format = &solved->settings->format;
    if (solved->earlier > 0)
        print(solved->out, "\n----------------------------------------\n\n");
    if (solved->names_file)
        print(solved->out, "%s: ", solved->origin->label);
    print(solved->out, "%.*s is the winner\n", SLICE(format->names[solved->winner]));
    (format->pairs ? explain_alternating : explain_piles)(solved, solved->out, format->names);
}
