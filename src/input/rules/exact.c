#include "exact.h"

#include "breach.h"
#include "number.h"

void exact_init(Exact *exact, Text *text, Builder *builder) {
    *exact = (Exact){.text = text, .builder = builder};
}

/* Unlike the other rules, these do not let Ctrl-Z end the input. */
static bool at_input_end(Text *text) {
    return text_peek(text, 0) == TEXT_END && text->at == text->end;
}

static bool only_blanks_follow(Text *text, size_t offset) {
    return ends_line(text_peek(text, text_span(text, offset, is_blank)));
}

static bool is_spelled_as_name(const Format *format, Slice word) {
    stonegame_player player = STONEGAME_FIRST;
    return format_find_player(format, word, &player) && slice_is_same(word, format->names[player]);
}

static bool read_number(Slice word, uint64_t *value) {
    return slice_digits(word) == word.length && !number_is_padded(word) &&
           number_read(word, value) == FAULT_NONE;
}

/* Consumes a word: a number, or with claims the name that ends its line. */
static bool read_word(Text *text, const Format *format, Token *token) {
    const size_t length = text_span(text, 0, is_in_word);
    if (length == 0)
        return breach_unexpected(text, format->claims ? "a number or a name" : "a number");
    const bool is_claim = format->claims && only_blanks_follow(text, length);
    const Slice word = text_slice(text, 0, length);
    *token =
        (Token){.kind = is_claim ? TOKEN_CLAIM : TOKEN_NUMBER, .place = text->place, .text = word};
    if (is_claim && slice_digits(word) == length && !format_is_player(format, word)) {
        text_skip(text, length);
        return breach_unexpected(text, "a blank and the winner's name");
    }
    if (is_claim && !is_spelled_as_name(format, word))
        return breach_unexpected(text, "a player's name, in the case that it was given in");
    if (!is_claim && !read_number(word, &token->value))
        return breach_unexpected(text, "a number below 2^64, in digits with no leading zero");
    text_skip(text, length);
    return true;
}

/* A blank at a line's end is the cause, whatever else is then missing from the line. */
static bool check_no_last_blank(Text *text, size_t offset) {
    if (!is_blank(text_peek(text, offset)) || !only_blanks_follow(text, offset))
        return true;
    const Place place = {text->place.line, text->place.column + offset};
    return log_fail(text->log, place, "%s ends this line; remove it",
                    text_peek(text, offset) == ' ' ? "a blank" : "a tab");
}

/* Gives the builder the next word. Sets `is_whole` if that completes a counted game. */
static bool take_word(Exact *exact, bool *is_whole) {
    Text *text = exact->text;
    Token token = {0};
    if (!check_no_last_blank(text, text_span(text, 0, is_in_word)) ||
        !read_word(text, exact->builder->tally.format, &token))
        return false;
    *is_whole = layout_take(exact->builder, &token);
    if (*is_whole && exact->builder->tally.game.count == 0)
        return log_fail(text->log, token.place,
                        "--exact needs at least one pile in a game; add one, or remove the game");
    return !text->log->failed;
}

/* Consumes LF or CRLF. `needed` says what else could have stood there. */
static bool take_line_end(Exact *exact, const char *needed) {
    Text *text = exact->text;
    const bool is_crlf = text_peek(text, 0) == '\r' && text_peek(text, 1) == '\n';
    if (!is_crlf && text_peek(text, 0) != '\n')
        return breach_unexpected(text,
                                 ends_line(text_peek(text, 0)) ? "a line end, LF or CRLF" : needed);
    if (text->place.line == 1)
        exact->first_is_crlf = is_crlf;
    if (is_crlf != exact->first_is_crlf)
        log_remark(text->log, REMARK_LINE_END, text->place,
                   "this line ends in %s, but those above it in %s; give all lines the same end",
                   is_crlf ? "CRLF" : "LF", is_crlf ? "LF" : "CRLF");
    text_skip_lines(text, is_crlf ? 2 : 1, 1);
    return true;
}

