#include "run.h"

#include "input/game/layout.h"
#include "input/game/room.h"

static bool is_plain_name(Slice name) {
    const Classes odd = SEPARATORS | OPENERS | CLOSERS | QUOTE | HASH | SLASH | BACKSLASH | EQUALS;
    return !starts_in(name, DIGITS | FULL_STOP | PLUS | MINUS) && !has_any(name, odd);
}

bool may_hurry(const Format *format, const Source *source) {
    return source->is_fetched && !format->rules_only &&
           (!format->claims ||
            (is_plain_name(format->names[0]) && is_plain_name(format->names[1])));
}

Run run_for(const Format *format, size_t capacity) {
    return (Run){.bounds = format->bounds, .kept = count_kept(format, capacity)};
}

/* The masks of a block that starts with a pile:
 *
 *     text      12,0,1,345,07,8x
 *     starts    1..1.1.1...1..1.
 *     zeros     ...1.......1....
 *     ends      ..1.1.1...1..1.1
 *     odd       ...........1...1     a leading zero, or an end with no gap and digit after it
 */
typedef struct {
    uint64_t starts, zeros, ends, odd;
} Block;

static Block scan_block(const Literal *gap, const char *at) {
    const uint64_t digits = scan_digits(at, BLOCK);
    const uint64_t starts = digits & ~(digits << 1);
    /* An end in the last bytes is left to the next block, which can see what follows it. */
    const uint64_t ends = ~digits & digits << 1 & UINT64_MAX >> gap->length;
    /* One scan finds both, as only a zero can be a start and only a gap an end. */
    const uint64_t zeros_and_gaps = scan_for_either(at, '0', gap->bytes[0]);
    uint64_t gaps = zeros_and_gaps & starts >> gap->length;
    for (size_t i = 1; UNLIKELY(i < gap->length); i++)
        gaps &= scan_for(at + i, BLOCK, gap->bytes[i]);
    /* Each step doubles how many digits in a row a bit stands for. Twenty may be too many. */
    uint64_t rows = digits;
    for (unsigned length = 1; length < 16; length *= 2)
        rows &= rows >> length;
    const uint64_t zeros = zeros_and_gaps & starts;
    return (Block){starts, zeros, ends,
                   (ends & ~gaps) | (zeros & digits >> 1) | (rows & rows >> 4)};
}

static bool needs_values(const Run *run, const Game *game) {
    return game->count < run->kept || has_bounds_on_values(&run->bounds);
}

/* Stores the values of the piles that have these ends. */
static void convert_piles(const char *at, uint64_t ends, size_t gap, uint64_t *values) {
    for (size_t start = 0; ends; ends &= ends - 1) {
        const size_t end = lowest_bit(ends);
        if (LIKELY(end - start < VECTOR))
            *values = join_digits(at + end, end - start);
        else
            convert_long_number(at + start, end - start, values);
        values++;
        start = end + gap;
    }
}

/* Stores those of a block's piles that the game keeps, and returns whether all are in bounds. */
static bool keep_piles(const Run *run, const char *at, uint64_t ends, size_t piles,
                       const Game *game) {
    const size_t room = run->kept - (size_t)min_of(run->kept, game->count);
    uint64_t spare[BLOCK / 2];
    uint64_t *values = room >= piles ? game->numbers + game->count : spare;
    convert_piles(at, ends, run->gap.length, values);
    if (room > 0 && room < piles)
        memcpy(game->numbers + game->count, spare, room * sizeof *spare);
    for (size_t i = 0; i < piles && has_bounds_on_values(&run->bounds); i++)
        if (!is_within(&run->bounds, values[i]))
            return false;
    return true;
}

/* The stream needs no values, but only how many 1s come before a larger pile. */
static void add_to_stream(const Block *block, const char *at, stonegame_piles_stream *stream) {
    /* A pile of one digit ends a byte after its start. */
    const uint64_t ones = (scan_for(at, BLOCK, '1') & block->starts) << 1;
    const uint64_t larger = block->ends & ~(ones | block->zeros << 1);
    stream->ones += count_bits(block->ends & ones & bits_before(larger));
    stream->larger = larger != 0;
}

/* Adds the piles that have a block's ends. Returns false, with none added, if one breaks a limit.
 */
