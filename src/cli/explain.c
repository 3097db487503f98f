/* What --explain prints: the winner, the reason and the play. */
#include "answer.h"

#include "output/digits.h"
#include "output/output.h"
#include "stonegame/alternating.h"

enum { MOVES_AT_END = 10, COLUMNS = 4 };

/* The table of moves. Its first column is their number, and the largest of that is their count. */
typedef struct {
    const char *titles[COLUMNS];
    uint64_t largest[COLUMNS];
} Play;

/* Moves count from 1, and the first player makes the odd ones. */
static unsigned player_of(uint64_t move) {
    return move % 2 == 1 ? STONEGAME_FIRST : STONEGAME_SECOND;
}

static Slice name_of(const Answer *answer, unsigned player) {
    return answer->settings->format.names[player];
}

static int column_width(const Play *play, size_t column) {
    return (int)max_of(strlen(play->titles[column]),
                       (uint64_t)decimal_width(play->largest[column]));
}

/* A long play shows only its two ends. The last move that is left out stands for them all. */
static void print_move(const Answer *answer, const Play *play, const uint64_t cells[COLUMNS]) {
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
    print("%.*s\n", SLICE(name_of(answer, player_of(move))));
}

/* Returns the sum of a move of alternating and the same player's earlier ones: 1 + 3 + 5 for 5. */
static uint64_t total_after(uint64_t move) {
    const uint64_t turns = (move + 1) / 2;
    return player_of(move) == STONEGAME_FIRST ? turns * turns : turns * (turns + 1);
}

/* Prints "X can afford 1+3+...+7: 16 of 20." for the player whose last move this is. */
static void print_afforded(const Answer *answer, uint64_t last) {
    static const char *const earlier[2][4] = {{"", "1+", "1+3+", "1+3+...+"},
                                              {"", "2+", "2+4+", "2+4+...+"}};
    const unsigned player = player_of(last);
    print("%.*s can afford %s%" PRIu64 ": %" PRIu64 " of %" PRIu64 ".\n",
          SLICE(name_of(answer, player)), earlier[player][min_of((last - 1) / 2, 3)], last,
          total_after(last), answer->game->numbers[player]);
}

static void print_alternating_play(const Answer *answer, const uint64_t *budgets, uint64_t moves) {
    const Play play = {{"Move", "Takes", "Total", "Left"},
                       {moves, moves, total_after(moves), max_of(budgets[0], budgets[1])}};
    for (uint64_t move = 1; move <= moves; move++) {
        if (move > MOVES_AT_END) /* There may be billions of moves that are not shown. */
            move = max_of(move, moves - MOVES_AT_END);
        const uint64_t total = total_after(move);
        print_move(answer, &play,
                   (uint64_t[]){move, move, total, budgets[player_of(move)] - total});
    }
}

static void explain_alternating(const Answer *answer) {
    const uint64_t *budgets = answer->game->numbers;
    const stonegame_alternating_analysis end =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    const unsigned loser = 1 - answer->winner;
    print("The players take 1, 2, 3, ... stones in turn, each from a budget of their own.\n");
    /* The winner made the last move, and the loser the one before. */
    for (unsigned player = 0; player < min_of(2, end.moves); player++)
        print_afforded(answer, player == loser ? end.moves - 1 : end.moves);
    print("%.*s %s needs %" PRIu64 " with %" PRIu64 " left, and so loses.\n",
          SLICE(name_of(answer, loser)), end.moves > 0 ? "then" : "moves first,", end.moves + 1,
          budgets[loser] - end.taken[loser]);
    print("%.*s would have won with a budget of ", SLICE(name_of(answer, loser)));
    if (end.has_budget_to_win)
        print("%" PRIu64 ".\n", end.budget_to_win);
    else
        print("18446744073709551616, past 64 bits.\n");
    print_alternating_play(answer, budgets, end.moves);
}

