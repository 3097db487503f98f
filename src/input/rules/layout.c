#include "layout.h"

#include "input/text/field.h"
#include <inttypes.h>

/* The shape of a file never says for sure which of these is meant. */
static const char layouts[] =
    "say how to read it: --lines (a game a line), --one (all is one game), --counted (each game "
    "after its count), --contest (the same, after a count of games) or --columns (only some "
    "columns of a table)";
static const char pair_layouts[] =
    ", or use --contest (this is a count of games) or --one (the other is on the next line)";

/* Whether the game has room for this number. If not, that is an error. */
static bool check_number(const Builder *builder, const Token *token) {
    const Format *format = builder->tally.format;
    const uint64_t count = builder->tally.game.count;
    const Draft *draft = &builder->draft;
    Log *log = builder->tally.log;
    if (draft->closed)
        return log_fail(log, token->place,
                        "'%s' is outside the list; keep only the list, with all the numbers in it",
                        quote(token->text).text);
    if (format->pairs && count == 2)
        return log_fail(log, token->place, "'%s' is a third number, but a game is two budgets; %s",
                        quote(token->text).text,
                        most(token->groups, draft->groups) > 1
                            ? "write them without thousands commas"
                            : "give only those, or a header that calls their columns a and b");
    if (format->layout == LAYOUT_UNSTATED && draft->wide && draft->has_rows)
        return log_fail(log, token->place, "at '%s', the input has several rows and columns; %s",
                        quote(token->text).text, layouts);
    const bool names_match =
        draft->name == 0 ? token->name == 0 : token->name != 0 && token->name != draft->name;
    if (count == 1 && !names_match)
        return log_fail(log, token->place, "%s; name each once, as in a=7 b=6",
                        token->groups > 1 ? "a thousands comma makes this a budget without a name"
                        : draft->name == token->name ? "the budgets have the same name"
                                                     : "only one budget is named");
    return true;
}

static void add_number(Builder *builder, const Token *token) {
    Draft *draft = &builder->draft;
    Game *game = &builder->tally.game;
    draft->wide |= draft->in_row && !draft->opened;
    draft->in_row = true;
    if (!check_number(builder, token) || !tally_add(&builder->tally, token->value, token->place))
        return;
    draft->groups = token->groups;
    if (game->count == 1) {
        draft->name = token->name;
        if (slice_has(token->text, ','))
            draft->grouped = quote(token->text);
    } else if (draft->name == 'b') { /* as in b=6 a=7 */
        game->head[1] = game->head[0];
        game->head[0] = token->value;
    }
}

static void open_list(Builder *builder, const Token *token) {
    const Layout layout = builder->tally.format->layout;
    if (builder->draft.opened || builder->draft.closed)
        log_fail(builder->tally.log, token->place, "'%s' opens a second list; %s",
                 quote(token->text).text,
                 layout == LAYOUT_LINES ? "give each a line" : "if each is a game, use --lines");
    else if (builder->tally.game.count > 0)
        log_fail(builder->tally.log, token->place,
                 "a number stands outside the list that '%s' opens; %s", quote(token->text).text,
                 layout == LAYOUT_UNSTATED ? layouts : "move it inside if it is of the game");
    builder->draft.opened = true;
}

static void add_claim(Builder *builder, const Token *token) {
    const Format *format = builder->tally.format;
    const Slice claim = field_unquote(token->text);
    Game *game = &builder->tally.game;
    Log *log = builder->tally.log;
    game->claim = format_player(format, token->text);
    builder->draft.has_claim = true;
    if (game->count == 0 && !builder->draft.opened)
        log_fail(log, token->place, "there is no game before '%s'; write its numbers first",
                 quote(claim).text);
    else if (claim.length == 0)
        log_fail(log, token->place, "this game has no winner; write it in this cell");
    else if (game->claim == NO_PLAYER)
        log_fail(log, token->place,
                 "'%s' names no player; end the game with %s or %s, or give the names with --names",
                 quote(claim).text, quote(format->names[0]).text, quote(format->names[1]).text);
}

