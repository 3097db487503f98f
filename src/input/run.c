#include "run.h"

#include "number.h"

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

INLINED Block scan_block(Slice gap, const char *at) {
    const uint64_t digits = ~scan_non_digits(at, BLOCK);
    const uint64_t starts = digits & ~(digits << 1);
    /* An end in the last bytes is left to the next block, which can see what follows it. */
    const uint64_t ends = ~digits & digits << 1 & UINT64_MAX >> gap.length;
    /* One scan finds both, as only a zero can be a start and only a gap an end. */
    const uint64_t zeros_and_gaps = scan_for_either(at, '0', gap.bytes[0]);
    uint64_t gaps = zeros_and_gaps & starts >> gap.length;
    for (size_t i = 1; UNLIKELY(i < gap.length); i++)
        gaps &= scan_for(at + i, BLOCK, gap.bytes[i]);
    /* Each step doubles how many digits in a row a bit stands for. Twenty may be too many. */
    uint64_t rows = digits;
    for (unsigned length = 1; length < 16; length *= 2)
        rows &= rows >> length;
    const uint64_t zeros = zeros_and_gaps & starts;
    return (Block){starts, zeros, ends,
                   (ends & ~gaps) | (zeros & digits >> 1) | (rows & rows >> 4)};
}

/* Stores the values of the piles that have these ends, and returns whether all are in bounds. */
INLINED bool convert_piles(const Progress *progress, const char *at, uint64_t ends, size_t gap,
                           uint64_t *values) {
    size_t count = 0;
    for (size_t start = 0; ends; ends &= ends - 1) {
        const size_t end = lowest_bit(ends);
        read_plain_number((Slice){at + start, end - start}, &values[count++]);
        start = end + gap;
    }
    for (size_t i = 0; i < count && progress->has_bounds; i++)
        if (!is_within(&progress->format.bounds, values[i]))
            return false;
    return true;
}

/* The stream needs no values, but only how many 1s come before a larger pile. */
INLINED void add_to_stream(const Block *block, const char *at, stonegame_piles_stream *stream) {
    /* A pile of one digit ends a byte after its start. */
    const uint64_t ones = (scan_for(at, BLOCK, '1') & block->starts) << 1;
    const uint64_t larger = block->ends & ~(ones | block->zeros << 1);
    /* An earlier larger pile is as one before the block. That needs no branch. */
    stream->ones += count_bits(block->ends & ones & bits_before(larger | stream->larger));
    stream->larger |= larger != 0;
}

/* Takes the piles that the gap and a digit follow; and with `takes_last`, the one after those.
 * The first `kept` piles of the game are stored. Returns the end of the last, or `at` for none. */
INLINED const char *take_blocks(Progress *progress, Slice gap, const char *at, bool takes_last,
                                size_t kept) {
    const Format *format = &progress->format;
    Game *game = &progress->game;
    const bool has_bounds = progress->has_bounds;
    uint64_t count = game->count;
    /* The pile that fills a game may also end it, and so counts as a last one. */
    const uint64_t room = min_of(takes_last ? progress->room : max_of(progress->room - 1, count),
                                 format->keep == KEEP_ALL ? kept : UINT64_MAX);
    stonegame_piles_stream stream = game->stream;
    const char *end = at;
    for (bool goes_on = !format->has_no_runs; goes_on; at = end + gap.length) {
        Block block = scan_block(gap, at);
        /* As a branch, this keeps the next block from waiting for all the tests of this one. */
        if (block.odd != 0) {
            const bool may_end = takes_last && is_in(at[lowest_bit(block.odd)], NUMBER_ENDS);
            block.ends &= may_end ? bits_through(block.odd) : bits_before(block.odd);
            goes_on = false;
        }
        uint64_t piles = count_bits(block.ends);
        for (; UNLIKELY(piles > room - count); piles--)
            block.ends ^= UINT64_C(1) << highest_bit(block.ends);
        if (UNLIKELY(piles == 0))
            break;
        uint64_t spare[BLOCK / 2];
        if ((count < kept || has_bounds) &&
            !convert_piles(progress, at, block.ends, gap.length,
                           count < kept ? game->numbers + count : spare))
            break;
        const uint64_t ones = stream.ones;
        if (count == game->count || !stream.larger)
            add_to_stream(&block, at, &stream);
        count += piles;
        end = at + highest_bit(block.ends);
        /* Test data has long runs of 1s, in which each block is as the one before. */
        const uint64_t more = stream.ones - ones;
        for (const ptrdiff_t step = end + gap.length - at;
             goes_on && !stream.larger && count >= kept && piles <= room - count &&
             is_same_block(at, end + gap.length);
             end += step) {
            count += piles;
            stream.ones += more;
        }
    }
    progress->piles_in_runs += count - game->count;
    game->count = count;
    game->stream = stream;
    return end;
}

/* The compiler makes a copy for the usual gap of one byte. */
INLINED const char *take_run(Progress *progress, Slice gap, const char *at, bool takes_last,
                             size_t kept) {
    if (gap.length == 1)
        return take_blocks(progress, (Slice){gap.bytes, 1}, at, takes_last, kept);
    return take_blocks(progress, gap, at, takes_last, kept);
}

static size_t count_kept(const Progress *progress) {
    return progress->format.keep == KEEP_NONE ? 0 : progress->capacity;
}

OUT_OF_LINE const char *run_along_line(Progress *progress, Slice gap, const char *at) {
    Game *game = &progress->game;
    const uint64_t first = game->count;
    /* The text of a whole line lasts until the line ends, and most games end with it. */
    const bool may_put_off = progress->format.keep == KEEP_HEAD && !game->unconverted.count &&
                             at < progress->source->lines_end;
    const char *end = take_run(progress, gap, at, true, may_put_off ? 0 : count_kept(progress));
    if (may_put_off)
        game->unconverted = (Unconverted){at, first, game->count - first};
    return end;
}

OUT_OF_LINE const char *run_up_to_last(Progress *progress, Slice gap, const char *at) {
    const char *end = take_run(progress, gap, at, false, count_kept(progress));
    return end > at ? end + gap.length : at;
}

void run_down_column(Progress *progress, Slice after) {
    Source *source = progress->source;
    const char *at = pass_spaces(source->at);
    const Slice gap = slice_between(after.bytes, at);
    if (gap.length > LONGEST_RUN_GAP || !is_digit(*at))
        return;
    const uint64_t before = progress->game.count;
    const char *last = run_up_to_last(progress, gap, at);
    const uint64_t lines = progress->game.count - before;
    source_skip_lines(source, last - (at - source->at), lines);
    progress->lines += lines;
}
