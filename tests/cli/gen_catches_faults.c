/* The generator is judged by the wrong solutions that its suites catch. */
#include "support/shell.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIDE " --max 18446744073709551615"

typedef enum {
    NO_FAULT,
    /* alternating */
    EXTRA_TURN,
    STRICT_BUDGET,
    FLOAT_ROOT,
    DOUBLE_ROOT,
    ROUNDED_ROOT,
    LARGER_BUDGET,
    GIVES_UP,
    FOUR_B_OVERFLOWS,
    SUM_OVERFLOWS,
    ALWAYS_ONE_MOVE,
    /* piles */
    EMPTY_IS_A_TURN,
    COUNTS_EVERY_ONE,
    LEAVES_ONE,
    FORGETS_ALL_ONES,
    READS_FEW,
    DROPS_THE_LAST,
    PLAYS_NIM,
    SIGNED_PILES,
    /* both */
    NARROW_INPUT
} Fault;

/* The largest k with k * (k + extra) <= budget, by bisection. */
static uint64_t turns(uint64_t budget, uint64_t extra) {
    uint64_t k = 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit > 0; bit /= 2)
        k += (k + bit) * (k + bit + extra) <= budget ? bit : 0;
    return k;
}

static bool x_wins(Fault fault, uint64_t a, uint64_t b) {
    const uint64_t x = turns(a, 0);
    const uint64_t y = turns(b, 1);
    switch (fault) {
    case EXTRA_TURN:
        return x + (x * x == a) > y;
    case STRICT_BUDGET:
        return turns(a - 1, 0) > turns(b - 1, 1);
    case FLOAT_ROOT:
        return (uint64_t)sqrtf((float)a) > y;
    case DOUBLE_ROOT:
        return (uint64_t)sqrt((double)a) > y;
    case ROUNDED_ROOT:
        return (uint64_t)llround(sqrt((double)a)) > y;
    case LARGER_BUDGET:
        return a >= b;
    case GIVES_UP: /* after 10,000 rounds */
        return x > y && y < 10000;
    case FOUR_B_OVERFLOWS:
        return x > (turns(4 * b + 1, 0) - 1) / 2;
    case SUM_OVERFLOWS: /* X's total wraps on the turn that X should lose */
        return x + ((x + 1) * (x + 1) <= a) > y;
    case ALWAYS_ONE_MOVE:
        return x + (x == 0) > y;
    default:
        return x > y;
    }
}

static bool a_wins(Fault fault, const uint64_t *piles, size_t count) {
    count -= fault == DROPS_THE_LAST && count == 50;
    count = fault == READS_FEW && count > 32 ? 32 : count;
    uint64_t sum = 0;
    size_t moves = 0;
    size_t ones = 0;
    size_t leading = 0;
    bool larger = false;
    for (size_t i = 0; i < count; i++) {
        const bool single = piles[i] == 1 || (fault == EMPTY_IS_A_TURN && piles[i] == 0);
        larger |= piles[i] > 1 && !(fault == SIGNED_PILES && piles[i] > INT64_MAX);
        leading += single && !larger;
        ones += single;
        moves += piles[i] < 2 ? (size_t)piles[i] : 2;
        sum ^= piles[i];
    }
    switch (fault) {
    case COUNTS_EVERY_ONE:
        return (ones % 2 == 0) == larger;
    case LEAVES_ONE: /* at every pile but the last */
        return (moves - (piles[count - 1] > 1)) % 2 == 1;
    case FORGETS_ALL_ONES:
        return leading % 2 == 0;
    case PLAYS_NIM:
        return sum != 0;
    default:
        return (leading % 2 == 0) == larger;
    }
}

static int count_catches(const char *suite, Fault fault) {
    char script[100];
    snprintf(script, sizeof script, "stonegame gen %s --answers", suite);
    int games = 0;
    int catches = 0;
    for (const char *line = shell(script).out; *line != '\0'; line += 3, games++) {
        uint64_t numbers[50] = {0};
        size_t count = 0;
        for (char *end; count < LENGTH(numbers) && (count == 0 || line[1] <= '9'); line = end)
            numbers[count++] =
                strtoull(line, &end, 10) & (fault == NARROW_INPUT ? UINT32_MAX : UINT64_MAX);
        const bool first =
            *suite == 'a' ? x_wins(fault, numbers[0], numbers[1]) : a_wins(fault, numbers, count);
        catches += first != (line[1] == 'X' || line[1] == 'A');
    }
    assert_int_equal(games, 1000);
    return catches;
}

static void assert_catches(const char *suite, const Fault *faults) {
    assert_int_equal(count_catches(suite, NO_FAULT), 0);
    for (; *faults != NO_FAULT; faults++)
        if (count_catches(suite, *faults) == 0)
            fail_msg("gen %s misses fault %d", suite, (int)*faults);
}

#define CATCHES(suite, ...) assert_catches(suite, (const Fault[]){__VA_ARGS__, NO_FAULT})

TEST(a_default_suite_catches_the_usual_faults) {
    CATCHES("alternating", EXTRA_TURN, STRICT_BUDGET, FLOAT_ROOT, ROUNDED_ROOT, LARGER_BUDGET,
            GIVES_UP);
    CATCHES("piles", COUNTS_EVERY_ONE, LEAVES_ONE, FORGETS_ALL_ONES, READS_FEW, DROPS_THE_LAST,
            PLAYS_NIM);
}

TEST(zeros_catch_those_that_need_them) {
    CATCHES("alternating --min 0", ALWAYS_ONE_MOVE);
    CATCHES("piles --min 0", EMPTY_IS_A_TURN);
}

TEST(the_largest_values_catch_those_that_need_them) {
    CATCHES("alternating" WIDE, DOUBLE_ROOT, FOUR_B_OVERFLOWS, SUM_OVERFLOWS, NARROW_INPUT);
    CATCHES("piles" WIDE, SIGNED_PILES, NARROW_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_default_suite_catches_the_usual_faults),
        cmocka_unit_test(zeros_catch_those_that_need_them),
        cmocka_unit_test(the_largest_values_catch_those_that_need_them),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
