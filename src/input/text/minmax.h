/* The lesser and the greater of two unsigned numbers. */
#pragma once

#include <stdint.h>

static inline uint64_t least(uint64_t first, uint64_t second) {
    return first < second ? first : second;
}

static inline uint64_t most(uint64_t first, uint64_t second) {
    return first > second ? first : second;
}
