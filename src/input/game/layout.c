#include "layout.h"

#include "input/lex/claim.h"
#include "output/error.h"
#include "room.h"

Progress layout_start(const Format *format, const Source *source, Receiver *receive,
                      void *context) {
    return (Progress){format,
                      source,
                      receive,
                      context,
                      .widest = UINT64_MAX,
                      .game.numbers = resize(NULL, GAME_HEAD * sizeof(uint64_t)),
                      .capacity = GAME_HEAD};
}

void layout_begin(Progress *progress, uint64_t line) {
    if (!is_game_under_way(progress))
        progress->game.line = line;
}

void layout_deliver(Progress *progress, const Game *games, size_t count, uint64_t piles) {
    progress->receive(progress->context, games, count);
    progress->games += count;
    progress->piles += piles;
    progress->after_count_of_zero = has_counts(progress->format->layout) && piles == 0;
}

static const char *advice_for_one_budget(const Format *format) {
    if (format->columns.count == 1)
        return "name both budgets' columns in --columns";
    if (format->layout == LAYOUT_LINES && !format->claims)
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
                advice_for_one_budget(progress->format));
    const bool has_no_names = !names[0] && !names[1];
    const bool has_both_names = names[0] && names[1] && names[0] != names[1];
    if (!has_no_names && !has_both_names)
        fail_at(game_place(progress),
                "a budget's name is missing or repeated; name both, as in a=7 b=6, or neither");
    if (names[0] == 'b') {
        const uint64_t b = budgets[0];
        budgets[0] = budgets[1];
        budgets[1] = b;
    }
}

static void finish_game(Progress *progress) {
    const Draft *draft = &progress->draft;
    Game *game = &progress->game;
    if (progress->format->claims && !draft->has_claim)
        fail_at(game_place(progress), "this game has no winner after it; add %s or %s",
                quote(progress->format->names[0]).text, quote(progress->format->names[1]).text);
    if (progress->format->pairs)
        settle_budgets(progress);
    if (draft->doubtful_count > 0 && draft->doubtful_count == game->count)
        fail_at(game_place(progress), "%s", progress->doubt);
    if (!draft->is_answered)
        layout_deliver(progress, game, 1, game->count);
    *game = (Game){.numbers = game->numbers};
    progress->draft = (Draft){0};
}

bool layout_is_counted_out(const Progress *progress) {
    if (progress->format->pairs)
        return progress->format->layout == LAYOUT_CONTEST && progress->game.count == 2;
    return progress->draft.is_counted && progress->game.count == progress->stated_length.value;
}

/* A counted game's last number may yet be the 1 of 1,000, so it ends only at what follows. */
static void finish_if_counted_out(Progress *progress) {
    if (layout_is_counted_out(progress) && progress->draft.list != OPEN_LIST)
        finish_game(progress);
}

static bool needs_count_of_games(const Progress *progress) {
    return progress->format->layout == LAYOUT_CONTEST && !progress->has_stated_games;
}

bool layout_needs_count(const Progress *progress) {
    const Format *format = progress->format;
    const bool counts_piles = has_counts(format->layout) && !format->pairs;
    return needs_count_of_games(progress) || (counts_piles && !progress->draft.is_counted);
}

static void check_contest_goes_on(const Progress *progress, Slice text) {
    if (is_contest_over(progress))
        refuse(progress->source, text,
               "follows the last game, so there are too many numbers for the counts; correct the "
               "counts, or remove what is left over");
}

/* Returns whether the number was a count. */
static bool take_count(Progress *progress, const Token *number) {
    finish_if_counted_out(progress);
    const Count count = {number->value, source_place(progress->source, number->text.bytes)};
    if (needs_count_of_games(progress)) {
        check_sizes(progress, count.place, count.value, 0);
        progress->stated_games = count;
        progress->has_stated_games = true;
        progress->game.line = 0; /* This count is no part of the first game. */
        return true;
    }
    check_contest_goes_on(progress, number->text);
    layout_begin(progress, count.place.line);
    if (!layout_needs_count(progress))
        return false;
    check_sizes(progress, count.place, progress->games + 1, count.value);
    progress->stated_length = count;
    progress->after_count_of_zero = false;
    progress->draft.is_counted = true;
    return true;
}

static void grow(Progress *progress, Slice number) {
    const size_t capacity = (size_t)min_of(2 * progress->capacity, MAX_HELD);
    uint64_t *numbers = try_resize(progress->game.numbers, capacity * sizeof *numbers);
    if (!numbers)
        fail_at(source_place(progress->source, number.bytes),
                "out of memory, as %s holds all of a game; for the winner alone, --method stream "
                "holds none",
                progress->format->keeper);
    progress->game.numbers = numbers;
    progress->capacity = capacity;
}

