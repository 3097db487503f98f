/* The usual lines, many bytes at a time. They hold plain numbers: digits with no leading zero,
 * which every rule takes as they stand. This stops before all else, and before the window's NUL. */
#include "scan.h"
#include "table.h"

/* With its calls inlined, such a function keeps its state in registers. */
#define ONE_LOOP __attribute__((flatten, noinline))

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool convert(const Bounds *bounds, const char *at, const char *end, uint64_t *value) {
    return scan_number(at, end, value) && *value >= bounds->min && *value <= bounds->max;
}

/* Before the first larger pile, this counts 1s. Each takes two bytes, with its gap. */
static const char *pass_ones(Game *game, const char *at, char gap, uint64_t limit) {
    const uint64_t even_bits = UINT64_MAX / 3;
    for (uint64_t others = 0; !others && game->count + BLOCK / 2 <= limit;) {
        others = even_bits & ~(scan_for(at, '1') & scan_for(at, gap) >> 1);
        const size_t ones =
            __builtin_expect(others != 0, false) ? lowest_bit(others) / 2 : BLOCK / 2;
        game->count += ones;
        game->stream.ones += ones;
        at += 2 * ones;
    }
    return at;
}

/* After it, the piles are only checked and counted. With the lowest bit first:
 *
 *     text      12,0,1,345,07,8x
 *     digits    11.1.1.111.11.1.
 *     gaps      ..1.1.1...1..1..
 *     others    ...........1...1
 */
static const char *pass_piles(Game *game, const char *at, char gap, uint64_t limit) {
    for (uint64_t others = 0; !others && game->count + BLOCK / 2 <= limit;) {
        const uint64_t digits = scan_digits(at, BLOCK);
        const uint64_t leading_zeros = scan_for(at, '0') & ~(digits << 1) & digits >> 1;
        uint64_t gaps = scan_for(at, gap) & digits << 1;
        uint64_t long_numbers = digits; /* Twenty digits may not fit in 64 bits. */
        for (unsigned row = 1; row < 16; row *= 2)
            long_numbers &= long_numbers >> row;
        others = ~(digits | gaps) | leading_zeros | (long_numbers & long_numbers >> 4);
        if (__builtin_expect(others != 0, false))
            gaps &= (others - 1) & ~others; /* those before the first other */
        if (!gaps)
            break;
        game->count += (unsigned)__builtin_popcountll(gaps);
        at += BLOCK - __builtin_clzll(gaps);
    }
    return at;
}

/* In a run, a gap or the line's end follows each pile. This fills the game up to `limit`, and stops
 * after a gap or at the line's end. */
ONE_LOOP static const char *pass_run(Reader *reader, const char *at, uint64_t limit) {
    const Bounds *bounds = &reader->format.bounds;
    const bool is_bounded = bounds->min > 0 || bounds->max < UINT64_MAX;
    Game game = reader->game;
    Stops stops = find_stops(at, 0);
    for (uint64_t pile = 0; game.count < limit;) {
        const char *end = next_stop(&stops);
        if (!(*end == reader->gap || is_line_end(*end)) || !convert(bounds, at, end, &pile))
            break;
        game_add(&game, reader->capacity, pile);
        at = end;
        if (*end != reader->gap)
            break;
        at++;
        if (game.count >= reader->format.kept && !is_bounded)
            at = game.stream.larger ? pass_piles(&game, at, *end, limit)
                                    : pass_ones(&game, at, *end, limit);
        if (at != end + 1)
            skip_stops(&stops, at);
    }
    reader->game.count = game.count;
    reader->game.stream = game.stream;
    return at;
}

/* The text must end in a NUL, and no claim may pass for a pile. */
static bool may_hurry(const Reader *reader) {
    const Slice *names = reader->format.names;
    return reader->source.window &&
           !(reader->format.claims && (starts_in(names[0], DIGITS) || starts_in(names[1], DIGITS)));
}

void continue_run(Reader *reader) {
    if (*reader->source.at != reader->gap || !may_hurry(reader))
        return;
    const char *end = pass_run(reader, reader->source.at + 1, layout_limit(reader));
    reader->source.at = end - !is_digit(end[-1]);
}

/* The rules must see the 3 of "1, 2, 3,400". */
void continue_list(Reader *reader) {
    const uint64_t limit = may_hurry(reader) ? layout_limit(reader) : 0;
    uint64_t pile = 0;
    while (reader->game.count < limit && memcmp(reader->source.at, ", ", 2) == 0) {
        const char *at = reader->source.at + 2;
        const char *end = at + lowest_bit(~scan_digits(at, 2 * VECTOR));
        if (memcmp(end, ", ", 2) != 0 || !convert(&reader->format.bounds, at, end, &pile))
            return;
        game_add(&reader->game, reader->capacity, pile);
        reader->source.at = end;
    }
}

/* Returns the end of a player's name, or NULL. A branch on which it is would be mispredicted. */
static const char *pass_claim(const Slice *names, const char *at, stonegame_player *claim) {
    *claim = *at == *names[1].bytes;
    const Slice name = names[*claim];
    for (size_t i = 0; at[i] == name.bytes[i]; i++)
        if (i + 1 == name.length)
            return at + name.length;
    return NULL;
}

