/* The last stage: tokens into games, by the layout. */
#include "reader.h"

#include "heading.h"
#include "quote.h"
#include "skim.h"

#include <inttypes.h>

void reader_open(Reader *reader, Source source, Format format, Sink sink) {
    reader->format = format;
    reader->sink = sink;
    text_open(&reader->text, source);
    if (!format.operands)
        heading_skip(&reader->text, &format, &reader->table, &reader->note);
    reader->line = (Line){
        .text = &reader->text,
        .operands = format.operands,
        .claims = format.claims,
        .lists_span_lines = format.layout != LAYOUT_LINES,
        .heading_line = format.operands || format.header ? 0 : reader->text.place.line,
    };
}

static Token next_token(Reader *reader) {
    if (reader->ahead.kind != TOKEN_END) {
        const Token token = reader->ahead;
        reader->ahead.kind = TOKEN_END;
        return token;
    }
    return reader->table.width > 0 ? table_next(&reader->table) : line_next(&reader->line);
}

static bool is_contest(const Reader *reader) {
    return reader->format.layout == LAYOUT_CONTEST;
}

static bool add_number(Reader *reader, const Token *token) {
    Game *game = &reader->game;
    Shape *shape = &reader->shape;
    if (shape->closed)
        return text_fail(&reader->text, token->place,
                         "'%s' is outside the list; move it inside, or remove it",
                         quote(token->text).text);
    if (reader->format.pairs && game->count == 2)
        return text_fail(&reader->text, token->place,
                         "'%s' is a third number, but a game is two budgets; remove it, and write "
                         "numbers without thousands marks",
                         quote(token->text).text);
    shape->wide |= ++shape->in_row > 1 && !shape->listed;
    if (reader->format.layout == LAYOUT_UNSTATED && shape->wide && shape->rows > 0)
        return text_fail(
            &reader->text, token->place,
            "at '%s' there are several rows and columns; choose --lines (a game a "
            "line), --one (all one game) or --contest (counts, then piles)%s",
            quote(token->text).text,
            reader->format.columns
                ? ""
                : "; or --columns (named columns), or --header if the first line is a count");
    const char *problem = reader->sink.take(reader->sink.context, token->value);
    if (problem)
        return text_fail(&reader->text, token->place, "%s", problem);
    if (game->count < GAME_HEAD)
        game->head[game->count] = token->value;
    game->count++;
    return true;
}

static bool open_list(Reader *reader, const Token *token) {
    if (reader->shape.listed || reader->shape.closed)
        return text_fail(&reader->text, token->place,
                         "'%c' opens a second list; write one list a line, and use --lines",
                         token->text.bytes[0]);
    if (reader->game.count > 0)
        return text_fail(&reader->text, token->place,
                         "a number stands outside the list that '%c' opens; move it inside, or "
                         "use --header if it is a count on the first line",
                         token->text.bytes[0]);
    reader->shape.listed = true;
    return true;
}

static bool keep_claim(Reader *reader, const Token *token) {
    if (token->text.length > sizeof reader->claim)
        return text_fail(&reader->text, token->place,
                         "'%s' is too long; a claimed winner may have 1,024 bytes",
                         quote(token->text).text);
    memcpy(reader->claim, token->text.bytes, token->text.length);
    reader->game.claim = (Slice){reader->claim, token->text.length};
    reader->game.claim_place = token->place;
    return true;
}

static bool is_complete(const Reader *reader) {
    return is_contest(reader) &&
           (reader->shape.listed ? reader->shape.closed
                                 : reader->game.count == reader->shape.counted);
}

/* Reads tokens up to the game's end. Returns whether there were any, and no error. */
static bool read_tokens(Reader *reader) {
    Game *game = &reader->game;
    while (!is_complete(reader)) {
        const Token token = next_token(reader);
        if (game->place.line == 0 && token.kind != TOKEN_END && token.kind != TOKEN_LINE_END)
            game->place = token.place;
        if (token.kind == TOKEN_END || (token.kind == TOKEN_LINE_END && game->place.line != 0 &&
                                        reader->format.layout == LAYOUT_LINES))
            break;
        if ((token.kind == TOKEN_NUMBER && !add_number(reader, &token)) ||
            (token.kind == TOKEN_OPEN && !open_list(reader, &token)) ||
            (token.kind == TOKEN_CLAIM && !keep_claim(reader, &token)))
            break;
        if (token.kind == TOKEN_NUMBER)
            skim_piles(reader);
        reader->shape.closed |= token.kind == TOKEN_CLOSE;
        if (token.kind == TOKEN_LINE_END) {
            reader->shape.rows += reader->shape.in_row > 0;
            reader->shape.in_row = 0;
        }
    }
    return game->place.line != 0 && !text_failed(&reader->text);
}

