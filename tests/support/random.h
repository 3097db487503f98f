/* A seeded source of numbers. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* xorshift64*; the seed is not 0. */
static inline uint64_t draw(uint64_t *seed) {
    *seed ^= *seed >> 12;
    *seed ^= *seed << 25;
    *seed ^= *seed >> 27;
    return *seed * 0x2545F4914F6CDD1DU;
}

static inline size_t draw_below(uint64_t *seed, size_t limit) {
    return (size_t)(draw(seed) >> 32) % limit;
}

/* One of the strings. */
#define PICK(seed, ...)                                                                            \
    ((const char *[]){                                                                             \
        __VA_ARGS__})[draw_below(seed, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

/* Every magnitude is as likely as any other. */
static inline uint64_t draw_magnitude(uint64_t *seed) {
    const size_t shift = draw_below(seed, 64);
    return draw(seed) >> shift;
}

#endif
