/* The numbers of a suite: random ones, and ones that climb. Each range includes both its ends. */
#pragma once

#include "suite.h"

/* Draws so that each number is as likely as any other. */
uint64_t draw_uniform(Suite *suite, uint64_t low, uint64_t high);

/* Draws so that each magnitude is as likely as any other. */
uint64_t draw_magnitude(Suite *suite, uint64_t low, uint64_t high);

/* Tosses a coin between those two ways. */
uint64_t draw_value(Suite *suite, uint64_t low, uint64_t high);

/* Returns step `index` of `count` from `low`, which is not 0, evenly over the magnitudes. */
uint64_t climb(uint64_t low, uint64_t high, uint64_t index, uint64_t count);