static bool add_block(const Run *run, const Block *block, const char *at, uint64_t limit,
                      Game *game) {
    const uint64_t piles = count_bits(block->ends);
    if (piles == 0 || piles > limit - game->count)
        return false;
    if (needs_values(run, game) && !keep_piles(run, at, block->ends, (size_t)piles, game))
        return false;
    game->count += piles;
    if (!game->stream.larger)
        add_to_stream(block, at, &game->stream);
    return true;
}

/* Test data has long runs of 1s, in which each block is as the one before. `before` is the game
 * before the block at `start`. This adds its repeats from `at` on, and returns their end. */
static const char *pass_repeats(const char *start, const char *at, const Game *before,
                                uint64_t limit, Game *game) {
    const ptrdiff_t step = at - start;
    const uint64_t piles = game->count - before->count;
    const uint64_t ones = game->stream.ones - before->stream.ones;
    for (; piles <= limit - game->count && is_same_block(start, at); at += step) {
        game->count += piles;
        game->stream.ones += ones;
    }
    return at;
}

/* Takes piles a block at a time, and moves the cursor to the next. With `takes_last`, it may take
 * the run's last pile too; it then moves the cursor to that one's end, and returns true. */
static bool pass_blocks(const Run *run, const char **cursor, uint64_t limit, bool takes_last,
                        Game *game) {
    for (;;) {
        const char *at = *cursor;
        const Game before = *game;
        Block block = scan_block(&run->gap, at);
        /* As a branch, this keeps the next block from waiting for all the tests of this one. */
        if (UNLIKELY(block.odd != 0))
            block.ends &= takes_last ? bits_through(block.odd) : bits_before(block.odd);
        if (!add_block(run, &block, at, limit, game))
            return false;
        const bool has_last = (block.ends & block.odd) != 0;
        *cursor += highest_bit(block.ends) + (has_last ? 0 : run->gap.length);
        if (block.odd != 0)
            return has_last;
        if (!game->stream.larger && !needs_values(run, &before))
            *cursor = pass_repeats(at, *cursor, &before, limit, game);
    }
}

/* Blocks take the usual piles. Any other is taken alone: one of twenty digits, with decimals or
 * after padding. This returns whether the last pile was reached. */
static bool pass_piles(const Run *run, const char **cursor, uint64_t limit, bool takes_last,
                       Game *game) {
    const bool has_blocks = !is_padded(&run->gap) && !run->has_decimals;
    for (;;) {
        if (has_blocks && is_digit(**cursor) && pass_blocks(run, cursor, limit, takes_last, game))
            return true;
        const char *end = *cursor;
        uint64_t pile = 0;
        if (!take_value(&end, run->has_decimals, &pile) || !is_within(&run->bounds, pile) ||
            game->count == limit)
            return false;
        const char *next = end;
        const bool is_last = !pass_literal(&run->gap, &next) || !is_digit(*next);
        if (is_last && !takes_last)
            return true;
        game_add(game, run->kept, pile);
        *cursor = is_last ? end : next;
        if (is_last)
            return true;
    }
}

const char *pass_whole_run(const Run *run, const char *at, uint64_t limit, Game *game) {
    return pass_piles(run, &at, limit, true, game) ? at : NULL;
}

const char *pass_run_but_last(const Run *run, const char *at, uint64_t limit, Game *game) {
    pass_piles(run, &at, limit, false, game);
    return at;
}

/* With its calls inlined, the loop keeps its state in registers. */
__attribute__((flatten, noinline)) void run_along_line(Source *source, Progress *progress,
                                                       Slice gap, bool has_decimals) {
    const Format *format = progress->format;
    if (format->pairs || !may_hurry(format, source))
        return;
    Run run = run_for(format, progress->capacity);
    run.has_decimals = has_decimals;
    if (!literal_set(&run.gap, gap) || !literal_is_at(&run.gap, source->at))
        return;
    Game game = progress->game;
    const uint64_t room_on_line = most_on_line(progress) - (game.count - progress->draft.earlier);
    const uint64_t limit = game.count + min_of(layout_room(progress), room_on_line);
    source->at = pass_run_but_last(&run, source->at + gap.length, limit, &game) - gap.length;
    progress->quick_numbers += game.count - progress->game.count;
    progress->game = game;
}
