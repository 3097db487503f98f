/* The fast path must take nearly all of a plain input, in each mode. This counts; it times nothing.
 */
#include "support/reading.h"

#include <inttypes.h>
#include <stdio.h>

/* The input is `before`, then `unit` over and over: in that, N is any number and W a winner. */
static void assert_fast(Format format, const char *before, const char *unit, const char *after) {
    enum { UNITS = 20000 };
    uint64_t seed = 6;
    char *input = test_malloc(UNITS * 120);
    char *end = stpcpy(input, before);
    for (size_t i = 0; i < UNITS; i++)
        for (const char *c = unit; *c; c++)
            if (*c == 'N')
                end += sprintf(end, "%" PRIu64, draw_magnitude(&seed));
            else if (*c == 'W')
                end = stpcpy(end, format.names[draw_below(&seed, 2)].bytes);
            else
                *end++ = *c;
    const Memory memory = {{input, (size_t)(stpcpy(end, after) - input)}, TEXT_CHUNK, 0};
    char *expected = full_transcript(memory, format, NULL);
    assert_false(log_failed(&last_reader()->log));
    for (const Scanner *const *scanner = all_scanners(); *scanner; scanner++) {
        char *seen = full_transcript(memory, format, *scanner);
        if (strcmp(seen, expected) != 0 ||
            last_reader()->fast_bytes < memory.rest.length / 100 * 98)
            fail_msg("%s%s: %s took %" PRIu64 " of %zu bytes%s", before, unit, (*scanner)->name,
                     last_reader()->fast_bytes, memory.rest.length,
                     strcmp(seen, expected) ? ", wrongly" : "");
        free(seen);
    }
    free(expected);
    test_free(input);
}

static Format held(Format format) {
    format.all_piles = true;
    return format;
}

TEST(one_long_game) {
    assert_fast(PILES, "", "N ", "");
    assert_fast(PILES, "[", "N, ", "]");
    assert_fast(PILES, "", "1 1 ", "2");
    assert_fast(PILES, "size\r\n", "N\r\n", "");
    assert_fast(PILES, "", "1.500000000000000000e+03\n", "");
    assert_fast(held(ONE), "", "N;N;N\n", "");
}

TEST(a_game_a_line) {
    assert_fast(LINES, "", "N N N\nN\n", "");
    assert_fast(held(LINES), "", "[N, N]\n", "");
    assert_fast(LINES, "", "N|N\n", "");
    assert_fast(PAIRS, "", "N N\n", "");
    assert_fast(PAIRS, "", "N\tN\r\n\r\n", "");
    assert_fast(PAIRS, "", "b = N, a = N\n", "");
}

TEST(counted_games) {
    assert_fast(CONTEST, "20000\n", "3\nN N N\n", "");
    assert_fast(CONTEST, "20000\n", "0\n", "");
    assert_fast((Format){LAYOUT_COUNTED, .bounds = {0, UINT64_MAX, 2, 20000, 40000}}, "", "2 N N\n",
                "");
    assert_fast((Format){LAYOUT_CONTEST, .pairs = true}, "20000\n", "N N\n", "");
}

TEST(checks) {
    assert_fast(CHECK, "", "N N N W\nN W\n", "");
    assert_fast(CHECK, "", "\"N N\",W\n", "");
    assert_fast(CHECK_PAIRS, "", "N,N,W\r\n", "");
    assert_fast(
        (Format){LAYOUT_LINES, true, .claims = true, .names = {{"First", 5}, {"Second", 6}}}, "",
        "N N W\n", "");
}

TEST(tables) {
    assert_fast(CHECK_PAIRS, "winner;note;b;a\n", "W;\"x;y\";N;N\n", "");
    assert_fast(PAIRS, "name,y,x\n", "some text,N,N\n", "");
    assert_fast(PAIRS, "| # | b | a |\n|---|---|---|\n", "| N | N | N |\n", "");
    assert_fast(PAIRS, "Game no  b  a\n", "N   N  N\n", "");
    assert_fast(PAIRS, "# b a\n", "N N\n", "");
    assert_fast(PILES, "id,size\n", "N,N\n", "");
    assert_fast(CHECK, "id\tp1\tp2\twinner\n", "N\tN\tN\tW\nN\tN\t\tW\n", "");
    assert_fast(CHECK, "id,piles,winner\n", "N,\"[N, N]\",W\n", "");
    assert_fast(held(LINES), "id,piles\n", "N,N N N\n", "");
}

TEST(the_widest_scanner_is_chosen) {
#if defined(__x86_64__)
    const char *name =
        __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? "avx2" : "portable";
#elif defined(__aarch64__)
    const char *name = "neon";
#else
    const char *name = "portable";
#endif
    assert_string_equal(scanner_best()->name, name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_long_game), cmocka_unit_test(a_game_a_line),
        cmocka_unit_test(counted_games), cmocka_unit_test(checks),
        cmocka_unit_test(tables),        cmocka_unit_test(the_widest_scanner_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
