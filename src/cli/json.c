#include "report.h"

#include <inttypes.h>

/* A name has no control bytes, and is UTF-8 here. */
static void print_winner(const Report *report) {
    const Slice name = report->names->of[report->winner];
    print(report->out, "\"winner\":\"");
    for (const char *c = name.bytes; c < name.bytes + name.length; c++)
        print(report->out, "%s%c", *c == '"' || *c == '\\' ? "\\" : "", *c);
    print(report->out, "\",");
}

void json_alternating(const Report *report) {
    Output *out = report->out;
    const uint64_t *budgets = report->budgets;
    const stonegame_alternating_analysis game =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    print(out, "{\"game\":\"alternating\",\"a\":%" PRIu64 ",\"b\":%" PRIu64 ",", budgets[0],
          budgets[1]);
    print_winner(report);
    print(out, "\"moves\":%" PRIu64 ",\"taken\":[%" PRIu64 ",%" PRIu64 "],\"budget_to_win\":",
          game.moves, game.taken[0], game.taken[1]);
    if (game.has_budget_to_win)
        print(out, "%" PRIu64 "}\n", game.budget_to_win);
    else
        print(out, "null}\n");
}

void json_piles(const Report *report) {
    Output *out = report->out;
    const stonegame_piles_analysis game =
        stonegame_piles_analyze(report->piles, report->count, report->play);
    print(out, "{\"game\":\"piles\",\"count\":%zu,\"misere\":%s,", report->count,
          report->play == STONEGAME_MISERE ? "true" : "false");
    print_winner(report);
    print(out, "\"nim_value\":%" PRIu64 ",\"move\":", game.nim_value);
    if (game.has_move)
        print(out, "{\"pile\":%zu,\"take\":%" PRIu64 "}}\n", game.pile + 1, game.take);
    else
        print(out, "null}\n");
}