void layout_number(Progress *progress, const Token *number) {
    if (has_counts(progress->format->layout) && take_count(progress, number))
        return;
    check_room(progress, number->text);
    check_value(progress, number->text, number->value);
    if (progress->format->keep == KEEP_ALL && progress->game.count == progress->capacity)
        grow(progress, number->text);
    game_add(&progress->game, progress->capacity, number->value);
}

uint64_t layout_room(const Progress *progress) {
    if (layout_needs_count(progress))
        return 0;
    uint64_t count = most_in_game(progress);
    if (progress->draft.is_counted && count > 0)
        count--;
    if (progress->format->keep == KEEP_ALL)
        count = min_of(count, progress->capacity);
    return count - min_of(count, progress->game.count);
}

void layout_name_budget(Progress *progress, const Token *number, char name) {
    if (progress->game.count == 0)
        refuse(progress->source, number->text,
               "has a budget's name, but a count is due; write the number of games first");
    progress->draft.names[progress->game.count - 1] = name;
}

void layout_open_list(Progress *progress, Slice text) {
    const Source *source = progress->source;
    finish_if_counted_out(progress);
    layout_begin(progress, source->place.line);
    /* A game with a count of 0 is answered at once, so the [] of "0 []" comes after its answer. */
    if (progress->after_count_of_zero) {
        progress->after_count_of_zero = false;
        progress->draft = (Draft){.list = OPEN_LIST, .is_counted = true, .is_answered = true};
        return;
    }
    if (layout_needs_count(progress))
        refuse(source, text, "starts a list where a count is due; write the count before it");
    check_contest_goes_on(progress, text);
    check_sizes(progress, game_place(progress), progress->games + 1, 0);
    if (progress->draft.list != NO_LIST)
        refuse(source, text, "opens a second list; give each list a line of a file%s",
               progress->format->layout == LAYOUT_LINES ? "" : ", and use --lines");
    if (progress->game.count > 0)
        refuse(source, text,
               "follows a number outside the list; move that number inside, or remove it%s",
               has_free_width(progress->format)
                   ? "; or if it counts the piles of a file, use --counted"
                   : "");
    progress->draft.list = OPEN_LIST;
}

void layout_close_list(Progress *progress) {
    if (progress->draft.is_counted && !layout_is_counted_out(progress))
        refuse_list_length(progress);
    progress->draft.list = CLOSED_LIST;
    progress->draft.closer = 0;
}

void refuse_lone_claim(Place place, Slice claim) {
    fail_at(place, "'%s' has no game before it; write the game first, on the same line",
            quote(claim).text);
}

void layout_claim(Progress *progress, Slice field) {
    const Source *source = progress->source;
    const Slice *names = progress->format->names;
    if (progress->game.count == 0 && progress->draft.list == NO_LIST)
        refuse_lone_claim(source_place(source, field.bytes), field);
    if (field.length > LONGEST_FIELD)
        refuse(source, field, "%s", number_complaint(field));
    if (!find_player(progress->format, field, &progress->game.claim))
        refuse(source, field,
               "names no player; write the winner as %s or %s, or give the players' names with "
               "--names",
               quote(names[0]).text, quote(names[1]).text);
    progress->draft.has_claim = true;
}

void layout_end_line(Progress *progress) {
    Draft *draft = &progress->draft;
    if (progress->format->layout == LAYOUT_LINES && is_game_under_way(progress))
        finish_game(progress);
    finish_if_counted_out(progress);
    draft->is_wide |= progress->game.count > draft->earlier + 1 && draft->list == NO_LIST;
    draft->earlier = progress->game.count;
}

/* Such lines are like one that has ended here, so they cannot newly make the game wide. */
void layout_pass_lines(Progress *progress) {
    progress->draft.earlier = progress->game.count;
}

void layout_end_input(Progress *progress) {
    const Count *games = &progress->stated_games;
    const Count *length = &progress->stated_length;
    if (progress->draft.is_counted)
        fail_at(length->place,
                "too few numbers follow this count: the input ends after %" PRIu64 " of %" PRIu64
                " piles; correct the count, or add the rest",
                progress->game.count, length->value);
    if (is_game_under_way(progress))
        finish_game(progress);
    if (progress->games < games->value)
        fail_at(source_here(progress->source),
                "too few numbers are given: the input ends after %" PRIu64 " of %" PRIu64
                " games; correct the count on line %" PRIu64 ", or add the rest",
                progress->games, games->value, games->place.line);
    if (progress->games == 0)
        fail_at(source_here(progress->source), "no game is in the input; give at least one");
    release(progress->game.numbers);
}
