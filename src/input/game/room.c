#include "room.h"

/* These are in the order in which they best explain a number too many. */
typedef enum {
    TWO_BUDGETS,
    LIST_IS_CLOSED,
    STATED_LENGTH,
    HEADER_WIDTH,
    ROW_OR_COLUMN,
    A_BOUND,
    HELD_PILES
} Reason;

/* How many numbers there may be, and why no more. */
typedef struct {
    uint64_t most;
    Reason reason;
} Limit;

/* Of two equal limits, the one that came first is told. */
static void tighten(Limit *limit, uint64_t most, Reason reason) {
    if (most < limit->most)
        *limit = (Limit){most, reason};
}

bool is_contest_over(const Progress *progress) {
    return progress->has_stated_games && progress->games == progress->stated_games.value;
}

uint64_t games_left(const Progress *progress) {
    /* A contest's own count has been held against --count. */
    if (progress->format->layout == LAYOUT_CONTEST)
        return progress->stated_games.value - progress->games;
    return progress->format->bounds.count - progress->games;
}

uint64_t piles_left(const Progress *progress) {
    return progress->format->bounds.sum - progress->piles;
}

static Limit game_limit(const Progress *progress) {
    const Format *format = progress->format;
    Limit limit = {UINT64_MAX, A_BOUND};
    if (format->pairs)
        tighten(&limit, 2, TWO_BUDGETS);
    if (progress->draft.list == CLOSED_LIST)
        tighten(&limit, progress->game.count, LIST_IS_CLOSED);
    if (progress->draft.is_counted)
        tighten(&limit, progress->stated_length.value, STATED_LENGTH);
    if (games_left(progress) == 0)
        tighten(&limit, 0, A_BOUND);
    tighten(&limit, min_of(format->bounds.length, piles_left(progress)), A_BOUND);
    if (format->keep == KEEP_ALL)
        tighten(&limit, MAX_HELD, HELD_PILES);
    return limit;
}

static Limit line_limit(const Progress *progress) {
    const Draft *draft = &progress->draft;
    Limit limit = {progress->widest, HEADER_WIDTH};
    /* With no layout, one row or one column is a game, but not both. */
    if (progress->format->layout == LAYOUT_UNSTATED && draft->list != OPEN_LIST &&
        draft->earlier > 0)
        tighten(&limit, draft->is_wide ? 0 : 1, ROW_OR_COLUMN);
    return limit;
}

uint64_t most_in_game(const Progress *progress) {
    return game_limit(progress).most;
}

uint64_t most_on_line(const Progress *progress) {
    return line_limit(progress).most;
}

Place game_place(const Progress *progress) {
    return (Place){progress->source->place.file, progress->game.line, 1};
}

void check_sizes(const Progress *progress, Place place, uint64_t games, uint64_t length) {
    const Bounds *bounds = &progress->format->bounds;
    if (games > bounds->count)
        fail_at(place,
                "this gives the file %" PRIu64 " games, which is more than --count %" PRIu64
                " allows; remove some games",
                games, bounds->count);
    if (length > bounds->length)
        fail_at(place,
                "this gives the game %" PRIu64 " pile%s, which is more than --length %" PRIu64
                " allows; shorten the game",
                length, plural(length), bounds->length);
    /* A count may be so large that the sum would wrap. */
    const uint64_t sum = progress->piles + min_of(length, UINT64_MAX - progress->piles);
    if (sum > bounds->sum)
        fail_at(place,
                "this gives the file %" PRIu64 " pile%s in all, which is more than --sum %" PRIu64
                " allows; remove some piles",
                sum, plural(sum), bounds->sum);
}

void check_value(const Progress *progress, Slice number, uint64_t value) {
    const Bounds *bounds = &progress->format->bounds;
    if (value < bounds->min)
        refuse(progress->source, number, "is below --min %" PRIu64 "; write at least that",
               bounds->min);
    if (value > bounds->max)
        refuse(progress->source, number, "is above --max %" PRIu64 "; write at most that",
               bounds->max);
}

void refuse_list_length(const Progress *progress) {
    const uint64_t count = progress->stated_length.value;
    fail_at(game_place(progress),
            "this list does not have %" PRIu64 " pile%s, as its count says; correct one of them",
            count, plural(count));
}

static const char *advice_for_third_number(const Progress *progress) {
    const Format *format = progress->format;
    if (format->layout == LAYOUT_ONE && !format->operands && progress->draft.earlier > 0)
        return "for a game on each line, leave out --one";
    if (format->columns.count > (format->claims ? 3U : 2U))
        return "name only two columns of budgets in --columns";
    return "give only those two, with no thousands commas";
}

static const char *advice_for_rows_and_columns(const Format *format) {
    if (format->operands)
        return "use --one (one game), or pipe the games in and use --lines (a game a line)";
    return "use --lines (a game a line), --one (one game), --counted (each game after its count), "
           "--contest (after a count of games too) or --columns (some columns of a table)";
}

static void refuse_number(const Progress *progress, Slice number, Reason reason) {
    const Source *source = progress->source;
    const Place place = source_place(source, number.bytes);
    switch (reason) {
    case LIST_IS_CLOSED:
        refuse(source, number, "is outside the list before it; move it inside, or %s",
               is_one_game(progress->format->layout) ? "for a game on each line, use --lines"
                                                     : "give its game a line of its own");
    case TWO_BUDGETS:
        refuse(source, number, "is a third number, but a game is two budgets; %s",
               advice_for_third_number(progress));
    case STATED_LENGTH:
        refuse_list_length(progress);
    case HEADER_WIDTH:
        refuse(source, number,
               "is a cell more than the header has names; remove any thousands comma in this row, "
               "or add a name to the header");
    case ROW_OR_COLUMN:
        refuse(source, number, "makes several rows and columns, which may be one game or many; %s",
               advice_for_rows_and_columns(progress->format));
    case HELD_PILES:
        fail_at(
            place,
            "this game has too many piles for %s, which holds at most 100,000,000; for the winner "
            "alone, --method stream has no limit",
            progress->format->keeper);
    case A_BOUND:
        check_sizes(progress, place, progress->games + 1, progress->game.count + 1);
    }
}

void check_room(const Progress *progress, Slice number) {
    const uint64_t count = progress->game.count;
    const Limit game = game_limit(progress);
    const Limit line = line_limit(progress);
    const bool is_game_full = count >= game.most;
    const bool is_line_full = count - progress->draft.earlier >= line.most;
    if (is_line_full && (!is_game_full || line.reason < game.reason))
        refuse_number(progress, number, line.reason);
    if (is_game_full)
        refuse_number(progress, number, game.reason);
}