/* Best play leaves one stone of a larger pile if whoever starts the later piles wins them. */
static bool leaves_one(const Answer *answer, size_t pile) {
    const uint64_t *piles = answer->game->numbers;
    if (piles[pile] < 2)
        return false;
    stonegame_piles_stream later = {0};
    for (size_t i = pile + 1; i < answer->game->count && !later.larger; i++)
        stonegame_piles_add(&later, piles[i]);
    return stonegame_piles_winner(&later, answer->settings->play) == STONEGAME_FIRST;
}

static void print_first_choice(const Answer *answer) {
    const uint64_t *piles = answer->game->numbers;
    const uint64_t ones = answer->game->stream.ones;
    const Slice winner = name_of(answer, answer->winner);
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
          leaves_one(answer, pile) ? "leaves one stone, as whoever must move once it is gone wins"
                                   : "takes it all, as whoever must move once it is gone loses");
}

/* The loser only ever faces a single stone, so best play leaves no choice. Returns its length. */
static uint64_t print_piles_play(const Answer *answer) {
    const uint64_t *piles = answer->game->numbers;
    uint64_t moves = 0;
    uint64_t largest = 0;
    for (size_t pile = 0; pile < answer->game->count; pile++) {
        if (piles[pile] > 0)
            moves += leaves_one(answer, pile) ? 2 : 1;
        largest = max_of(largest, piles[pile]);
    }
    const Play play = {{"Move", "Pile", "Takes", "Left"}, {moves, answer->game->count, largest, 1}};
    uint64_t move = 0;
    for (size_t pile = 0; pile < answer->game->count; pile++) {
        if (piles[pile] == 0)
            continue;
        const uint64_t left = leaves_one(answer, pile) ? 1 : 0;
        move++;
        print_move(answer, &play, (uint64_t[]){move, pile + 1, piles[pile] - left, left});
        if (left > 0) {
            move++;
            print_move(answer, &play, (uint64_t[]){move, pile + 1, 1, 0});
        }
    }
    return move;
}

static void explain_piles(const Answer *answer) {
    const Game *game = answer->game;
    const uint64_t ones = game->stream.ones;
    const bool misere = answer->settings->play == STONEGAME_MISERE;
    const stonegame_piles_analysis best =
        stonegame_piles_analyze(game->numbers, (size_t)game->count, answer->settings->play);
    print("Each move takes from the first non-empty pile. %s\n",
          misere ? "In misere, the last stone loses." : "The last stone wins.");
    if (game->stream.larger)
        print_first_choice(answer);
    else if (ones > 0)
        print("Piles of 1 force the moves, and no pile is larger.\n"
              "With %" PRIu64 " stone%s, an %s number, %.*s takes the last.\n",
              ones, plural(ones), ones % 2 == 1 ? "odd" : "even",
              SLICE(name_of(answer, player_of(ones))));
    else
        print("There are no stones, so %.*s cannot move.\n", SLICE(name_of(answer, 0)));
    if (best.has_move)
        print("Winning move: %.*s takes %" PRIu64 " stone%s from pile %zu.\n",
              SLICE(name_of(answer, 0)), best.take, plural(best.take), best.pile + 1);
    else
        print("Winning move: none, as %.*s %s.\n", SLICE(name_of(answer, 0)),
              best.winner == STONEGAME_FIRST ? "has won already" : "is in a lost position");
    print("Nim value: %" PRIu64 " (the player to move loses only at 0).\n", best.nim_value);
    const uint64_t moves = print_piles_play(answer);
    if (moves > 0)
        print("%.*s takes the last stone, and %s.\n", SLICE(name_of(answer, player_of(moves))),
              misere ? "loses" : "wins");
}

void print_explanation(const Answer *answer, bool is_first) {
    if (!is_first)
        print("\n----------------------------------------\n\n");
    Printer printer = printer_for(answer->settings, answer->input);
    print_origin(&printer, answer->game->line);
    print("%.*s is the winner\n", SLICE(name_of(answer, answer->winner)));
    if (answer->settings->format.pairs)
        explain_alternating(answer);
    else
        explain_piles(answer);
}
