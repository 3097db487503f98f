#include "scan.h"

#include "vector.h"

enum {
    VECTOR = sizeof(Bytes),
    BLOCK = 4 * VECTOR, /* A mask has a bit for each of so many bytes. */
    MOST_DIGITS = 20
};

static size_t lowest_bit(uint64_t mask) {
    return (unsigned)__builtin_ctzll(mask);
}

static unsigned highest_bit(uint64_t mask) {
    return 63 ^ (unsigned)__builtin_clzll(mask);
}

/* Counts the set bits of a mask in which no two are neighbours, as the ends of numbers never are.
 * The oldest x86-64 has no instruction for this, so __builtin_popcountll would be a call. */
static uint64_t count_lone_bits(uint64_t mask) {
    /* In these, each group of two, four and then eight bits holds its own count. */
    const uint64_t per_pair = (mask | mask >> 1) & UINT64_C(0x5555555555555555);
    const uint64_t per_nibble = (per_pair + (per_pair >> 2)) & UINT64_C(0x3333333333333333);
    const uint64_t per_byte = (per_nibble + (per_nibble >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    /* The multiplication adds each byte to all those above it, so the top one has the total. */
    const uint64_t running_totals = per_byte * UINT64_C(0x0101010101010101);
    return running_totals >> 56;
}

/* The addition takes '0' to -128, so that one comparison tests both ends of the range. */
static Tests test_digits(Bytes bytes) {
    return (Tests)(bytes + (128 - '0')) < -128 + 10;
}

Gap scan_separator(const char *at) {
    if (__builtin_expect(at[0] == ' ', true))
        return (Gap){.first = ' ', .last = ' ', .length = 1};
    if (at[0] == ',' && at[1] == ' ')
        return (Gap){.first = ',', .last = ' ', .length = 2};
    if (at[0] == ',' || at[0] == ';' || at[0] == '\t')
        return (Gap){.first = at[0], .last = at[0], .length = 1};
    return (Gap){0};
}

Gap scan_line_end(const char *at) {
    if (at[0] == '\n')
        return (Gap){.first = '\n', .last = '\n', .length = 1};
    if (at[0] == '\r' && at[1] == '\n')
        return (Gap){.first = '\r', .last = '\n', .length = 2};
    return (Gap){0};
}

static Stops look(const char *block, char separator) {
    uint64_t bits = 0;
    for (size_t i = 0; i < BLOCK; i += VECTOR) {
        const Bytes bytes = vector_load(block + i);
        const Tests ends_cell = (bytes == (uint8_t)separator) | (bytes == '"') | (bytes < ' ');
        bits |= vector_mask(separator == 0 ? test_digits(bytes) : ends_cell) << i;
    }
    if (separator == 0) /* Those are the digits, and the stops are all the other bytes. */
        bits = ~bits;
    return (Stops){.block = block, .bits = bits, .separator = separator};
}

Stops scan_number_stops(const char *start) {
    return look(start, 0);
}

Stops scan_cell_stops(const char *start, char separator) {
    return look(start, separator);
}

void scan_skip_to(Stops *stops, const char *at) {
    const size_t offset = (size_t)(at - stops->block);
    if (offset >= BLOCK)
        *stops = look(at, stops->separator);
    else
        stops->bits &= UINT64_MAX << offset;
}

const char *scan_next_stop(Stops *stops) {
    while (__builtin_expect(stops->bits == 0, false))
        *stops = look(stops->block + BLOCK, stops->separator);
    const char *stop = stops->block + lowest_bit(stops->bits);
    stops->bits &= stops->bits - 1; /* This clears the lowest bit. */
    return stop;
}

Slice scan_digits(const char *at) {
    const char *end = at;
    while (vector_mask(test_digits(vector_load(end))) == 0xFFFF)
        end += VECTOR;
    return slice_between(at, end + lowest_bit(~vector_mask(test_digits(vector_load(end)))));
}

bool scan_is_digits(Slice field) {
    if (__builtin_expect(field.length >= VECTOR, false))
        return scan_digits(field.bytes).length >= field.length;
    return lowest_bit(~vector_mask(test_digits(vector_load(field.bytes)))) >= field.length;
}

/* Returns the number that the `count` digits before `end` spell. They are at most sixteen. */
static uint64_t join_last_digits(const char *end, size_t count) {
    /* Loaded from offset n, this keeps the values of the last n digits, and makes the rest 0. */
    static const char keep[] =
        "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\17\17\17\17\17\17\17\17\17\17\17\17\17\17\17\17";
    return vector_join_digits(vector_load(end - VECTOR) & vector_load(keep + count));
}

/* Converts 17 to 20 digits, unless they are too large. */
static bool convert_long(Slice digits, uint64_t *value) {
    const char *end = digits.bytes + digits.length;
    const uint64_t high = join_last_digits(end - VECTOR, digits.length - VECTOR);
    const uint64_t low = join_last_digits(end, VECTOR);
    uint64_t scaled = 0;
    return !__builtin_mul_overflow(high, UINT64_C(10000000000000000), &scaled) &&
           !__builtin_add_overflow(scaled, low, value);
}

bool scan_convert(Slice digits, uint64_t *value) {
    if (__builtin_expect(digits.bytes[0] == '0' && digits.length > 1, false))
        return false;
    if (__builtin_expect(digits.length >= 1 && digits.length <= VECTOR, true)) {
        *value = join_last_digits(digits.bytes + digits.length, digits.length);
        return true;
    }
    return digits.length > VECTOR && digits.length <= MOST_DIGITS && convert_long(digits, value);
}

Run scan_values(const char *start, Gap gap, uint64_t most, uint64_t *values) {
    Run run = {.start = start, .end = start, .count = 0};
    Stops stops = scan_number_stops(start);
    for (const char *number = start; run.count < most; number = run.end + gap.length) {
        const char *end = scan_next_stop(&stops);
        if (!scan_convert(slice_between(number, end), &values[run.count]))
            break;
        run.end = end;
        run.count++;
        if (end[0] != gap.first || end[gap.length - 1] != gap.last)
            break;
        if (gap.length == 2) /* Its second byte is a stop too. */
            scan_next_stop(&stops);
    }
    return run;
}

/* Of the numbers that start at `starts`, returns a mask with the first that does not fit in 64
 * bits, and perhaps later ones. */
static uint64_t find_overflows(const char *block, uint64_t digits, uint64_t starts) {
    /* Each step lengthens the row of digits that a bit stands for. */
    const uint64_t twos = digits & digits >> 1;
    const uint64_t fours = twos & twos >> 2;
    const uint64_t eights = fours & fours >> 4;
    const uint64_t sixteens = eights & eights >> 8;
    const uint64_t twenties = sixteens & sixteens >> 4;
    uint64_t suspects = starts & twenties;
    uint64_t value = 0;
    while (suspects != 0 && scan_convert(scan_digits(block + lowest_bit(suspects)), &value))
        suspects &= suspects - 1;
    return suspects;
}

/* Each of these has a bit for each byte of a block. */
typedef struct {
    uint64_t ends;   /* the byte after each number of the run */
    uint64_t others; /* the bytes that cannot belong to the run */
} Masks;

/* The block starts at a number, so nothing is carried over from the last. With the lowest bit on
 * the left, and a blank as the gap:
 *
 *     text            12 0 345 07 8x
 *     digits          11.1.111.11.1.
 *     starts          1..1.1...1..1.
 *     ends            ..1.1...1..1.1
 *     gaps            ..1.1...1..1..
 *     others          .........1...1    a leading zero, and the x
 *     Masks.ends      ..1.1...1.....    three numbers
 */
static Masks classify(const char *block, Gap gap) {
    uint64_t digits = 0;
    /* One mask serves for both, as a zero is a digit and a gap is none. */
    uint64_t zeros_or_gaps = 0;
    for (size_t i = 0; i < BLOCK; i += VECTOR) {
        const Bytes bytes = vector_load(block + i);
        const Bytes lasts = vector_load(block + i + gap.length - 1);
        const Tests at_gap = (bytes == (uint8_t)gap.first) & (lasts == (uint8_t)gap.last);
        digits |= vector_mask(test_digits(bytes)) << i;
        zeros_or_gaps |= vector_mask(at_gap | (bytes == '0')) << i;
    }
    const uint64_t starts = digits & ~(digits << 1);
    const uint64_t ends = ~digits & digits << 1;
    const uint64_t gap_starts = ends & zeros_or_gaps;
    const uint64_t gaps = gap_starts | gap_starts << (gap.length - 1);
    const uint64_t leading_zeros = starts & zeros_or_gaps & digits >> 1;
    const uint64_t others =
        ~(digits | gaps) | leading_zeros | find_overflows(block, digits, starts);
    const uint64_t up_to_first_other = others ^ (others - 1); /* With no other, it is all ones. */
    return (Masks){.ends = others != 0 ? ends & up_to_first_other : ends, .others = others};
}

static bool repeats_after(const char *at, size_t step) {
    return vector_mask(vector_load(at) == vector_load(at + step)) == 0xFFFF;
}

/* A long row of 1s would be the slowest case, but its text repeats, which is quick to see. Returns
 * how many times "1" and the gap stand at `start`, or somewhat fewer. */
static uint64_t count_ones(const char *start, Gap gap) {
    const size_t step = 1U + gap.length;
    /* Most runs fail the first test, so that is the one which the processor predicts. */
    if (!repeats_after(start, step) || start[0] != '1' || start[1] != gap.first ||
        start[gap.length] != gap.last)
        return 0;
    size_t length = 0;
    while (repeats_after(start + length, step))
        length += VECTOR;
    return length / step;
}

static Run measure_run(const char *start, Gap gap, uint64_t most) {
    const uint64_t ones = least(count_ones(start, gap), most);
    const char *rest = start + ones * (1U + gap.length);
    Run run = {
        .start = start, .end = ones > 0 ? rest - gap.length : start, .count = ones, .ones = ones};
    /* A block holds at most half as many numbers as bytes. */
    for (const char *at = rest; run.count + BLOCK / 2 <= most; at = run.end + gap.length) {
        const Masks masks = classify(at, gap);
        if (masks.ends != 0) {
            run.end = at + highest_bit(masks.ends);
            run.count += count_lone_bits(masks.ends);
        }
        if (masks.others != 0)
            break;
    }
    return run;
}

__attribute__((flatten)) Run scan_run(const char *start, Gap gap, uint64_t most) {
    if (gap.length == 1) /* If the compiler knows that, it makes a shorter loop. */
        return measure_run(start, (Gap){.first = gap.first, .last = gap.first, .length = 1}, most);
    return measure_run(start, gap, most);
}
