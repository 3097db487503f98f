#include "layout.h"

#include "number.h"

static bool counts_piles(const Format *format) {
    return has_counts(format->layout) && !format->pairs;
}

Progress layout_start(const Format *format, Source *source, Receiver *receive, void *context) {
    const size_t size = (GAME_HEAD + BLOCK / 2) * sizeof(uint64_t); /* A run adds whole blocks. */
    const Slice *names = format->names;
    const bool may_be_claim =
        format->claims && (starts_in(names[0], DIGITS) || starts_in(names[1], DIGITS));
    Progress progress = {source,
                         receive,
                         context,
                         .game.numbers = resize(NULL, size),
                         .capacity = GAME_HEAD,
                         .max_games = format->layout == LAYOUT_CONTEST ? 0 : format->bounds.count,
                         .max_length = counts_piles(format) ? 0 : format->bounds.length,
                         .has_bounds = has_bounds_on_values(&format->bounds),
                         .players = players_of(format),
                         .number_starts = may_be_claim ? 0 : DIGITS,
                         .format = *format};
    layout_start_game(&progress, format->pairs);
    return progress;
}

static bool is_game_under_way(const Progress *progress) {
    const Draft *draft = &progress->draft;
    return progress->game.count > 0 || draft->list != NO_LIST || draft->is_counted;
}

static const char *advice_for_one_budget(const Format *format) {
    if (format->columns.count == 1)
        return "name both budgets' columns in --columns";
    if (format->layout == LAYOUT_LINES && may_advise(format, "contest"))
        return "write both on the line, or use --contest if the first line counts the games, or "
               "--one if the file is one game";
    return "give both";
}

/* Puts A's budget first, whichever was written first. */
static void settle_budgets(Progress *progress) {
    const char *names = progress->draft.names;
    uint64_t *budgets = progress->game.numbers;
    if (progress->game.count < 2)
        fail_at(game_place(progress), "a game is two budgets, but this one has %s; %s",
                progress->game.count == 1 ? "only one" : "none",
                advice_for_one_budget(&progress->format));
    if (progress->draft.has_names && (!names[0] || !names[1] || names[0] == names[1]))
        fail_at(game_place(progress),
                "a budget's name is missing or repeated; name both, as in a=7 b=6, or neither");
    if (names[0] == 'b') {
        const uint64_t b = budgets[0];
        budgets[0] = budgets[1];
        budgets[1] = b;
    }
}

static void check_list_is_closed(const Progress *progress) {
    const char closer = progress->draft.closer;
    if (closer && progress->format.layout == LAYOUT_LINES)
        fail_at(progress->bracket,
                "this bracket is not closed on its line, but each line is a game; put each list "
                "on one line, and end it with '%c'%s",
                closer,
                progress->game.count ? "" : "; JSON objects are not read, so save those as CSV");
    if (closer)
        fail_at(progress->bracket, "this bracket is not closed; end the list with '%c'", closer);
}

OUT_OF_LINE void layout_settle_game(Progress *progress) {
    const Format *format = &progress->format;
    check_list_is_closed(progress);
    if (format->claims && !progress->draft.has_claim)
        fail_at(game_place(progress), "this game has no winner after it; add %s or %s",
                quote(format->names[0]).text, quote(format->names[1]).text);
    if (format->pairs)
        settle_budgets(progress);
}

bool layout_is_counted_out(const Progress *progress) {
    if (progress->format.pairs)
        return progress->format.layout == LAYOUT_CONTEST && progress->game.count == 2;
    return progress->draft.is_counted && progress->game.count == progress->stated_length.value;
}

/* A counted game's last number may yet be the 1 of 1,000, so it ends only at what follows. */
static void finish_if_counted_out(Progress *progress) {
    if (!layout_is_counted_out(progress) || progress->draft.list == OPEN_LIST)
        return;
    progress->after_count_of_zero = progress->game.count == 0 && progress->draft.list == NO_LIST;
    if (progress->draft.is_answered)
        layout_start_game(progress, progress->format.pairs);
    else
        layout_finish_game(progress, progress->format.pairs, game_place(progress).line);
    progress->lines = 0;
}

static bool needs_count_of_games(const Progress *progress) {
    return progress->format.layout == LAYOUT_CONTEST && !progress->stated_games.place.line;
}

bool layout_needs_count(const Progress *progress) {
    return needs_count_of_games(progress) ||
           (counts_piles(&progress->format) && !progress->draft.is_counted);
}

bool is_contest_over(const Progress *progress) {
    return progress->stated_games.place.line && progress->games == progress->stated_games.value;
}

static void check_contest_goes_on(const Progress *progress, Slice text) {
    if (is_contest_over(progress))
        refuse(progress->source, text,
               "follows the last game, so there are too many numbers for the counts; correct the "
               "counts, or remove what is left over");
}

