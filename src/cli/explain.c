/* What --explain prints for one game: the winner, the reason and the play. */
#include "answer.h"

enum { MOVES_AT_END = 10, COLUMNS = 4 };

/* The table of moves. Column 0 numbers them, so largest[0] is their count. */
typedef struct {
    const char *titles[COLUMNS];
    uint64_t largest[COLUMNS];
} Play;

/* Moves count from 1, and the first player makes the odd ones. */
static unsigned player_of(uint64_t move) {
    return move % 2 == 0;
}

static int column_width(const Play *play, size_t column) {
    return (int)most(strlen(play->titles[column]), (uint64_t)decimal_width(play->largest[column]));
}

/* A long play shows only its two ends. The last move that is left out stands for them all. */
static void print_move(const Run *run, const Play *play, const uint64_t cells[COLUMNS]) {
    const uint64_t move = cells[0];
    const uint64_t later = play->largest[0] - move;
    if (move > MOVES_AT_END && later == MOVES_AT_END)
        print("%*s  %" PRIu64 " move%s left out\n", column_width(play, 0), "...",
              move - MOVES_AT_END, plural(move - MOVES_AT_END));
    if (move > MOVES_AT_END && later >= MOVES_AT_END)
        return;
    if (move == 1) {
        print("\n");
        for (size_t i = 0; i < COLUMNS; i++)
            print("%*s  ", column_width(play, i), play->titles[i]);
        print("Player\n");
    }
    for (size_t i = 0; i < COLUMNS; i++)
        print("%*" PRIu64 "  ", column_width(play, i), cells[i]);
    print_line(run->names[player_of(move)]);
}

/* Sums a move and the same player's earlier ones: 1 + 3 + 5 for 5. */
static uint64_t total_after(uint64_t move) {
    const uint64_t turns = (move + 1) / 2;
    return turns * (turns + player_of(move));
}

/* Prints "X can afford 1+3+...+7: 16 of 20." for the player whose last move this is. */
static void print_afforded(const Run *run, uint64_t last) {
    static const char *const earlier[2][4] = {{"", "1+", "1+3+", "1+3+...+"},
                                              {"", "2+", "2+4+", "2+4+...+"}};
    const unsigned player = player_of(last);
    print("%.*s can afford %s%" PRIu64 ": %" PRIu64 " of %" PRIu64 ".\n", SLICE(run->names[player]),
          earlier[player][least((last - 1) / 2, 3)], last, total_after(last),
          run->game->numbers[player]);
}

static void print_alternating_play(const Run *run, const uint64_t *budgets, uint64_t moves) {
    const Play play = {{"Move", "Takes", "Total", "Left"},
                       {moves, moves, total_after(moves), most(budgets[0], budgets[1])}};
    for (uint64_t move = 1; move <= moves; move++) {
        if (move > MOVES_AT_END)
            move = most(move, moves - MOVES_AT_END);
        const uint64_t total = total_after(move);
        print_move(run, &play, (uint64_t[]){move, move, total, budgets[player_of(move)] - total});
    }
}

static void explain_alternating(const Run *run) {
    const uint64_t *budgets = run->game->numbers;
    const stonegame_alternating_analysis end =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    const unsigned loser = 1 - run->winner;
    print("The players take 1, 2, 3, ... stones in turn, each from a budget of their own.\n");
    for (unsigned player = 0; player < least(2, end.moves); player++)
        print_afforded(run, end.moves - (player == loser));
    print("%.*s %s needs %" PRIu64 " with %" PRIu64 " left, and so loses.\n",
          SLICE(run->names[loser]), end.moves > 0 ? "then" : "moves first,", end.moves + 1,
          budgets[loser] - end.taken[loser]);
    print("%.*s would have won with a budget of ", SLICE(run->names[loser]));
    if (end.has_budget_to_win)
        print("%" PRIu64 ".\n", end.budget_to_win);
    else
        print("18446744073709551616, past 64 bits.\n");
    print_alternating_play(run, budgets, end.moves);
}

