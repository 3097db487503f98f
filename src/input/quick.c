/* The usual lines, many bytes at a time. They hold plain numbers: digits with no leading zero,
 * which every rule takes as they stand. This stops before all else, and before the window's NUL. */
#include "scan.h"
#include "table.h"

/* With its calls inlined, such a function is one loop that keeps its state in registers. */
#define ONE_LOOP __attribute__((flatten, noinline))

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool is_gap(const char *at, Gap gap) {
    return at[0] == gap.first && at[gap.length - 1] == gap.last;
}

/* Returns whether these digits are a plain number within the bounds. */
static bool convert(const Reader *reader, const char *at, const char *end, uint64_t *value) {
    return scan_number(at, end, value) && *value >= reader->format.bounds.min &&
           *value <= reader->format.bounds.max;
}

/* Before the first larger pile, a long row of 1s is quick to see, as its text repeats. */
static const char *pass_repeats(Game *game, const char *at, Gap gap, uint64_t pile,
                                uint64_t limit) {
    enum { STRIDE = 48 };
    const uint64_t count = STRIDE / (1U + gap.length);
    for (; game->count + count <= limit && memcmp(at, at - gap.length - 1, STRIDE) == 0;
         at += STRIDE) {
        game->count += count;
        game->stream.ones += count * pile;
    }
    return at;
}

/* Only twenty digits in a row may not fit in 64 bits. */
static uint64_t find_twenty(uint64_t digits) {
    for (unsigned row = 1; row < 16; row *= 2)
        digits &= digits >> row;
    return digits & digits >> 4;
}

/* After it, the piles are only checked and counted, a block at a time. With the lowest bit first:
 *
 *     text      12 0 1 345 07 8x
 *     digits    11.1.1.111.11.1.
 *     gaps      ..1.1.1...1..1..
 *     others    ...........1...1    a leading zero, and the x
 */
static const char *pass_piles(Game *game, const char *at, Gap gap, uint64_t limit) {
    for (uint64_t others = 0; others == 0 && game->count + BLOCK / 2 <= limit;) {
        const uint64_t digits = scan_digits(at, BLOCK);
        const uint64_t leading_zeros = scan_for(at, '0') & ~(digits << 1) & digits >> 1;
        uint64_t gaps = scan_for(at, gap.first) & digits << 1;
        if (gap.length == 2)
            gaps &= scan_for(at + 1, gap.last);
        others = ~(digits | gaps | gaps << (gap.length - 1)) | leading_zeros | find_twenty(digits);
        if (__builtin_expect(others != 0, false))
            gaps &= (others - 1) & ~others; /* This keeps those before the first other. */
        if (gaps == 0)
            break;
        game->count += count_lone_bits(gaps);
        at += (63 ^ (unsigned)__builtin_clzll(gaps)) + gap.length;
    }
    return at;
}

/* A run is piles that are each followed by the same gap, or by the line's end. This adds them to
 * the game, up to `limit`, and returns where it stopped: after a gap, or at the line's end. */
static const char *pass_run_by(Reader *reader, const char *at, Gap gap, uint64_t limit) {
    Game game = reader->game;
    Stops stops = find_stops(at, 0);
    for (uint64_t pile = 0; game.count < limit;) {
        const char *end = next_stop(&stops);
        const bool goes_on = is_gap(end, gap);
        if (!(goes_on || is_line_end(*end)) || !convert(reader, at, end, &pile))
            break;
        game_add(&game, reader->capacity, pile);
        at = end;
        if (!goes_on)
            break;
        at += gap.length;
        if (game.count >= reader->converted)
            at = game.stream.larger ? pass_piles(&game, at, gap, limit)
                                    : pass_repeats(&game, at, gap, pile, limit);
        if (at != end + 1)
            skip_stops(&stops, at);
    }
    reader->game.count = game.count;
    reader->game.stream.ones = game.stream.ones;
    reader->game.stream.larger = game.stream.larger;
    return at;
}

/* For a gap that it knows to be one byte, the compiler makes a shorter loop. */
ONE_LOOP static const char *pass_run(Reader *reader, const char *at, Gap gap, uint64_t limit) {
    if (gap.length == 1)
        return pass_run_by(reader, at, (Gap){gap.first, gap.first, 1}, limit);
    return pass_run_by(reader, at, (Gap){',', ' ', 2}, limit);
}

bool continue_run(Reader *reader, Gap gap) {
    const char *start = reader->source.at;
    if (!reader->has_runs || reader->source.window == NULL || !is_gap(start, gap))
        return false;
    const char *end = pass_run(reader, start + gap.length, gap, layout_limit(reader));
    reader->source.at = is_digit(end[-1]) ? end : end - gap.length;
    return reader->source.at > start;
}

/* Returns the end of a player's name, or else `at`. One byte tells the two apart, as a branch would
 * be mispredicted half the time. */
static const char *pass_claim(const Reader *reader, const char *at, stonegame_player *claim) {
    const Slice *names = reader->format.names;
    *claim = at[reader->telling] == names[1].bytes[reader->telling];
    const Slice name = names[*claim];
    for (size_t i = 0; at[i] == name.bytes[i]; i++)
        if (i + 1 == name.length)
            return at + i + 1;
    return NULL;
}

static void end_line(Reader *reader, const char *end) {
    layout_begin(reader, reader->source.place.line);
    source_pass(&reader->source, end);
    if (reader->format.layout == LAYOUT_LINES)
        layout_deliver(reader);
    else
        layout_end_line(reader);
}

