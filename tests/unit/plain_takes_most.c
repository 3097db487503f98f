/* The plain path must take nearly all of a plain input. This counts; it times nothing. */
#include "support/reading.h"

#include <inttypes.h>

/* The input is `before`, then `unit` over and over: in that, N is any number and W a winner. */
static void assert_plain(Format format, const char *before, const char *unit, const char *after) {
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
    char *expected = full_transcript(memory, format, RULES_ALONE);
    const uint64_t tokens = last_reader()->tokens;
    assert_false(last_reader()->log.failed);
    char *seen = full_transcript(memory, format, WITH_PLAIN_PATH);
    assert_true(strcmp(seen, expected) == 0);
    if (last_reader()->tokens > tokens / 50)
        fail_msg("%s%s: the rules read %" PRIu64 " tokens of %" PRIu64, before, unit,
                 last_reader()->tokens, tokens);
    free(seen);
    free(expected);
    test_free(input);
}

static Format held(Format format) {
    format.all_piles = true;
    return format;
}

TEST(one_long_game) {
    assert_plain(PILES, "", "N ", "");
    assert_plain(PILES, "[", "N, ", "]");
    assert_plain(PILES, "", "N,", "");
    assert_plain(PILES, "", "1 1 ", "2");
    assert_plain(PILES, "", "0 18446744073709551615 ", "");
    assert_plain(PILES, "", "N\n", "");
    assert_plain(PILES, "size\r\n", "N\r\n", "");
    assert_plain(PILES, "", "1.500000000000000000e+03\n", "");
    assert_plain(held(ONE), "", "N;", "");
    assert_plain(CONTEST, "1\n20000\n", "N ", "");
}

TEST(a_game_a_line) {
    assert_plain(LINES, "", "N N N \nN\n", "");
    assert_plain(held(LINES), "", "N, N\n", "");
    assert_plain(PAIRS, "", "N N\n", "");
    assert_plain(PAIRS, "", "N\tN\r\n", "");
}

TEST(counted_games) {
    assert_plain(CONTEST, "20000\n", "3\nN N N\n", "");
    assert_plain((Format){LAYOUT_COUNTED, .bounds = {0, UINT64_MAX, 2, 20000, 40000}}, "",
                 "2\r\nN N\r\n", "");
    assert_plain((Format){LAYOUT_CONTEST, .pairs = true}, "20000\n", "N N\n", "");
}

TEST(checks) {
    assert_plain(CHECK, "", "N N N W\nN W\n", "");
    assert_plain(CHECK_PAIRS, "", "N,N,W\r\n", "");
    assert_plain(
        (Format){LAYOUT_LINES, true, .claims = true, .names = {{"Valera", 6}, {"Vladik", 6}}}, "",
        "N N W\n", "");
}

TEST(tables) {
    assert_plain(CHECK_PAIRS, "winner;note;b;a\n", "W;x, y;N;N\n", "");
    assert_plain(PAIRS, "name,y,x\n", "some text,N,N\r\n", "");
    assert_plain(PILES, "id,size\n", "N,N\n", "");
    assert_plain(ONE, "id,p1,p2,seed\n", "N,N,N,N\n", "");
    assert_plain(CHECK, "id\tp1\tp2\twinner\n", "N\tN\tN\tW\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_long_game), cmocka_unit_test(a_game_a_line),
        cmocka_unit_test(counted_games), cmocka_unit_test(checks),
        cmocka_unit_test(tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
