#include "suite.h"

#include "text/vector.h"

/* SplitMix64 */
static uint64_t draw(Suite *suite) {
    suite->random += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = suite->random;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high) {
    const uint64_t values = high - low + 1; /* This wraps to 0 for all of 64 bits. */
    return values ? low + draw(suite) % values : draw(suite);
}

/* It draws the position of the highest bit, and then a number with that. 0 counts as 1 does. */
uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high) {
    const uint64_t bit = draw_uniform(suite, highest_bit(low | 1), highest_bit(high | 1));
    const uint64_t first = bit == 0 ? 0 : UINT64_C(1) << bit;
    const uint64_t last = UINT64_MAX >> (63 - bit);
    return draw_uniform(suite, max_of(low, first), min_of(high, last));
}

uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high) {
    if (draw(suite) % 2 == 1)
        return draw_uniform(suite, low, high);
    return draw_magnitude(suite, low, high);
}

enum { FRACTION = 16 }; /* A logarithm has so many bits after its point. */

/* Returns the logarithm to base 2, drawn straight between the powers of two: the position of the
 * highest bit, with the bits below that as its fraction. */
static uint64_t rough_log(uint64_t value) {
    const size_t bit = highest_bit(value);
    const uint64_t lower_bits = value << (63 - bit) << 1;
    return (uint64_t)bit << FRACTION | lower_bits >> (64 - FRACTION);
}

/* Undoes rough_log. */
static uint64_t rough_exp(uint64_t logarithm) {
    const uint64_t at_top = UINT64_C(1) << 63 | logarithm << (63 - FRACTION);
    return at_top >> (63 - (logarithm >> FRACTION));
}

uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count) {
    if (index + 1 == count || index >= high - low)
        return high;
    const uint64_t rise = (rough_log(high) - rough_log(low)) * index / (count - 1);
    /* The first magnitudes have too few values, so there each step is at least 1. */
    return max_of(rough_exp(rough_log(low) + rise), low + index);
}
