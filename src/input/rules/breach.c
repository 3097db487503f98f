#include "breach.h"

#include <inttypes.h>

enum { MOST_COUNTED = 10000000 }; /* An input may be endless, so counting a surplus stops here. */

bool breach_unexpected(Text *text, const char *needed) {
    const int c = text_peek(text, 0);
    const char *found = NULL;
    if (c == '\n' || (c == '\r' && text_peek(text, 1) == '\n'))
        found = "the line ends";
    else if (text->at == text->end)
        found = "the input ends";
    else if (is_blank(c))
        found = c == ' ' ? "a blank stands" : "a tab stands";
    if (found != NULL)
        return log_fail(text->log, text->place, "%s where --exact needs %s", found, needed);
    /* A lone CR or a final Ctrl-Z is no part of a word, and is shown by itself. */
    const size_t length = (size_t)most(text_span(text, 0, is_in_word), 1);
    return log_fail(text->log, text->place, "'%s' stands where --exact needs %s",
                    quote(text_slice(text, 0, length)).text, needed);
}

static uint64_t count_words_left(Text *text) {
    uint64_t words = 0;
    while (words < MOST_COUNTED) {
        text_skip(text, text_span(text, 0, is_blank));
        if (ends_line(text_peek(text, 0)))
            break;
        text_skip(text, text_span(text, 0, is_in_word));
        words++;
    }
    return words;
}

/* Returns how many of the lines from the cursor on start with a digit. */
static uint64_t count_lines_left(Text *text) {
    uint64_t lines = 0;
    for (uint64_t seen = 0; seen < MOST_COUNTED && text_peek(text, 0) != TEXT_END; seen++) {
        if (is_digit(text_peek(text, 0)))
            lines++;
        text_next_line(text, 0);
    }
    return lines;
}

bool breach_length(Text *text, const Builder *builder) {
    const Place place = text->place;
    const Counts *counts = &builder->counts;
    const uint64_t surplus = count_words_left(text);
    const uint64_t found = builder->tally.game.count + surplus;
    const char *bound = surplus == MOST_COUNTED ? "at least " : "";
    if (builder->tally.format->pairs)
        return log_fail(text->log, place,
                        "a game is two budgets, but this line has %s%" PRIu64 "; give it two",
                        bound, found);
    return log_fail(text->log, place,
                    "the count on line %" PRIu64 " is %" PRIu64 ", but this line has %s%" PRIu64
                    " pile%s; correct one of them",
                    counts->length_place.line, counts->length, bound, found, found == 1 ? "" : "s");
}

bool breach_missing_games(Text *text, const Builder *builder) {
    const Counts *counts = &builder->counts;
    const uint64_t found = builder->tally.games;
    return log_fail(text->log, text->place,
                    "the count on line %" PRIu64 " is %" PRIu64 ", but the file has %" PRIu64
                    " game%s; correct one of them",
                    counts->games_place.line, counts->games, found, found == 1 ? "" : "s");
}

bool breach_surplus(Text *text, const Builder *builder) {
    const Format *format = builder->tally.format;
    const Counts *counts = &builder->counts;
    const Place place = text->place;
    const Slice line = text_line(text);
    const bool is_blank_line = field_trim(line).length == 0 && *text->at != CONTROL_Z;
    const Quote shown = quote(line.length > 0 ? line : text_slice(text, 0, 1));

    const uint64_t lines = count_lines_left(text);
    const uint64_t games = format->pairs ? lines : lines / 2; /* Piles come after their count. */
    if (format->layout == LAYOUT_CONTEST && games > 0)
        return log_fail(text->log, place,
                        "the file should have ended: the count on line %" PRIu64 " is %" PRIu64
                        ", but it has %s%" PRIu64 " games; correct one of them",
                        counts->games_place.line, counts->games,
                        text_peek(text, 0) != TEXT_END ? "at least " : "", counts->games + games);
    if (format->layout != LAYOUT_CONTEST && lines > 0)
        return log_fail(text->log, place,
                        "the file should have ended after its only game; use --lines if each line "
                        "is a game, --counted if each game follows its count, or --contest if a "
                        "count of games comes first%s",
                        format->layout == LAYOUT_ONE ? ", in place of --one" : "");
    if (is_blank_line)
        return log_fail(text->log, place,
                        "the file should have ended after its last game, but a blank line "
                        "follows; remove it");
    return log_fail(text->log, place,
                    "the file should have ended after its last game, but '%s' follows; remove it",
                    shown.text);
}
