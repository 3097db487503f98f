#include "counts.h"

#include "input/text/quote.h"

#include <inttypes.h>

bool counts_allow_game(const Counts *counts, const Tally *tally) {
    return tally->format->layout != LAYOUT_CONTEST || tally->games < counts->total;
}

/* A game with a count of 0 is answered at once, so a [] after it comes between two games. */
static bool take_empty_list(Counts *counts, const Tally *tally, const Token *token) {
    if (counts->empty_list.line != 0) {
        if (token->kind != TOKEN_CLOSE)
            log_fail(tally->log, counts->empty_list,
                     "this list follows a count of 0; correct the count");
        counts->empty_list = counts->place = NOWHERE;
        return true;
    }
    if (token->kind != TOKEN_OPEN || counts->place.line == 0 || counts->expected != 0)
        return false;
    counts->empty_list = token->place;
    return true;
}

bool counts_take(Counts *counts, const Tally *tally, const Token *token) {
    const Format *format = tally->format;
    if (counts->in_game)
        return false;
    if (take_empty_list(counts, tally, token))
        return true;
    const bool is_total = format->layout == LAYOUT_CONTEST && !counts->has_total;
    if (!is_total && !counts_allow_game(counts, tally)) {
        log_fail(tally->log, token->place,
                 "too many numbers: '%s' follows the last game, number %" PRIu64
                 "; correct the counts",
                 quote(token->text).text, counts->total);
    } else if (!is_total && format->pairs) {
        counts->in_game = true;
        counts->expected = 2;
        return false;
    } else if (token->kind != TOKEN_NUMBER || token->name) {
        log_fail(tally->log, token->place, "'%s' stands where a count is due; write one before it",
                 quote(token->text).text);
    } else if (is_total) {
        counts->has_total = true;
        counts->total = token->value;
        tally_check(tally, counts->total, 0, token->place);
    } else {
        counts->in_game = true;
        counts->expected = token->value;
        counts->place = token->place;
        tally_check(tally, tally->games + 1, counts->expected, token->place);
    }
    return true;
}

bool counts_check_end(const Counts *counts, const Tally *tally, Place end) {
    if (tally->games < counts->total)
        return log_fail(tally->log, end,
                        "too few numbers: the input ends before game %" PRIu64 " of %" PRIu64
                        " does; correct the counts",
                        tally->games + 1, counts->total);
    if (counts->in_game)
        return log_fail(tally->log, counts->place,
                        "too few numbers: this count is %" PRIu64
                        ", but the input ends after %" PRIu64 "; correct the count",
                        counts->expected, tally->game.count);
    return true;
}
