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

/* Stores those of a block's piles that the game keeps, and returns whether all are in bounds. */
static bool convert_piles(const Run *run, uint64_t ends, const Game *game, const char *at) {
    const char *start = at;
    for (uint64_t index = game->count; ends; ends &= ends - 1, index++) {
        const char *end = at + lowest_bit(ends);
        const size_t length = (size_t)(end - start);
        uint64_t pile = 0;
        if (LIKELY(length < VECTOR))
            pile = join_digits(end, length);
        else
            convert_long_number(start, length, &pile);
        if (UNLIKELY(!is_within(&run->bounds, pile)))
            return false;
        if (index < run->kept)
            game->numbers[index] = pile;
        start = end + run->gap.length;
    }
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

/* Takes piles a block at a time, and returns the start of the next. */
static const char *pass_blocks(const Run *run, Game *game, const char *at, uint64_t limit) {
    const bool is_bounded = has_bounds_on_values(&run->bounds);
    for (bool is_last = false; !is_last;) {
        Block block = scan_block(&run->gap, at);
        /* As a branch, this keeps the next block from waiting for all the tests of this one. */
        if (UNLIKELY(block.odd != 0)) {
            block.ends &= bits_before(block.odd);
            is_last = true;
        }
        const uint64_t piles = count_bits(block.ends);
        const bool needs_values = is_bounded || game->count < run->kept;
        if (piles == 0 || piles > limit - game->count ||
            (needs_values && !convert_piles(run, block.ends, game, at)))
            break;
        const char *start = at;
        const size_t step = highest_bit(block.ends) + run->gap.length;
        game->count += piles;
        at += step;
        if (game->stream.larger)
            continue;
        const uint64_t before = game->stream.ones;
        add_to_stream(&block, start, &game->stream);
        /* Tests have long runs of 1s, in which each block is the one before. */
        const uint64_t ones = game->stream.ones - before;
        while (!is_last && !needs_values && !game->stream.larger && piles <= limit - game->count &&
               is_same_block(start, at)) {
            game->count += piles;
            game->stream.ones += ones;
            at += step;
        }
    }
    return at;
}

Pile pass_run(const Run *run, Game *game, const char *at, uint64_t limit) {
    const bool has_blocks = !is_padded(&run->gap) && !run->has_decimals;
    for (;;) {
        if (has_blocks && is_digit(*at))
            at = pass_blocks(run, game, at, limit);
        Pile pile = {at, NULL, 0};
        if (!take_value(&at, run->has_decimals, &pile.value) ||
            !is_within(&run->bounds, pile.value) || game->count == limit)
            return pile;
        pile.end = at;
        if (!pass_literal(&run->gap, &at) || !is_digit(*at))
            return pile;
        game_add(game, run->kept, pile.value);
    }
}

/* With its calls inlined, the loop keeps its state in registers. */
__attribute__((flatten, noinline)) void run_along_line(Source *source, Progress *progress,
                                                       Slice gap, bool has_decimals) {
    const Format *format = progress->format;
    if (!may_hurry(format, source) || format->pairs)
        return;
    Run run = run_for(format, progress->capacity);
    run.has_decimals = has_decimals;
    if (!literal_set(&run.gap, gap) || !literal_is_at(&run.gap, source->at))
        return;
    Game game = progress->game;
    const uint64_t room = least(layout_room(progress),
                                most_on_line(progress) - (game.count - progress->draft.earlier));
    const Pile last = pass_run(&run, &game, source->at + gap.length, game.count + room);
    progress->quick_numbers += game.count - progress->game.count;
    progress->game = game;
    source->at = last.start - gap.length;
}