/* Refuses a game whose faults only show at its end. */
static bool check_game(const Builder *builder) {
    const Tally *tally = &builder->tally;
    const Format *format = tally->format;
    const Game *game = &tally->game;
    const Draft *draft = &builder->draft;
    if (!tally_check(tally, tally->games + 1, 0, draft->place))
        return false;
    if (format->claims && !draft->has_claim)
        return log_fail(tally->log, draft->place, "this game has no winner after it; add one");
    const bool may_be_layout =
        format->layout == LAYOUT_LINES && tally->games == 0 && !format->claims;
    if (format->pairs && game->count < 2)
        return log_fail(tally->log, draft->place, "a game is two budgets, but this has %s%s",
                        game->count == 0 ? "none; add them" : "one; add the other",
                        may_be_layout ? pair_layouts : "");
    const bool may_be_one_number = draft->wide && draft->groups == game->count;
    if (format->layout == LAYOUT_UNSTATED && may_be_one_number && !builder->has_header)
        return log_fail(tally->log, draft->place,
                        "'%" PRIu64 ",%03" PRIu64 "%s' may be one number with thousands commas; "
                        "if it is several piles, use --one",
                        game_number(game, 0), game_number(game, 1), game->count > 2 ? ",..." : "");
    /* "2,500" could as well be two piles, but "2,050" could not. */
    if (game->count == 1 && !draft->opened && *draft->grouped.text &&
        !strstr(draft->grouped.text, ",0"))
        log_doubt(
            tally->log, DOUBT_QUOTED, draft->place,
            "'%s' is read as one pile; remove its commas, or put blanks after them if it is a list",
            draft->grouped.text);
    return !tally->log->failed;
}

/* Whether the game has all that its count calls for. */
static bool fulfils_count(const Builder *builder) {
    const uint64_t count = builder->tally.game.count;
    const uint64_t expected = builder->counts.expected;
    const Draft *draft = &builder->draft;
    if (draft->closed && count != expected)
        log_fail(builder->tally.log, draft->place,
                 "this game needs %" PRIu64 " numbers, but its list has %" PRIu64
                 "; correct the count",
                 expected, count);
    return count == expected && draft->opened == draft->closed;
}

/* Each of the next two returns whether the game is whole. */
static bool take_end(Builder *builder, const Token *token) {
    const Tally *tally = &builder->tally;
    Draft *draft = &builder->draft;
    draft->has_rows |= draft->in_row;
    draft->in_row = false;
    if (token->kind == TOKEN_LINE_END)
        return tally->format->layout == LAYOUT_LINES && draft->place.line != 0 &&
               check_game(builder);
    if (counts_check_end(&builder->counts, tally, token->place) && draft->place.line != 0)
        return check_game(builder);
    return tally->games == 0 && log_fail(tally->log, token->place,
                                         "no game in the input; give it one, in whole numbers");
}

static bool take_part(Builder *builder, const Token *token) {
    Counts *counts = &builder->counts;
    const bool counted = has_counts(builder->tally.format->layout);
    const bool is_count = counted && counts_take(counts, &builder->tally, token);
    if (is_count && !counts->in_game)
        return false;
    if (builder->draft.place.line == 0)
        builder->draft.place = token->place;
    if (token->kind == TOKEN_NUMBER && !is_count)
        add_number(builder, token);
    else if (token->kind == TOKEN_OPEN)
        open_list(builder, token);
    else if (token->kind == TOKEN_CLOSE)
        builder->draft.closed = true;
    else if (token->kind == TOKEN_CLAIM)
        add_claim(builder, token);
    return counted && fulfils_count(builder);
}

bool layout_take(Builder *builder, const Token *token) {
    const bool is_end = token->kind == TOKEN_END || token->kind == TOKEN_LINE_END;
    if (!(is_end ? take_end : take_part)(builder, token) || builder->tally.log->failed)
        return false;
    tally_end_game(&builder->tally, builder->draft.place.line);
    builder->draft = (Draft){0};
    builder->counts.in_game = false;
    return true;
}
