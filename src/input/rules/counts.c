#include "counts.h"

#include "input/text/quote.h"

#include <inttypes.h>

bool counts_allow_game(const Counts *counts, const Tally *tally) {
    return tally->format->layout != LAYOUT_CONTEST || tally->games < counts->games;
}

/* A game with a count of 0 is answered at once, so the [] of "0 []" comes between two games.
 * Returns whether the token belongs to such a list. */
static bool take_empty_list(Counts *counts, Log *log, const Token *token) {
    if (is_somewhere(counts->empty_list)) {
        if (token->kind != TOKEN_CLOSE)
            log_fail(log, counts->empty_list, "this list follows a count of 0; correct the count");
        counts->empty_list = NOWHERE;
        counts->length_place = NOWHERE; /* No second [] may follow. */
        return true;
    }
    const bool after_zero = is_somewhere(counts->length_place) && counts->length == 0;
    if (token->kind != TOKEN_OPEN || !after_zero)
        return false;
    counts->empty_list = token->place;
    return true;
}

static bool check_is_count(Log *log, const Token *token) {
    if (token->kind == TOKEN_NUMBER && token->name == BUDGET_UNNAMED)
        return true;
    return log_fail(log, token->place, "'%s' stands where a count is due; write one before it",
                    quote(token->text).text);
}

static void take_games(Counts *counts, const Tally *tally, const Token *token) {
    if (!check_is_count(tally->log, token))
        return;
    counts->games = token->value;
    counts->games_place = token->place;
    tally_check(tally, counts->games, 0, token->place);
}

static void take_length(Counts *counts, const Tally *tally, const Token *token) {
    if (!check_is_count(tally->log, token))
        return;
    counts->in_game = true;
    counts->length = token->value;
    counts->length_place = token->place;
    tally_check(tally, tally->games + 1, counts->length, token->place);
}

bool counts_take(Counts *counts, const Tally *tally, const Token *token) {
    const Format *format = tally->format;
    if (counts->in_game)
        return false;
    if (take_empty_list(counts, tally->log, token))
        return true;
    if (format->layout == LAYOUT_CONTEST && !is_somewhere(counts->games_place)) {
        take_games(counts, tally, token);
        return true;
    }
    if (!counts_allow_game(counts, tally)) {
        log_fail(tally->log, token->place,
                 "too many numbers: '%s' follows the last game, number %" PRIu64
                 "; correct the counts",
                 quote(token->text).text, counts->games);
        return true;
    }
    /* A pair has no count of its own, so the token is already its first. */
    if (format->pairs) {
        counts->in_game = true;
        counts->length = 2;
        return false;
    }
    take_length(counts, tally, token);
    return true;
}

bool counts_check_end(const Counts *counts, const Tally *tally, Place end) {
    if (tally->games < counts->games)
        return log_fail(tally->log, end,
                        "too few numbers: the input ends before game %" PRIu64 " of %" PRIu64
                        " does; correct the counts",
                        tally->games + 1, counts->games);
    if (counts->in_game)
        return log_fail(tally->log, counts->length_place,
                        "too few numbers: this count is %" PRIu64
                        ", but the input ends after %" PRIu64 "; correct the count",
                        counts->length, tally->game.count);
    return true;
}
