#include "games.h"

#include <inttypes.h>

bool games_may_grow_down(const Games *games) {
    const Layout layout = games->format->layout;
    return games->game.count >= PILES_HEAD && !games->game.closed && layout != LAYOUT_LINES &&
           !(layout == LAYOUT_UNSTATED && games->game.wide);
}

/* With no layout, the shape of the first rows suggests one. */
static const char *suggest_layout(const Games *games) {
    const Draft *game = &games->game;
    const bool narrow =
        games->header_line == 0 && game->in_row == 2 && game->count == game->rows + 1;
    if (narrow && game->rows == 2)
        return "the first lines may be counts of games and piles; if so, use --contest";
    if (narrow && game->rows == 1)
        return "the first line may be a count; say so with --counted (of piles) or --contest (of "
               "games), or drop it with --header";
    return "there are several rows and columns; use --lines if each row is a game, else --one";
}

/* Whether the commas in a quoted number could as well separate piles. */
static bool could_be_list(Slice number) {
    for (size_t i = 0; i + 1 < number.length; i++)
        if (number.bytes[i] == ',' && number.bytes[i + 1] == '0')
            return false;
    return slice_has(number, ',');
}

/* Puts the second of two named budgets in its place. */
static bool order_budgets(Games *games, const Token *token) {
    const int first = games->game.name;
    if (!first != !token->name || (first && first == token->name))
        return log_fail(games->log, token->place, "%s; name both, as in a=7 b=6",
                        first == token->name ? "the budgets have the same name"
                        : token->groups > 1 ? "a thousands comma makes this a budget without a name"
                                            : "only one budget is named");
    if (first == 'b') {
        games->head[1] = games->head[0];
        games->head[0] = token->value;
    }
    return true;
}

static bool add_number(Games *games, const Token *token) {
    const Format *format = games->format;
    Draft *game = &games->game;
    if (game->closed)
        return log_fail(games->log, token->place,
                        "'%s' is outside the list; keep only the list, with all the numbers in it",
                        quote(token->text).text);
    if (format->pairs && game->count == 2)
        return log_fail(games->log, token->place,
                        "'%s' is a third number, but a game is two budgets; %s",
                        quote(token->text).text,
                        most(token->groups, game->groups) > 1
                            ? "write them without thousands commas"
                            : "remove it, or put a header such as id,a,b above");
    game->wide |= ++game->in_row > 1 && !game->listed;
    if (format->layout == LAYOUT_UNSTATED && game->wide && game->rows > 0)
        return log_fail(games->log, token->place, "at '%s', %s", quote(token->text).text,
                        suggest_layout(games));
    if (game->count < PILES_HEAD)
        games->head[game->count] = token->value;
    if (format->pairs && game->count == 1 && !order_budgets(games, token))
        return false;
    game->name = token->name;
    game->groups = token->groups;
    if (game->count == 0 && (game->grouped = could_be_list(token->text)))
        games->shown = quote(token->text);
    const Piles pile = {opening_of(&token->value, 1), &token->value, .count = 1};
    return limits_take_piles(games, &pile, token->place);
}

static bool open_list(Games *games, const Token *token) {
    if (games->game.listed || games->game.closed)
        return log_fail(games->log, token->place, "'%s' opens a second list; %s",
                        quote(token->text).text,
                        games->format->layout == LAYOUT_LINES ? "give each a line"
                                                              : "use --lines, for a game a line");
    if (games->game.count > 0)
        return log_fail(games->log, token->place,
                        "a number stands outside the list that '%s' opens; %s",
                        quote(token->text).text,
                        games->game.count == 1 && games->format->layout == LAYOUT_UNSTATED &&
                                games->header_line == 0
                            ? "if it is a count, use --counted"
                            : "move it inside");
    games->game.listed = true;
    return true;
}

static const char *suggest_budgets(const Games *games) {
    if (games->game.count == 0)
        return "none; add them";
    if (games->format->layout != LAYOUT_LINES || games->format->claims || games->count > 0)
        return "one; add the other";
    return games->game.name ? "one; if the other is on the next line, use --one"
                            : "one; use --contest if it is a count of games, else --one";
}

