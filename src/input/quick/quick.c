#include "quick.h"

#include "input/game/layout.h"
#include "input/game/room.h"
#include "line_shape.h"
#include "output/error.h"
#include "row_shape.h"

enum { FIRST_REACH = 2, ALLOWED_DEBT = 6, MAX_DEBT = 12, TRY_DISTANCE = 23 };

Quick *quick_start(const Format *format, const Source *source) {
    if (!may_hurry(format, source))
        return NULL;
    /* It is not cleared: most of it is never touched for a small input, and so takes no memory. */
    Quick *quick = resize(NULL, sizeof *quick);
    quick->has_shape = false;
    quick->debt = 0;
    quick->tries = 0;
    quick->reach = FIRST_REACH;
    quick->shape.has_seen_padding_before = false;
    quick->shape.has_seen_padding_after = false;
    quick->batch.shape = &quick->shape;
    quick->batch.format = format;
    return quick;
}

void quick_forget(Quick *quick) {
    quick->has_shape = false;
    quick->debt = min_of(quick->debt + 1, MAX_DEBT);
    quick->tries++;
}

/* Taking a shape costs as much as reading its line. So while the shapes do not pay for themselves,
 * only a few lines are tried. Their distance is a prime, which no short pattern keeps step with. */
void quick_learn(Quick *quick, const Progress *progress, const Table *table, Slice line) {
    if (quick->debt > ALLOWED_DEBT && quick->tries % TRY_DISTANCE != 0)
        return;
    quick->has_shape = table ? shape_of_row(&quick->shape, progress, table, line)
                             : shape_of_line(&quick->shape, progress, line);
}

/* Takes a batch of lines, and returns how many. */
static size_t read_batch(Quick *quick, Source *source, Progress *progress, Table *table) {
    Batch *batch = &quick->batch;
    const bool is_part = is_game_under_way(progress); /* The lines go on with that game. */
    size_t wanted = quick->reach;
    uint64_t room = piles_left(progress);
    batch->table = table;
    batch->most = most_on_line(progress);
    if (is_part) {
        room = layout_room(progress);
    } else {
        wanted = (size_t)min_of(wanted, games_left(progress));
        batch->most = min_of(batch->most, most_in_game(progress));
    }
    size_t lines = room > 0 ? batch_read(batch, source, wanted) : 0;
    /* The work on the lines below one that fails is lost, so a batch is about twice the last. */
    quick->reach = (size_t)min_of(BATCH, 2 * lines + FIRST_REACH);

    uint64_t numbers = batch_count_numbers(batch, lines);
    while (numbers > room) {
        lines--;
        numbers = batch_count_numbers(batch, lines);
    }
    if (lines == 0)
        return 0;

    const char *end = batch_end(batch, lines);
    if (table)
        table_pass_rows(table, lines, slice_between(batch_end(batch, lines - 1), end));
    if (is_part) {
        batch_append(batch, lines, &progress->game,
                     count_kept(progress->format, progress->capacity));
        layout_pass_lines(progress);
    } else {
        layout_deliver(progress, batch_games(batch, source->place.line, lines), lines, numbers);
    }
    source_pass_lines(source, end, lines * quick->shape.lines);
    progress->quick_numbers += numbers;
    return lines;
}

/* Takes a column of piles as one run, and returns how many lines that has. */
__attribute__((flatten, noinline)) static uint64_t read_column(const Shape *shape, Source *source,
                                                               Progress *progress) {
    const Literal *gap = &shape->column.gap;
    const size_t lead = shape->column_lead;
    if (most_on_line(progress) == 0 ||
        memcmp(source->at, gap->bytes + gap->length - lead, lead) != 0)
        return 0;
    Game game = progress->game;
    const uint64_t limit = game.count + layout_room(progress);
    const char *next = pass_run_but_last(&shape->column, source->at + lead, limit, &game);
    const uint64_t lines = game.count - progress->game.count;
    if (lines > 0)
        source_pass_lines(source, next - lead, lines);
    progress->quick_numbers += lines;
    progress->game = game;
    layout_pass_lines(progress);
    return lines;
}

void quick_read(Quick *quick, Source *source, Progress *progress, Table *table) {
    while (quick->has_shape) {
        const uint64_t in_column =
            quick->shape.is_column ? read_column(&quick->shape, source, progress) : 0;
        const size_t in_batch = read_batch(quick, source, progress, table);
        quick->debt -= min_of(quick->debt, in_column + in_batch);
        if (in_batch == 0)
            return;
    }
}
