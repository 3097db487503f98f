#include "explain.h"

#include <inttypes.h>

/* The opening of the piles from `from` on. `*end` is its first larger pile, or the count. */
static stonegame_piles_stream open_at(const Report *report, size_t from, size_t *end) {
    stonegame_piles_stream stream = {0};
    for (*end = from; *end < report->count; ++*end) {
        stonegame_piles_add(&stream, report->piles[*end]);
        if (stream.larger)
            break;
    }
    return stream;
}

/* At a pile of two or more: all of it if the later piles are lost for who starts them, and else
 * all but one. The look ahead ends at the next such pile, so a whole play is linear. */
static uint64_t best_take(const Report *report, size_t pile) {
    size_t end;
    const stonegame_piles_stream later = open_at(report, pile + 1, &end);
    return report->piles[pile] - (stonegame_piles_winner(&later, report->play) == STONEGAME_FIRST);
}

static void say_all_forced(const Report *report, uint64_t ones) {
    const Slice *names = report->names;
    const bool misere = report->play == STONEGAME_MISERE;
    if (ones == 0)
        say(report->out, "There are no stones, so %.*s cannot move, which %s.", SLICE(names[0]),
            misere ? "wins in misere play" : "loses");
    else if (ones == 1)
        say(report->out, "There is only one stone, and %.*s must take it.", SLICE(names[0]));
    else
        say(report->out,
            "No pile has more than one stone, so every move is forced. There are %" PRIu64
            " stones, an %s number, so %.*s takes the last.",
            ones, ones % 2 ? "odd" : "even", SLICE(names[1 - ones % 2]));
}

static void say_deciding_pile(const Report *report, uint64_t ones, size_t pile) {
    Output *out = report->out;
    const Slice winner = report->names[report->winner];
    say(out, "Pile %zu, with %" PRIu64 " stones, decides: it is the first to offer a choice.",
        pile + 1, report->piles[pile]);
    if (ones == 0)
        say(out, "No stone comes before it, so %.*s, who starts, reaches it.", SLICE(winner));
    else
        say(out, "%" PRIu64 " pile%s of one stone must go first, so %.*s reaches it.", ones,
            plural(ones), SLICE(winner));

    size_t end;
    const stonegame_piles_stream later = open_at(report, pile + 1, &end);
    const bool all = best_take(report, pile) == report->piles[pile];
    const char *reason = all ? "whoever moves first in the later piles loses"
                             : "whoever moves first in the later piles wins";
    if (later.ones == 0 && !later.larger)
        reason = "no stones come after it";
    say(out, "At that pile %.*s %s, because %s.", SLICE(winner),
        all ? "takes all the stones" : "leaves one stone, which must be taken next", reason);
}

static void say_move(const Report *report) {
    const stonegame_piles_analysis game =
        stonegame_piles_analyze(report->piles, report->count, report->play);
    const Slice first = report->names[STONEGAME_FIRST];
    if (game.has_move)
        say(report->out, "Winning move: %.*s takes %" PRIu64 " stone%s from pile %zu.",
            SLICE(first), game.take, plural(game.take), game.pile + 1);
    else
        say(report->out, "Winning move: none, as %.*s %s.", SLICE(first),
            game.winner == STONEGAME_FIRST ? "has won already" : "is in a lost position");
    say(report->out, "Nim value: %" PRIu64 " (the player to move loses only at 0).",
        game.nim_value);
}

/* The loser only ever faces a single stone, so best play leaves no choice to either. */
static void print_play(const Report *report) {
    Moves moves = {{"Pile", "Takes", "Left"}, 0, {{0}}};
    for (size_t pile = 0; pile < report->count; pile++) {
        for (uint64_t left = report->piles[pile]; left > 0;) {
            uint64_t *cells = moves_cells(&moves, moves.count++);
            cells[0] = pile + 1;
            cells[1] = left > 1 ? best_take(report, pile) : 1;
            cells[2] = left -= cells[1];
        }
    }
    moves_print(&moves, report);
    if (moves.count > 0)
        say(report->out, "%.*s takes the last stone, and %s.",
            SLICE(report->names[1 - moves.count % 2]),
            report->play == STONEGAME_MISERE ? "loses" : "wins");
}

void explain_piles(const Report *report) {
    size_t pile;
    const stonegame_piles_stream opening = open_at(report, 0, &pile);
    say(report->out, "Each move takes from the first non-empty pile. %s",
        report->play == STONEGAME_MISERE ? "In misere play the last stone loses."
                                         : "The last stone wins.");
    if (opening.larger)
        say_deciding_pile(report, opening.ones, pile);
    else
        say_all_forced(report, opening.ones);
    say_move(report);
    print_play(report);
}