/* Refuses a game whose faults only show at its end. */
static bool check_game(Games *games) {
    const Format *format = games->format;
    const Draft *game = &games->game;
    Log *log = games->log;
    if (!limits_check(games, (Tally){games->count + 1, 0, 0}, game->place))
        return false;
    if (format->claims && game->claimed.line == 0)
        return log_fail(log, game->place, "this game has no winner after it; add one");
    if (game->count == 0 && !game->listed && format->claims)
        return log_fail(log, game->place, "there is no game before '%s'; write its numbers first",
                        games->claim.text);
    if (format->pairs && game->count < 2)
        return log_fail(log, game->place, "a game is two budgets, A and B, but this has %s",
                        suggest_budgets(games));
    if (format->layout == LAYOUT_UNSTATED && game->wide && game->groups == game->count &&
        games->header_line == 0)
        return log_fail(log, game->place,
                        "'%" PRIu64 ",%03" PRIu64 "%s' may be one number with thousands commas; "
                        "if it is several piles, use --one",
                        games->head[0], games->head[1], game->count > 2 ? ",..." : "");
    if (game->claim == NO_PLAYER && games->claim.text[0] == '\0')
        return log_fail(log, game->claimed, "this game has no winner; write it in this cell");
    if (game->claim == NO_PLAYER)
        return log_fail(log, game->claimed,
                        "'%s' names no player; write %s or %s, or give the names with --names",
                        games->claim.text, quote(format->names[0]).text,
                        quote(format->names[1]).text);
    if (!format->pairs && game->count == 1 && game->grouped && !game->listed)
        return log_doubt(log, DOUBT_QUOTED, game->place,
                         "'%s' is read as one pile, but may be a list; remove its commas, or put "
                         "blanks after them",
                         games->shown.text);
    return true;
}

static bool take_end(Games *games, Place end) {
    if (!counts_check_end(games, end))
        return false;
    if (games->game.place.line != 0)
        return check_game(games);
    if (games->count == 0)
        log_fail(games->log, end, "no game in the input; give it at least one, in whole numbers");
    return false;
}

static void take_part(Games *games, const Token *token) {
    Draft *game = &games->game;
    if (game->place.line == 0)
        game->place = token->place;
    game->closed |= token->kind == TOKEN_CLOSE;
    if (token->kind == TOKEN_NUMBER)
        add_number(games, token);
    if (token->kind == TOKEN_OPEN)
        open_list(games, token);
    if (token->kind == TOKEN_CLAIM) {
        game->claimed = token->place;
        game->claim = format_player(games->format, token->text);
        if (game->claim == NO_PLAYER || game->count == 0)
            games->claim = quote(slice_unquote(token->text));
    }
}

bool games_take(Games *games, const Token *token) {
    Draft *game = &games->game;
    const Layout layout = games->format->layout;
    if (token->kind == TOKEN_END)
        return !log_failed(games->log) && take_end(games, token->place);
    if (token->kind == TOKEN_LINE_END) {
        game->rows += game->in_row > 0;
        game->in_row = 0;
        return layout == LAYOUT_LINES && game->place.line != 0 && check_game(games);
    }
    if (layout < LAYOUT_COUNTED || game->counted || !counts_take(games, token))
        take_part(games, token);
    if (game->counted && game->closed && game->count != game->due)
        return log_fail(games->log, game->place,
                        "this game needs %" PRIu64 " numbers, but its list has %" PRIu64
                        "; correct the count",
                        game->due, game->count);
    return game->counted && game->count == game->due && game->listed == game->closed &&
           !log_failed(games->log);
}

void games_give(Games *games, Batch *batch) {
    const Draft *game = &games->game;
    batch->count = 1;
    batch->line = game->place.line;
    batch->below[0] = 0;
    batch->claims[0] = game->claim;
    batch->piles[0] =
        (Piles){game->opening, games->held ? games->held : games->head, .count = game->count};
    memcpy(batch->numbers, games->head, 2 * sizeof *games->head);
    games->count++;
    games->sum += game->count;
    games->game = (Draft){0};
}
