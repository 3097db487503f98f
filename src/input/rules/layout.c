#include "layout.h"
#include "advice.h"

#include <inttypes.h>

void layout_init(Builder *builder, const Format *format, Log *log, bool has_header) {
    *builder = (Builder){.has_header = has_header};
    tally_init(&builder->tally, format, log);
}

void layout_free(Builder *builder) {
    tally_free(&builder->tally);
}

static bool refuse_third_budget(const Builder *builder, const Token *token) {
    const bool may_be_grouped = token->groups > 1 || builder->draft.groups > 1;
    const char *advice = may_be_grouped ? "write them without thousands commas"
                                        : advice_third_budget(builder->tally.format,
                                                              builder->draft.has_earlier_line);
    return log_fail(builder->tally.log, token->place,
                    "'%s' is a third number, but a game is two budgets; %s",
                    quote(token->text).text, advice);
}

/* Either both budgets have a name, each its own, or neither has. */
static bool check_second_name(const Builder *builder, const Token *token) {
    const bool first_is_named = builder->draft.first_name != BUDGET_UNNAMED;
    const bool second_is_named = token->name != BUDGET_UNNAMED;
    const char *cause = NULL;
    if (first_is_named != second_is_named && token->groups > 1)
        cause = "a thousands comma makes this a budget without a name";
    else if (first_is_named != second_is_named)
        cause = "only one budget is named";
    else if (first_is_named && builder->draft.first_name == token->name)
        cause = "the budgets have the same name";
    else
        return true;
    return log_fail(builder->tally.log, token->place, "%s; name each once, as in a=7 b=6", cause);
}

/* Returns whether the game has room for this number. If not, that is an error. */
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
        return refuse_third_budget(builder, token);
    if (format->layout == LAYOUT_UNSTATED && draft->wide && draft->has_earlier_line)
        return log_fail(log, token->place, "at '%s', the input has several rows and columns; %s",
                        quote(token->text).text, advice_layouts(format));
    return count != 1 || check_second_name(builder, token);
}

static void remember_first_number(Draft *draft, const Token *token) {
    draft->first_name = token->name;
    /* "2,500" could as well be two piles, but "2,050" could not. */
    draft->first_may_be_list = slice_has(token->text, ',') && !slice_contains(token->text, ",0");
    if (draft->first_may_be_list)
        draft->first_text = quote(token->text);
}

static void add_number(Builder *builder, const Token *token) {
    Draft *draft = &builder->draft;
    if (draft->on_this_line && !draft->opened)
        draft->wide = true;
    draft->on_this_line = true;
    if (!check_number(builder, token) || !tally_add(&builder->tally, token->value, token->place))
        return;
    draft->groups = token->groups;
    if (builder->tally.game.count == 1)
        remember_first_number(draft, token);
    else if (draft->first_name == BUDGET_B)
        tally_swap_budgets(&builder->tally);
}

static void open_list(Builder *builder, const Token *token) {
    const Format *format = builder->tally.format;
    const bool may_be_layout = format->layout == LAYOUT_UNSTATED && !format->operands;
    if (builder->draft.opened || builder->draft.closed)
        log_fail(builder->tally.log, token->place,
                 "'%s' opens a second list; if each is a game, %s", quote(token->text).text,
                 advice_lists(format));
    else if (builder->tally.game.count > 0)
        log_fail(builder->tally.log, token->place,
                 "a number stands outside the list that '%s' opens; %s", quote(token->text).text,
                 may_be_layout ? advice_layouts(format) : "move it inside if it is of the game");
    builder->draft.opened = true;
}

static void refuse_claim(const Builder *builder, const Token *token) {
    const Format *format = builder->tally.format;
    const Slice claim = field_unquote(token->text);
    Log *log = builder->tally.log;
    if (claim.length == 0)
        log_fail(log, token->place, "this game has no winner; write it in this cell");
    else if (slice_has(claim, '#'))
        log_fail(log, token->place, "'%s' names no player; %s", quote(claim).text, advice_hash);
    else
        log_fail(log, token->place,
                 "'%s' names no player; end the game with %s or %s, or give the names with --names",
                 quote(claim).text, quote(format->names[0]).text, quote(format->names[1]).text);
}

static void add_claim(Builder *builder, const Token *token) {
    Tally *tally = &builder->tally;
    builder->draft.has_claim = true;
    if (tally->game.count == 0 && !builder->draft.opened)
        log_fail(tally->log, token->place,
                 "there is no game before '%s'; write its numbers first, or remove the line",
                 quote(field_unquote(token->text)).text);
    else if (!format_find_player(tally->format, token->text, &tally->game.claim))
        refuse_claim(builder, token);
}

