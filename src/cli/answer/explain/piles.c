#include "explain.h"

#include <inttypes.h>

/* The stream of the piles from `from` on. It looks no further than their first larger pile. */
static stonegame_piles_stream stream_from(const Game *game, size_t from) {
    stonegame_piles_stream stream = {0};
    for (size_t i = from; i < game->count && !stream.larger; i++)
        stonegame_piles_add(&stream, game->piles[i]);
    return stream;
}

/* Best play leaves one stone of a larger pile if whoever starts the later piles wins them. */
static bool leaves_one(const Report *report, size_t pile) {
    if (report->game->piles[pile] < 2)
        return false;
    const stonegame_piles_stream later = stream_from(report->game, pile + 1);
    return stonegame_piles_winner(&later, report->play) == STONEGAME_FIRST;
}

static void say_all_forced(const Report *report, uint64_t ones) {
    if (ones == 0)
        say(report->out, "There are no stones, so %.*s cannot move, which %s.",
            SLICE(report->names[0]),
            report->play == STONEGAME_MISERE ? "wins in misere play" : "loses");
    else
        say(report->out,
            "No pile has more than one stone, so every move is forced. With %" PRIu64
            " stone%s, an %s number, %.*s takes the last.",
            ones, plural(ones), ones % 2 ? "odd" : "even", SLICE(report->names[1 - ones % 2]));
}

static void say_deciding_pile(const Report *report, uint64_t ones) {
    const Slice winner = report->names[report->winner];
    size_t pile = 0;
    while (report->game->piles[pile] < 2)
        pile++;
    say(report->out,
        "Pile %zu, with %" PRIu64 " stones, decides: it is the first to offer a choice.", pile + 1,
        report->game->piles[pile]);
    say(report->out, "It comes after %" PRIu64 " pile%s of one stone, so %.*s reaches it.", ones,
        plural(ones), SLICE(winner));

    const stonegame_piles_stream later = stream_from(report->game, pile + 1);
    const bool all = !leaves_one(report, pile);
    const char *reason = all ? "whoever moves first in the later piles loses"
                             : "whoever moves first in the later piles wins";
    say(report->out, "At that pile %.*s %s, because %s.", SLICE(winner),
        all ? "takes all the stones" : "leaves one stone, which must be taken next",
        later.ones > 0 || later.larger ? reason : "no stones come after it");
}

static void say_move(const Report *report) {
    const stonegame_piles_analysis analysis =
        stonegame_piles_analyze(report->game->piles, (size_t)report->game->count, report->play);
    const Slice first = report->names[STONEGAME_FIRST];
    if (analysis.has_move)
        say(report->out, "Winning move: %.*s takes %" PRIu64 " stone%s from pile %zu.",
            SLICE(first), analysis.take, plural(analysis.take), analysis.pile + 1);
    else
        say(report->out, "Winning move: none, as %.*s %s.", SLICE(first),
            analysis.winner == STONEGAME_FIRST ? "has won already" : "is in a lost position");
    say(report->out, "Nim value: %" PRIu64 " (the player to move loses only at 0).",
        analysis.nim_value);
}

/* The loser only ever faces a single stone, so best play leaves no choice to either. */
static void print_play(const Report *report) {
    const Game *game = report->game;
    MoveColumn columns[] = {{"Move", 0}, {"Pile", game->count}, {"Takes", 0}, {"Left", 1}};
    for (size_t pile = 0; pile < game->count; pile++) {
        columns[0].largest += least(game->piles[pile], 1) + leaves_one(report, pile);
        columns[2].largest = most(columns[2].largest, game->piles[pile]);
    }
    uint64_t move = 0;
    for (size_t pile = 0; pile < game->count; pile++) {
        const uint64_t left = leaves_one(report, pile);
        if (game->piles[pile] > 0)
            print_move(report, columns,
                       (uint64_t[]){++move, pile + 1, game->piles[pile] - left, left});
        if (left > 0)
            print_move(report, columns, (uint64_t[]){++move, pile + 1, 1, 0});
    }
    if (move > 0)
        say(report->out, "%.*s takes the last stone, and %s.", SLICE(report->names[1 - move % 2]),
            report->play == STONEGAME_MISERE ? "loses" : "wins");
}

void explain_piles(const Report *report) {
    const stonegame_piles_stream opening = report->game->stream;
    say(report->out, "Each move takes from the first non-empty pile. %s",
        report->play == STONEGAME_MISERE ? "In misere play the last stone loses."
                                         : "The last stone wins.");
    (opening.larger ? say_deciding_pile : say_all_forced)(report, opening.ones);
    say_move(report);
    print_play(report);
}
