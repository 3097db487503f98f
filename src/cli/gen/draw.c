/* The numbers of a suite: random ones, and ones that climb. */
#include "suite.h"

/* SplitMix64, which takes any seed. */
static uint64_t draw(Suite *suite) {
    uint64_t bits = suite->random += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high) {
    return high - low == UINT64_MAX ? draw(suite) : low + draw(suite) % (high - low + 1);
}

uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high) {
    const uint64_t bit = draw_uniform(suite, top_bit(low | 1), top_bit(high | 1));
    return draw_uniform(suite, most(low, (UINT64_C(1) << bit) & ~UINT64_C(1)),
                        least(high, UINT64_MAX >> (63 - bit)));
}

uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high) {
    return (draw(suite) % 2 ? draw_uniform : draw_magnitude)(suite, low, high);
}

enum { FRACTION = 16 }; /* bits after the point of a logarithm */

/* The logarithm to base 2, drawn straight between the powers of two. */
static uint64_t rough_log(uint64_t value) {
    const unsigned bit = top_bit(value);
    return (uint64_t)bit << FRACTION | value << (63 - bit) << 1 >> (64 - FRACTION);
}

static uint64_t rough_exp(uint64_t logarithm) {
    return (UINT64_C(1) << 63 | logarithm << (64 - FRACTION) >> 1) >>
           (63 - (logarithm >> FRACTION));
}

uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count) {
    if (index + 1 == count || index >= high - low)
        return high;
    const uint64_t rise = (rough_log(high) - rough_log(low)) * index / (count - 1);
    return most(rough_exp(rough_log(low) + rise), low + index);
}