static bool refuse_short_pair(const Builder *builder) {
    const Tally *tally = &builder->tally;
    if (tally->game.count == 0)
        return log_fail(tally->log, builder->draft.place,
                        "a game is two budgets, but this has none; add them");
    return log_fail(tally->log, builder->draft.place, "a game is two budgets, but this has one; %s",
                    advice_lone_budget(tally->format, tally->games == 0));
}

/* Returns whether the whole input is like 2,500,750, and nothing says that it is several piles
 * rather than one number. */
static bool may_be_one_number(const Builder *builder) {
    if (builder->tally.format->layout != LAYOUT_UNSTATED || builder->has_header)
        return false;
    return builder->draft.wide && builder->draft.groups == builder->tally.game.count;
}

/* Refuses a game whose faults only show at its end. */
static bool check_game(const Builder *builder) {
    const Tally *tally = &builder->tally;
    const Game *game = &tally->game;
    const Draft *draft = &builder->draft;
    if (!tally_check(tally, tally->games + 1, 0, draft->place))
        return false;
    if (tally->format->claims && !draft->has_claim)
        return log_fail(tally->log, draft->place, "this game has no winner after it; add one");
    if (tally->format->pairs && game->count < 2)
        return refuse_short_pair(builder);
    if (may_be_one_number(builder))
        return log_fail(tally->log, draft->place,
                        "'%" PRIu64 ",%03" PRIu64 "%s' may be one number with thousands commas; "
                        "remove them, or if it is several piles, use --one",
                        game_number(game, 0), game_number(game, 1), game->count > 2 ? ",..." : "");
    if (game->count == 1 && !draft->opened && draft->first_may_be_list)
        log_doubt(tally->log, DOUBT_QUOTED, draft->place,
                  "'%s' is read as one pile; remove its commas, or if it is a list, put [ and ] "
                  "just inside its quotes",
                  draft->first_text.text);
    return !tally->log->failed;
}

/* Returns whether the game has all that its count calls for, and no list that is still open. */
static bool fulfils_count(const Builder *builder) {
    const uint64_t count = builder->tally.game.count;
    const uint64_t expected = builder->counts.length;
    const Draft *draft = &builder->draft;
    if (draft->closed && count != expected)
        return log_fail(builder->tally.log, draft->place,
                        "this game needs %" PRIu64 " numbers, but its list has %" PRIu64
                        "; correct the count",
                        expected, count);
    return count == expected && draft->opened == draft->closed;
}

/* Returns whether the game is whole, as each take_ function below does. */
static bool take_line_end(Builder *builder) {
    Draft *draft = &builder->draft;
    if (draft->on_this_line)
        draft->has_earlier_line = true;
    draft->on_this_line = false;
    const bool ends_game = builder->tally.format->layout == LAYOUT_LINES && layout_in_game(builder);
    return ends_game && check_game(builder);
}

static bool take_input_end(Builder *builder, Place end) {
    const Tally *tally = &builder->tally;
    if (!counts_check_end(&builder->counts, tally, end))
        return false;
    if (layout_in_game(builder))
        return check_game(builder);
    if (tally->games == 0)
        log_fail(tally->log, end, "no game in the input; give it one, in whole numbers");
    return false;
}

static void start_draft(Builder *builder, Place place) {
    if (!layout_in_game(builder))
        builder->draft.place = place;
}

static void add_part(Builder *builder, const Token *token) {
    start_draft(builder, token->place);
    if (token->kind == TOKEN_NUMBER)
        add_number(builder, token);
    else if (token->kind == TOKEN_OPEN)
        open_list(builder, token);
    else if (token->kind == TOKEN_CLOSE)
        builder->draft.closed = true;
    else
        add_claim(builder, token);
}

/* In a layout with counts, a game starts at its count and ends at its last number. */
static bool take_counted(Builder *builder, const Token *token) {
    if (!counts_take(&builder->counts, &builder->tally, token))
        add_part(builder, token);
    if (!builder->counts.in_game)
        return false;
    start_draft(builder, token->place);
    return fulfils_count(builder);
}

static bool take_token(Builder *builder, const Token *token) {
    if (token->kind == TOKEN_END)
        return take_input_end(builder, token->place);
    if (token->kind == TOKEN_LINE_END)
        return take_line_end(builder);
    if (has_counts(builder->tally.format->layout))
        return take_counted(builder, token);
    add_part(builder, token);
    return false;
}

bool layout_take(Builder *builder, const Token *token) {
    const bool is_whole = take_token(builder, token);
    if (!is_whole || builder->tally.log->failed)
        return false;
    tally_end_game(&builder->tally, builder->draft.place.line);
    builder->draft = (Draft){0};
    builder->counts.in_game = false;
    return true;
}