/* In a layout without counts, reads a line with any number of words. Returns whether that line
 * ends a game. */
static bool read_free_line(Exact *exact) {
    Text *text = exact->text;
    bool is_whole = false;
    while (take_word(exact, &is_whole) && text_peek(text, 0) == ' ')
        text_skip(text, 1);
    if (text->log->failed || !take_line_end(exact, "a blank or a line end"))
        return false;
    return layout_take(exact->builder, &(Token){.kind = TOKEN_LINE_END});
}

static void read_count_line(Exact *exact) {
    bool is_whole = false;
    if (take_word(exact, &is_whole))
        take_line_end(exact, "a line end, as a count is due here; give it a line of its own, or "
                             "add it if it is missing");
}

/* Reads a line with just as many numbers as the count before it says, or for pairs two. */
static bool read_counted_game(Exact *exact) {
    Text *text = exact->text;
    bool is_whole = false;
    while (take_word(exact, &is_whole) && !is_whole) {
        if (ends_line(text_peek(text, 0)))
            return breach_length(text, exact->builder);
        if (text_peek(text, 0) != ' ')
            return breach_unexpected(text, "a blank");
        text_skip(text, 1);
    }
    if (text->log->failed)
        return false;
    if (is_blank(text_peek(text, 0)) && is_digit(text_peek(text, text_span(text, 0, is_blank))))
        return breach_length(text, exact->builder);
    return take_line_end(exact, "a line end, as the game is whole");
}

/* A contest starts with its count of games, and each game of piles with its own count. */
static bool count_is_due(const Builder *builder) {
    const Format *format = builder->tally.format;
    if (format->layout == LAYOUT_CONTEST && !is_somewhere(builder->counts.games_place))
        return true;
    return has_counts(format->layout) && !format->pairs && !builder->counts.in_game;
}

static bool is_not_digit(int c) {
    return c != TEXT_END && !is_digit(c);
}

/* Returns whether the last game was read: the layout allows no more, or no number is left. */
static bool is_past_last_game(Exact *exact) {
    const Builder *builder = exact->builder;
    if (builder->draft.has_earlier_line) /* All the file is one game, which has just one line. */
        return true;
    if (is_somewhere(builder->counts.games_place))
        return !counts_allow_game(&builder->counts, &builder->tally);
    if (builder->tally.games == 0 || builder->counts.in_game)
        return false;
    return text_peek(exact->text, text_span(exact->text, 0, is_not_digit)) == TEXT_END;
}

/* Returns whether the line at the cursor may hold a count or a game. If not, that is an error. */
static bool check_line_start(Exact *exact) {
    Text *text = exact->text;
    if (is_past_last_game(exact))
        return breach_surplus(text, exact->builder);
    const int first = text_peek(text, text_span(text, 0, is_blank));
    if (first == '\n' || first == '\r')
        return log_fail(text->log, text->place, "this line is blank; remove it");
    return true;
}

/* Returns whether the input's end completes a game, as it does where all is one. */
static bool take_input_end(Exact *exact) {
    const Builder *builder = exact->builder;
    if (builder->counts.in_game)
        return breach_length(exact->text, builder);
    if (builder->tally.games < builder->counts.games)
        return breach_missing_games(exact->text, builder);
    return layout_take(exact->builder, &(Token){.kind = TOKEN_END, .place = exact->text->place});
}

bool exact_read_game(Exact *exact) {
    Text *text = exact->text;
    if (text->encoding != UTF8)
        return log_fail(text->log, text->place,
                        "--exact allows no byte-order mark; save the file as UTF-8 without one");
    while (!at_input_end(text)) {
        if (!check_line_start(exact))
            return false;
        if (count_is_due(exact->builder))
            read_count_line(exact);
        else if (has_counts(exact->builder->tally.format->layout))
            return read_counted_game(exact);
        else if (read_free_line(exact))
            return true;
        if (text->log->failed)
            return false;
    }
    return take_input_end(exact);
}