static void pass_line(Reader *reader, const char *end) {
    layout_begin(reader, reader->source.place.line);
    source_pass(&reader->source, end);
}

/* The take_ functions read a whole line and return true, or leave all as it was. */
static bool take_piles(Reader *reader) {
    const Game before = reader->game;
    const uint64_t limit = layout_limit(reader);
    const char *at = reader->source.at;
    const char *end = limit > 0 && at[1] != '.' ? pass_run(reader, at, UINT64_MAX) : at;
    const bool has_piles = end > at && reader->game.count <= limit;
    if (reader->format.claims)
        end = pass_claim(reader->format.names, end, &reader->game.claim);
    if (!has_piles || !end || !is_line_end(*end)) {
        reader->game = before;
        return false;
    }
    pass_line(reader, end);
    if (reader->format.layout == LAYOUT_LINES)
        layout_deliver(reader);
    else
        layout_end_line(reader);
    return true;
}

/* A number alone on its line may have any spelling: a count, or one of NumPy's floats. */
static bool take_lone_number(Reader *reader) {
    const char *at = reader->source.at;
    const char *end = at + lowest_bit(scan_for(at, '\n') | scan_for(at, '\r') | UINT64_C(1) << 63);
    uint64_t value = 0;
    if (!is_digit(*at) || !is_digit(end[-1]) || reader->format.claims || !is_line_end(*end) ||
        number_read(slice_between(at, end), &value))
        return false;
    layout_begin(reader, reader->source.place.line);
    layout_number(reader, slice_between(at, end), value);
    source_pass(&reader->source, end);
    layout_end_line(reader);
    return true;
}

ONE_LOOP static void read_piles(Reader *reader) {
    while (take_piles(reader) || take_lone_number(reader))
        continue;
}

/* Returns the end of a line such as "7 6" or "7,6,Y", or NULL. */
static const char *pass_pair(const Reader *reader, Stops *stops, const char *at, Game *game) {
    const Format *format = &reader->format;
    skip_stops(stops, at);
    const char *middle = next_stop(stops);
    if (*middle != reader->gap)
        return NULL;
    const char *end = next_stop(stops);
    if (!convert(&format->bounds, at, middle, &game->numbers[0]) ||
        !convert(&format->bounds, middle + 1, end, &game->numbers[1]))
        return NULL;
    if (format->claims)
        end = *end == *middle ? pass_claim(format->names, end + 1, &game->claim) : NULL;
    return end && is_line_end(*end) ? end : NULL;
}

ONE_LOOP static void read_pairs(Reader *reader) {
    Source *source = &reader->source;
    const uint64_t due = reader->format.layout == LAYOUT_CONTEST ? reader->stated_games.value
                                                                 : reader->format.bounds.count;
    Stops stops = find_stops(source->at, 0);
    Game game = {source->place.line, 2, .numbers = (uint64_t[2]){0}};
    for (const char *at = source->at, *end;
         reader->games < due && (end = pass_pair(reader, &stops, at, &game)); game.line++) {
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
        return pass_claim(reader->format.names, at, &reader->game.claim) == end;
    const Slice cell = slice_between(at, end);
    const size_t reach = __builtin_expect(cell.length < VECTOR, true) ? VECTOR : 2 * VECTOR;
    const bool is_digits = lowest_bit(~scan_digits(at, reach)) >= cell.length;
    if (column->role == ROLE_GAME)
        return is_digits && convert(&reader->format.bounds, at, end, &column->value);
    if (column->role == ROLE_LABEL && reader->format.layout == LAYOUT_UNSTATED &&
        !take_label(reader->table, column, is_digits ? cell : trim(cell)))
        return false;
    return (is_digits && column->role <= ROLE_FREE) ||
           is_harmless(&reader->format, column->role, cell);
}

/* The row has a cell for each column, and no quote. */
static bool take_row(Reader *reader, Table *table, uint64_t limit) {
    const char *start = reader->source.at;
    if (!table->quick_mark || reader->game.count + table->named > limit ||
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
    pass_line(reader, end);
    return true;
}

/* A lone column that is one game has the limits of one line. */
ONE_LOOP static void read_rows(Reader *reader, Table *table) {
    while (reader->format.layout == LAYOUT_LINES && take_row(reader, table, layout_limit(reader)))
        layout_deliver(reader);
    if (reader->format.layout > LAYOUT_ONE || table->named > 1)
        return;
    reader->draft.earlier = 0;
    for (const uint64_t limit = layout_limit(reader); take_row(reader, table, limit);)
        continue;
    reader->draft.earlier = reader->game.count;
}

void read_quickly(Reader *reader) {
    if (!may_hurry(reader))
        return;
    if (reader->has_rows)
        read_rows(reader, reader->table);
    else if (!reader->format.pairs)
        read_piles(reader);
    else if (!reader->game.line && reader->format.layout != LAYOUT_ONE)
        read_pairs(reader);
}
