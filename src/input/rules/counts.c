/* The counts of games and of piles, in the layouts that have them. */
#include "games.h"

#include <inttypes.h>

uint64_t counts_left(const Games *games) {
    return games->format->layout == LAYOUT_CONTEST ? games->total - games->count : UINT64_MAX;
}

/* A game with a count of 0 is answered at once, so its [] comes with the next. */
static bool take_empty_list(Games *games, const Token *token) {
    const Place opened = games->empty_list;
    games->empty_list = games->after_empty && token->kind == TOKEN_OPEN ? token->place : NOWHERE;
    games->after_empty = false;
    if (opened.line != 0 && token->kind != TOKEN_CLOSE)
        log_fail(games->log, opened, "this list follows a count of 0; correct the count");
    return opened.line != 0 || games->empty_list.line != 0;
}

bool counts_take(Games *games, const Token *token) {
    Draft *game = &games->game;
    if (take_empty_list(games, token))
        return true;
    const Format *format = games->format;
    const bool first = format->layout == LAYOUT_CONTEST && !games->has_total;
    if (!first && counts_left(games) == 0) {
        log_fail(games->log, token->place,
                 "too many numbers: '%s' follows the last game, number %" PRIu64
                 "; correct the counts",
                 quote(token->text).text, games->total);
    } else if (!first && format->pairs) {
        *game = (Draft){.counted = true, .due = 2};
        return false;
    } else if (token->kind != TOKEN_NUMBER || token->name) {
        log_fail(games->log, token->place, "'%s' stands where a count is due; write one before it",
                 quote(token->text).text);
    } else if (first) {
        games->has_total = true;
        games->total = token->value;
        limits_check(games, (Tally){token->value, 0, 0}, token->place);
    } else {
        *game = (Draft){token->place, .counted = true, .due = token->value};
        games->after_empty = token->value == 0;
        const uint64_t sum = games->sum + least(game->due, UINT64_MAX - games->sum);
        limits_check(games, (Tally){games->count + 1, game->due, sum}, token->place);
    }
    return true;
}

bool counts_check_end(Games *games, Place end) {
    if (games->has_total && counts_left(games) > 0)
        return log_fail(games->log, end,
                        "too few numbers: the input ends before game %" PRIu64 " of %" PRIu64
                        " does; correct the counts",
                        games->count + 1, games->total);
    if (games->game.counted)
        return log_fail(games->log, games->game.place,
                        "too few numbers: this count is %" PRIu64
                        ", but the input ends after %" PRIu64 "; correct the count",
                        games->game.due, games->game.count);
    return true;
}