/* Best play leaves one stone of a larger pile if whoever starts the later piles wins them. */
static bool leaves_one(const Run *run, size_t pile) {
    const uint64_t *piles = run->game->numbers;
    if (piles[pile] < 2)
        return false;
    stonegame_piles_stream later = {0};
    for (size_t i = pile + 1; i < run->game->count && !later.larger; i++)
        stonegame_piles_add(&later, piles[i]);
    return stonegame_piles_winner(&later, run->settings->play) == STONEGAME_FIRST;
}

static void print_first_choice(const Run *run) {
    const uint64_t *piles = run->game->numbers;
    const uint64_t ones = run->game->stream.ones;
    const Slice winner = run->names[run->winner];
    size_t pile = 0;
    while (piles[pile] < 2)
        pile++;
    print("Piles of 1 force the moves. Whoever first faces a larger pile wins,\n"
          "because taking it all or leaving one stone decides who moves next.\n");
    if (ones > 0)
        print("After %" PRIu64 " forced move%s, ", ones, plural(ones));
    else
        print("With the first move, ");
    print("%.*s faces pile %zu, of %" PRIu64 " stones.\n", SLICE(winner), pile + 1, piles[pile]);
    print("%.*s %s.\n", SLICE(winner),
          leaves_one(run, pile) ? "leaves one stone, as whoever must move once it is gone wins"
                                : "takes it all, as whoever must move once it is gone loses");
}

/* The loser only ever faces a single stone, so best play leaves no choice. Returns its length. */
static uint64_t print_piles_play(const Run *run) {
    const uint64_t *piles = run->game->numbers;
    Play play = {{"Move", "Pile", "Takes", "Left"}, {0, run->game->count, 0, 1}};
    for (size_t pile = 0; pile < run->game->count; pile++) {
        play.largest[0] += least(piles[pile], 1) + leaves_one(run, pile);
        play.largest[2] = most(play.largest[2], piles[pile]);
    }
    uint64_t move = 0;
    for (size_t pile = 0; pile < run->game->count; pile++) {
        const uint64_t left = leaves_one(run, pile);
        if (piles[pile] > 0)
            print_move(run, &play, (uint64_t[]){++move, pile + 1, piles[pile] - left, left});
        if (left > 0)
            print_move(run, &play, (uint64_t[]){++move, pile + 1, 1, 0});
    }
    return move;
}

static void explain_piles(const Run *run) {
    const Game *game = run->game;
    const uint64_t ones = game->stream.ones;
    const bool misere = run->settings->play == STONEGAME_MISERE;
    const stonegame_piles_analysis best =
        stonegame_piles_analyze(game->numbers, (size_t)game->count, run->settings->play);
    print("Each move takes from the first non-empty pile. %s\n",
          misere ? "In misere, the last stone loses." : "The last stone wins.");
    if (game->stream.larger)
        print_first_choice(run);
    else if (ones > 0)
        print("Piles of 1 force the moves, and no pile is larger.\n"
              "With %" PRIu64 " stone%s, an %s number, %.*s takes the last.\n",
              ones, plural(ones), ones % 2 == 1 ? "odd" : "even",
              SLICE(run->names[player_of(ones)]));
    else
        print("There are no stones, so %.*s cannot move.\n", SLICE(run->names[0]));
    if (best.has_move)
        print("Winning move: %.*s takes %" PRIu64 " stone%s from pile %zu.\n", SLICE(run->names[0]),
              best.take, plural(best.take), best.pile + 1);
    else
        print("Winning move: none, as %.*s %s.\n", SLICE(run->names[0]),
              best.winner == STONEGAME_FIRST ? "has won already" : "is in a lost position");
    print("Nim value: %" PRIu64 " (the player to move loses only at 0).\n", best.nim_value);
    const uint64_t moves = print_piles_play(run);
    if (moves > 0)
        print("%.*s takes the last stone, and %s.\n", SLICE(run->names[player_of(moves)]),
              misere ? "loses" : "wins");
}

__attribute__((cold)) void print_explanation(const Run *run) {
    if (run->games > 1)
        print("\n----------------------------------------\n\n");
    print_origin(run);
    print("%.*s is the winner\n", SLICE(run->names[run->winner]));
    (run->settings->format.pairs ? explain_alternating : explain_piles)(run);
}