/* Each take_ function reads a whole line and returns true, or leaves all as it was. */

static bool take_piles(Reader *reader) {
    const Game before = reader->game;
    const uint64_t limit = layout_limit(reader);
    const char *at = reader->source.at;
    const char *end = limit > 0 ? pass_run(reader, at, reader->gap, UINT64_MAX) : at;
    const bool has_piles = end > at && reader->game.count <= limit;
    if (reader->format.claims)
        end = pass_claim(reader, end, &reader->game.claim);
    if (!has_piles || end == NULL || !is_line_end(*end)) {
        reader->game = before;
        return false;
    }
    end_line(reader, end);
    return true;
}

/* A number alone on its line may have any spelling: a count, or one of NumPy's floats. */
static bool take_lone_number(Reader *reader) {
    const char *at = reader->source.at;
    Slice field = {at, lowest_bit(~scan_digits(at, VECTOR))};
    uint64_t value = 0;
    if (!is_digit(*at) || reader->format.claims)
        return false;
    if (!is_line_end(*slice_end(field)) || !scan_number(at, slice_end(field), &value)) {
        field.length = lowest_bit(scan_for(at, '\n') | scan_for(at, '\r') | UINT64_C(1) << 63);
        if (!is_line_end(*slice_end(field)) || number_read(field, &value) != NULL)
            return false;
    }
    layout_begin(reader, reader->source.place.line);
    layout_number(reader, field, value);
    source_pass(&reader->source, slice_end(field));
    layout_end_line(reader);
    return true;
}

ONE_LOOP static void read_piles(Reader *reader) {
    while (take_piles(reader) || take_lone_number(reader))
        continue;
}

/* Returns the end of a line such as "7 6" or "7,6,Y", or else NULL. */
static const char *pass_pair(const Reader *reader, Stops *stops, const char *at, Game *game) {
    const Gap gap = reader->gap;
    skip_stops(stops, at);
    const char *middle = next_stop(stops);
    if (!is_gap(middle, gap))
        return NULL;
    if (gap.length == 2)
        next_stop(stops);
    const char *end = next_stop(stops);
    if (!convert(reader, at, middle, &game->numbers[0]) ||
        !convert(reader, middle + gap.length, end, &game->numbers[1]))
        return NULL;
    if (reader->format.claims)
        end = is_gap(end, gap) ? pass_claim(reader, end + gap.length, &game->claim) : NULL;
    return end != NULL && is_line_end(*end) ? end : NULL;
}

/* These lines are so short that one look serves several. */
ONE_LOOP static void read_pairs(Reader *reader) {
    Source *source = &reader->source;
    const uint64_t due = reader->format.layout == LAYOUT_CONTEST ? reader->stated_games.value
                                                                 : reader->format.bounds.count;
    Stops stops = find_stops(source->at, 0);
    uint64_t budgets[2];
    Game game = {source->place.line, 2, .numbers = budgets};
    for (const char *at = source->at, *end;
         reader->games < due && (end = pass_pair(reader, &stops, at, &game)) != NULL; game.line++) {
        source_pass(source, end);
        at = source->at;
        reader->receive(reader->context, &game);
        reader->games++;
    }
}

static bool take_cell(Reader *reader, Column *column, const char *at, const char *end) {
    if (column->role == ROLE_NOTE)
        return true;
    if (column->role == ROLE_CLAIM)
        return pass_claim(reader, at, &reader->game.claim) == end;
    const Slice cell = slice_between(at, end);
    const bool is_digits =
        lowest_bit(~scan_digits(
            at, __builtin_expect(cell.length < VECTOR, true) ? VECTOR : 2 * VECTOR)) >= cell.length;
    if (column->role == ROLE_GAME)
        return is_digits && convert(reader, at, end, &column->value);
    if (column->role == ROLE_LABEL && reader->format.layout == LAYOUT_UNSTATED &&
        !take_label(reader->table, column, is_digits ? cell : trim(cell)))
        return false;
    return (is_digits && column->role <= ROLE_FREE) || is_harmless(reader, column->role, cell);
}

/* The row has a cell for each column, and no quote. */
static bool take_row(Reader *reader, Table *table) {
    const char *start = reader->source.at;
    if (reader->game.count + table->named > layout_limit(reader) ||
        !(is_digit(*start) || is_in(*start, LETTERS)))
        return false;
    Stops stops = find_stops(start, table->quick_mark);
    const char *end = start - 1;
    for (Column *column = table->columns, *last = column + table->names.count - 1;; column++) {
        const char *at = end + 1;
        end = next_stop(&stops);
        if (!take_cell(reader, column, at, end))
            return false;
        if (column == last)
            break;
        if (*end != stops.mark)
            return false;
    }
    if (!is_line_end(*end) || end - start > LONGEST_LINE)
        return false;
    for (size_t i = 0; i < table->named; i++)
        game_add(&reader->game, reader->capacity, table->columns[table->chosen[i]].value);
    table->rows++;
    end_line(reader, end);
    return true;
}

ONE_LOOP static void read_rows(Reader *reader) {
    while (reader->table->quick_mark != 0 && take_row(reader, reader->table))
        continue;
}

void read_quickly(Reader *reader) {
    if (!reader->has_runs || reader->source.window == NULL)
        return;
    if (reader->table != NULL && !reader->table->is_plain)
        read_rows(reader);
    else if (!reader->format.pairs)
        read_piles(reader);
    else if (reader->game.line == 0 && reader->format.layout != LAYOUT_ONE)
        read_pairs(reader);
}