/* Refuses a game whose faults only show at its end. */
static bool check_game(Reader *reader) {
    const Game *game = &reader->game;
    Text *text = &reader->text;
    if (reader->format.claims && game->claim.bytes == NULL)
        return text_fail(text, game->place, "this game has no winner after it; add one");
    if (game->count == 0 && !reader->shape.listed && reader->format.claims)
        return text_fail(text, game->place, "there is no game before '%s'; write its numbers first",
                         quote(game->claim).text);
    if (reader->format.pairs && game->count < 2 && reader->table.width > 0)
        return text_fail(text, game->place,
                         "a game is two budgets, but this has one; fill both columns of the header "
                         "on line %" PRIu64 ", or skip it with --header if it is a title",
                         reader->table.line);
    if (reader->format.pairs && game->count < 2)
        return text_fail(text, game->place, "a game is two budgets, A and B, but this has %s%s",
                         game->count == 0 ? "none; add them" : "one; add the other",
                         reader->format.layout == LAYOUT_LINES && !reader->format.claims
                             ? ", or use --contest (a count first) or --one (across lines)"
                             : "");
    if (reader->format.layout == LAYOUT_UNSTATED && reader->line.grouped && reader->shape.wide)
        return text_fail(text, game->place,
                         "'%" PRIu64 ",%03" PRIu64 "%s' may be one number with thousands commas; "
                         "remove them, or use --one to read several piles",
                         game->head[0], game->head[1], game->count > 2 ? ",..." : "");
    return true;
}

static Token skip_line_ends(Reader *reader) {
    Token token = next_token(reader);
    while (token.kind == TOKEN_LINE_END)
        token = next_token(reader);
    return token;
}

/* The first token after a contest's game. One with a count of 0 was answered before its []. */
static Token start_next(Reader *reader) {
    const Token token = skip_line_ends(reader);
    if (token.kind != TOKEN_OPEN || !reader->after_empty)
        return token;
    if (skip_line_ends(reader).kind != TOKEN_CLOSE)
        text_fail(&reader->text, token.place,
                  "this list follows a count of 0; empty it, or correct the count");
    return skip_line_ends(reader);
}

/* Returns TOKEN_END or a number. */
static Token read_count(Reader *reader) {
    const Token token = start_next(reader);
    if (token.kind != TOKEN_END && token.kind != TOKEN_NUMBER)
        text_fail(&reader->text, token.place,
                  "'%s' stands where --contest needs a count; write one, or use --lines",
                  quote(token.text).text);
    return text_failed(&reader->text) ? (Token){.kind = TOKEN_END} : token;
}

static bool refuse_surplus(Reader *reader) {
    const Token token = start_next(reader);
    if (token.kind != TOKEN_END)
        text_fail(&reader->text, token.place,
                  "too many numbers: '%s' follows the last game, number %" PRIu64
                  "; correct the counts",
                  quote(token.text).text, reader->promised);
    return false;
}

static bool read_contest_game(Reader *reader) {
    if (reader->games == 0) {
        const Token count = read_count(reader);
        reader->promised = count.kind == TOKEN_NUMBER ? count.value : 0;
    }
    if (reader->games == reader->promised)
        return refuse_surplus(reader);

    const Token count =
        reader->format.pairs ? (Token){.kind = TOKEN_NUMBER, .value = 2} : read_count(reader);
    reader->game.place = count.place;
    reader->shape.counted = count.value;
    reader->after_empty = count.value == 0;
    if (count.kind == TOKEN_END || !read_tokens(reader) ||
        (reader->game.count < count.value && !reader->shape.listed))
        return text_fail(&reader->text, reader->text.place,
                         "too few numbers: the input ends before game %" PRIu64 " of %" PRIu64
                         " does; add the rest, or correct the counts",
                         reader->games + 1, reader->promised);
    if (reader->game.count != count.value)
        return text_fail(&reader->text, reader->game.place,
                         "this game needs %" PRIu64 " numbers, but its list has %" PRIu64
                         "; correct the list or the count",
                         count.value, reader->game.count);

    /* The last number may yet turn out to be the 1 of 1,000. Other errors are the next game's. */
    reader->ahead = next_token(reader);
    if (reader->ahead.kind == TOKEN_LINE_END)
        reader->ahead.kind = TOKEN_END;
    return !reader->line.comma_error;
}

bool reader_next(Reader *reader) {
    reader->game = (Game){.count = 0};
    reader->shape = (Shape){.rows = 0};
    const bool found = !text_failed(&reader->text) &&
                       (is_contest(reader) ? read_contest_game(reader)
                                           : read_tokens(reader) && check_game(reader));
    if (!found && reader->games == 0)
        text_fail(&reader->text, reader->text.place,
                  "no game in the input; give it at least one, in whole numbers");
    reader->games += found;
    return found;
}
