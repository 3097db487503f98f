/* The functions marked flatten have all their calls inlined, as those run once a line or more. */
#include "plain.h"

#include "run.h"
#include "shape.h"

/* Returns how many more games the file may have, if they start at the cursor and are plain. */
static uint64_t games_due(const Plan *plan, const Text *text, const Builder *builder) {
    const Tally *tally = &builder->tally;
    const Counts *counts = &builder->counts;
    const uint64_t allowed = tally->format->bounds.count - tally->games;
    if (text->place.column != 1)
        return 0;
    if (plan->game_a_line)
        return allowed;
    /* The length is 0 before the first counted game, and after an empty one, which a [] may yet
     * follow. In both cases the rules must read on. */
    if (counts->length == 0)
        return 0;
    return tally->format->layout == LAYOUT_CONTEST ? counts->games - tally->games : allowed;
}

static bool is_pair_within(const Bounds *bounds, const Game *game) {
    return is_within(bounds, game->head[0]) && is_within(bounds, game->head[1]);
}

/* `is_table` is a constant in each call, so that the compiler makes a loop for each shape. */
static size_t read_pairs(const Plan *plan, bool is_table, Text *text, Game *games, size_t most) {
    const Header *header = plan->header;
    const char *at = text->at;
    uint64_t line = text->place.line;
    Stops stops = scan_number_stops(at);
    size_t count = 0;
    for (; count < most; count++) {
        Game *game = &games[count];
        const char *next = is_table ? shape_read_row(plan, at, game, game->head)
                                    : shape_read_pair(plan, at, &stops, game);
        if (next == NULL || (plan->bounded && !is_pair_within(&header->format->bounds, game)))
            break;
        game->count = 2;
        game->line = line++;
        at = next;
    }
    text->at = at;
    text->place.line = line;
    return count;
}

__attribute__((flatten, noinline)) size_t
plain_take_pairs(const Plan *plan, Text *text, Builder *builder, Game *games, size_t most) {
    const size_t wanted = (size_t)least(most, games_due(plan, text, builder));
    size_t count = 0;
    if (plan->shape == SHAPE_PAIR)
        count = read_pairs(plan, false, text, games, wanted);
    else if (plan->shape == SHAPE_PAIR_ROW)
        count = read_pairs(plan, true, text, games, wanted);
    tally_count_pairs(&builder->tally, count);
    return count;
}

/* Returns the gap after the first number. If there is none, any will do for a run of one. */
static Gap first_gap(const char *at) {
    const Gap gap = scan_separator(at + scan_digits(at).length);
    return gap.length > 0 ? gap : (Gap){.first = ' ', .last = ' ', .length = 1};
}

/* Takes "1 1 5" or "1, 1, 5, A". In a layout with counts, a line with its count comes first. Like
 * take_row, it returns where the next line starts, or NULL if it took nothing. */
static const char *take_line(const Plan *plan, const char *at, Tally *tally) {
    const bool counted = !plan->game_a_line;
    uint64_t count = 0;
    if (counted)
        at = shape_read_count(at, &count);
    if (at == NULL)
        return NULL;
    const Gap gap = first_gap(at);
    uint64_t values[MOST_VALUES];
    const Run run = plan->needs_values ? scan_values(at, gap, MOST_VALUES, values)
                                       : scan_run(at, gap, UINT64_MAX);
    const char *next = shape_read_tail(plan, run.end, &tally->game);
    if (next == NULL || run.count == 0 || (counted && run.count != count))
        return NULL;
    if (plan->needs_values)
        return tally_try(tally, values, (size_t)run.count) ? next : NULL;
    run_add_unconverted(&tally->game, run, gap);
    tally->game.digits = run.start;
    return next;
}

static const char *take_row(const Plan *plan, const char *at, Tally *tally) {
    uint64_t values[MOST_VALUES];
    const char *next = shape_read_row(plan, at, &tally->game, values);
    return next != NULL && tally_try(tally, values, plan->header->columns.count) ? next : NULL;
}

__attribute__((flatten)) bool plain_take_piles(const Plan *plan, Text *text, Builder *builder) {
    if (games_due(plan, text, builder) == 0)
        return false;
    const char *next = NULL;
    if (plan->shape == SHAPE_PILES)
        next = take_line(plan, text->at, &builder->tally);
    else if (plan->shape == SHAPE_PILES_ROW)
        next = take_row(plan, text->at, &builder->tally);
    if (next == NULL)
        return false;
    tally_end_game(&builder->tally, text->place.line);
    text->at = next;
    text->place.line += plan->game_a_line ? 1 : 2;
    return true;
}

/* With no layout stated, several columns on several rows are an error, which the rules tell. */
static bool rows_are_one_game(const Header *header) {
    const Layout layout = header->format->layout;
    return layout == LAYOUT_ONE || (layout == LAYOUT_UNSTATED && header->columns.count == 1);
}

__attribute__((flatten)) void plain_take_rows(const Plan *plan, Text *text, Builder *builder) {
    /* After a cell with a list, any further row is an error. */
    if (plan->shape != SHAPE_PILES_ROW || !rows_are_one_game(plan->header) || builder->draft.opened)
        return;
    for (;;) {
        const char *next = take_row(plan, text->at, &builder->tally);
        if (next == NULL)
            return;
        text->at = next;
        text->place.line++;
    }
}