OUT_OF_LINE FLATTENED bool layout_take_count(Progress *progress, Slice number, uint64_t value) {
    const Count count = {value, source_place(progress->source, number.bytes)};
    finish_if_counted_out(progress);
    check_contest_goes_on(progress, number);
    if (needs_count_of_games(progress)) {
        check_sizes(progress, count.place, value, 0);
        progress->counts++;
        progress->stated_games = count;
        progress->max_games = value;
        layout_start_game(progress, progress->format.pairs);
        return true;
    }
    if (layout_needs_count(progress)) {
        check_sizes(progress, count.place, progress->games + 1, value);
        progress->counts++;
        progress->stated_length = count;
        progress->room = value;
        progress->draft.is_counted = true;
        progress->after_count_of_zero = false;
        return true;
    }
    if (progress->game.count >= progress->room)
        refuse_number(progress, number);
    return false;
}

void layout_name_budget(Progress *progress, Slice code, char name) {
    finish_if_counted_out(progress);
    if (layout_needs_count(progress))
        refuse(progress->source, code,
               "names a budget, but a count is due; write the number of games first");
    if (progress->game.count < 2)
        progress->draft.names[progress->game.count] = name;
    progress->draft.has_names = true;
}

static const char *advice_for_number_before_list(const Format *format) {
    if (has_free_width(format) && may_advise(format, "counted"))
        return "; or if it counts the piles, use --counted";
    return "";
}

void layout_open_list(Progress *progress, Slice text) {
    const Source *source = progress->source;
    const Format *format = &progress->format;
    if (has_counts(format->layout)) {
        finish_if_counted_out(progress);
        /* A game with a count of 0 is answered at once, so the [] of "0 []" comes after that. */
        if (progress->after_count_of_zero) {
            progress->draft = (Draft){.list = OPEN_LIST, .is_counted = true, .is_answered = true};
            return;
        }
        if (layout_needs_count(progress))
            refuse(source, text, "starts a list where a count is due; write the count before it");
        check_contest_goes_on(progress, text);
    }
    if (progress->games == format->bounds.count)
        check_sizes(progress, game_place(progress), progress->games + 1, 0);
    if (progress->draft.list != NO_LIST)
        refuse(source, text, "opens a second list; give each list a line of a file%s",
               advice_to_use_lines(format));
    if (progress->game.count > 0)
        refuse(source, text,
               "follows a number outside the list; move that number inside, or remove it if it is "
               "a label or the line's number; or if this line is a footer, remove it%s%s",
               advice_for_number_before_list(format), advise_claim(format).text);
    progress->draft.list = OPEN_LIST;
}

void layout_close_list(Progress *progress) {
    check_list_is_closed(progress);
    if (progress->draft.is_counted && !layout_is_counted_out(progress))
        refuse_list_length(progress);
    progress->draft.list = CLOSED_LIST;
    progress->room = progress->game.count;
}

OUT_OF_LINE void convert_head(const Game *game, uint64_t head[GAME_HEAD]) {
    const Unconverted *piles = &game->unconverted;
    const char *at = piles->text;
    for (uint64_t i = piles->first; i < min_of(piles->first + piles->count, GAME_HEAD); i++) {
        while (!is_digit(*at))
            at++;
        const Slice digits = {at, count_digits(at)};
        read_plain_number(digits, &head[i]);
        at = slice_end(digits);
    }
}

FAILS static void refuse_rows_and_columns(const Progress *progress) {
    const Format *format = &progress->format;
    const Place line = {progress->source->place.file, progress->source->place.line, 1};
    fail_at(line, "this line makes several rows and columns, which may be one game or many; %s%s",
            format->operands
                ? "use --one (one game), or pipe the games in and use --lines (a game a line)"
                : "use --lines (a game a line), --one (one game), --counted (each game after its "
                  "count) "
                  "or --contest (after a count of games too)",
            may_advise(format, "columns") ? "; or for some columns of a table, --columns" : "");
}

void layout_go_on(Progress *progress, uint64_t line) {
    Game *game = &progress->game;
    const Draft *draft = &progress->draft;
    if (has_counts(progress->format.layout)) {
        finish_if_counted_out(progress);
        if (!is_game_under_way(progress))
            return;
    }
    if (UNLIKELY(progress->lines++ == 0))
        game->line = line;
    if (UNLIKELY(game->unconverted.count > 0)) { /* The next read may move their text. */
        convert_head(game, game->numbers);
        game->unconverted.count = 0;
    }
    /* With no layout, one row or one column is a game, but not both. */
    if (game->count > progress->lines && progress->lines > 1 && draft->list == NO_LIST &&
        progress->format.layout == LAYOUT_UNSTATED)
        refuse_rows_and_columns(progress);
}

void layout_end_input(Progress *progress) {
    const Count *games = &progress->stated_games;
    const Count *length = &progress->stated_length;
    check_list_is_closed(progress);
    if (progress->draft.is_counted)
        fail_at(length->place,
                "too few numbers follow this count: the input ends after %" PRIu64 " of %" PRIu64
                " piles; correct the count, or add the rest",
                progress->game.count, length->value);
    if (is_game_under_way(progress))
        layout_finish_game(progress, progress->format.pairs, progress->game.line);
    if (progress->games < games->value)
        fail_at(source_last_place(progress->source),
                "too few numbers are given: the input ends after %" PRIu64 " of %" PRIu64
                " games; correct the count on line %" PRIu64 ", or add the rest",
                progress->games, games->value, games->place.line);
    if (progress->games == 0)
        fail_at(source_last_place(progress->source), "no game is in the input; give at least one");
    release(progress->game.numbers);
}
