#include "exact.h"

#include "number.h"

/* Refuses what stands at the cursor. */
static bool refuse(Text *text, const char *needed) {
    const bool at_line_end = text_peek(text, text_peek(text, 0) == '\r') == '\n';
    if (at_line_end || text->at == text->end)
        return log_fail(text->log, text->place, "the %s ends where --exact needs %s",
                        at_line_end ? "line" : "input", needed);
    const Quote found = quote(text_slice(text, 0, (size_t)most(text_span(text, 0, is_in_word), 1)));
    return log_fail(text->log, text->place, "'%s' stands where --exact needs %s", found.text,
                    needed);
}

/* A line's last word may be a claim, and is then spelled as its name is. */
static bool read_token(Text *text, const Format *format, Token *token) {
    const size_t length = text_span(text, 0, is_in_word);
    const bool is_claim = format->claims && ends_line(text_peek(text, length));
    const Slice word = text_slice(text, 0, length);
    *token = (Token){is_claim ? TOKEN_CLAIM : TOKEN_NUMBER, text->place, .text = word};
    stonegame_player player = STONEGAME_FIRST;
    format_find_player(format, word, &player);
    const Slice name = format->names[player];
    if (is_claim && (length != name.length || memcmp(word.bytes, name.bytes, length) != 0))
        return refuse(text, "a player's name");
    if (!is_claim &&
        (slice_digits(word) < length || number_is_padded(word) || number_read(word, &token->value)))
        return refuse(text, "a number below 2^64, in digits with no leading zero");
    text_skip(text, length);
    return true;
}

/* Returns whether the line ends a game. */
static bool read_line(Text *text, Builder *builder) {
    const Game *game = &builder->tally.game;
    const bool counted = has_counts(builder->tally.format->layout);
    bool whole = false;
    for (Token token;; text_skip(text, 1)) {
        if (!read_token(text, builder->tally.format, &token))
            return false;
        whole = layout_take(builder, &token);
        if (whole && game->count == 0)
            return log_fail(text->log, token.place, "--exact needs at least one pile in a game");
        if (counted ? whole || game->count == 0 : text_peek(text, 0) != ' ')
            break;
        if (text_peek(text, 0) != ' ')
            return refuse(text, "a blank and the rest of the game");
    }
    const size_t cr = text_peek(text, 0) == '\r';
    if (text_peek(text, cr) != '\n')
        return refuse(text, "a line end, LF or CRLF");
    text_skip_lines(text, cr + 1, 1);
    return whole || layout_take(builder, &(Token){.kind = TOKEN_LINE_END});
}

bool exact_read_game(Text *text, Builder *builder) {
    if (text->encoding != UTF8)
        return log_fail(text->log, text->place, "--exact allows no byte-order mark; remove it");
    while (text_peek(text, 0) != TEXT_END || text->at < text->end) {
        if (builder->draft.has_rows)
            return refuse(text, "the end of the input, or --lines");
        if (read_line(text, builder) || text->log->failed)
            return !text->log->failed;
    }
    return layout_take(builder, &(Token){TOKEN_END, .place = text->place});
}
