/* With runs and without, and in reads of any size, the games, errors and places are the same. */
#include "support/reading.h"

static const Format formats[] = {
    {.layout = LAYOUT_UNSTATED},
    {.layout = LAYOUT_ONE},
    {.layout = LAYOUT_LINES},
    {.layout = LAYOUT_LINES, .keep = KEEP_HEAD},
    {.layout = LAYOUT_CONTEST},
    {.layout = LAYOUT_ONE, .keep = KEEP_ALL},
    {.layout = LAYOUT_LINES, .keep = KEEP_ALL},
    {.layout = LAYOUT_CONTEST, .keep = KEEP_ALL},
    {.layout = LAYOUT_LINES, .pairs = true},
    {.layout = LAYOUT_CONTEST, .pairs = true},
};
static const char *const gaps[] = {" ", ",", ", ", "\t", ";", "  ", "; "};
static const char *const line_ends[] = {"\n", "\r\n", " \n", ",\n", "\n\n", "\r"};

/* Some are good but not plain, some bad, and some bad only where they land. */
static const char *const oddities[] = {
    "0",
    "1",
    "00",
    "01",
    "10",
    ",",
    ",,",
    ", ",
    ",000",
    ",012",
    ", 001,002",
    ";",
    " ",
    "\t",
    "\n",
    "\r",
    "\r\n",
    " 5 ",
    "x",
    "-",
    "+",
    ".0",
    "e1",
    "/",
    ":",
    "//",
    " # ",
    "[",
    "]",
    "\"",
    "\x1A",
    "\xB1",
    "\xA0",
    " 18446744073709551615 ",
    " 18446744073709551616 ",
    "99999999999999999999",
    "0000000000000000000000001",
    "1234567890123456",
};

static uint64_t draw_value(uint64_t *seed, size_t style) {
    if (style == 0 || draw_below(seed, 2) == 0)
        return draw_below(seed, 50) != 0;
    return style == 1 ? draw_below(seed, 1000) : style == 2 ? draw(seed) : draw_magnitude(seed);
}

static char *write_numbers(char *end, size_t count, const char *gap, size_t style, uint64_t *seed) {
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, "%s%" PRIu64, i > 0 ? gap : "", draw_value(seed, style));
    return end;
}

/* Good input of at least `size` bytes, without its last line end. */
static size_t write_input(char *out, size_t size, Format format, uint64_t *seed) {
    const bool usual = draw_below(seed, 2) == 0;
    const char *gap = gaps[draw_below(seed, usual ? 3 : LENGTH(gaps))];
    const char *eol = line_ends[draw_below(seed, usual ? 2 : LENGTH(line_ends))];
    const size_t style = draw_below(seed, 4);
    const size_t widest = (size_t[]){1, 3, 40, 200}[draw_below(seed, 4)];
    const bool contest = format.layout == LAYOUT_CONTEST;
    const bool list = format.layout == LAYOUT_UNSTATED && draw_below(seed, 2) == 0;
    const bool one_row = format.layout == LAYOUT_UNSTATED && !list && widest > 1;
    char *end = stpcpy(out, contest ? "     \n" : list ? "[" : "");
    int games = 0;
    for (; end < out + size; games++) {
        const size_t count = format.pairs ? 2 : 1 + draw_below(seed, widest);
        end = stpcpy(end, games == 0 ? "" : one_row ? gap : eol);
        if (contest && !format.pairs)
            end += sprintf(end, "%zu%s", count, games % 3 ? eol : gap);
        end = write_numbers(end, count, gap, style, seed);
    }
    if (contest)
        out[sprintf(out, "%5d", games - (int)draw_below(seed, 2))] = '\n';
    return (size_t)(stpcpy(end, list ? "]" : "") - out);
}

/* The last byte is bad, so that the place where the input ends is compared too. */
static void assert_agree(const char *input, size_t length, size_t at, const char *oddity,
                         Format format, size_t chunk) {
    char *changed = test_malloc(length + 64);
    sprintf(changed, "%.*s%s%s\n?", (int)at, input, oddity, input + at);
    const size_t total = length + strlen(oddity);
    assert_true(readings_agree((Memory){{changed, total + 2}, chunk}, format));
    assert_true(readings_agree((Memory){{changed, total}, chunk}, format));
    test_free(changed);
}

TEST(an_oddity_at_every_offset_of_a_block) {
    static char input[8192];
    uint64_t seed = 4;
    for (size_t i = 0; i < LENGTH(formats) * LENGTH(oddities); i++) {
        const Format format = formats[i % LENGTH(formats)];
        const size_t length = write_input(input, 400, format, &seed);
        for (size_t at = 150; at < 150 + 64; at++)
            assert_agree(input, length, at, oddities[i / LENGTH(formats)], format, READ_SIZE);
    }
}

TEST(random_input_in_random_reads) {
    static char input[3 * READ_SIZE];
    uint64_t seed = 5;
    for (size_t i = 0; i < 3000; i++) {
        const Format format = formats[i % LENGTH(formats)];
        const bool large = i % 101 == 0;
        const size_t length = write_input(input, large ? 2 * READ_SIZE : 600, format, &seed);
        const size_t at = draw_below(&seed, length);
        const char *oddity = i % 5 ? oddities[draw_below(&seed, LENGTH(oddities))] : "";
        assert_agree(input, length, at, oddity, format,
                     large ? READ_SIZE : 1 + draw_below(&seed, 700));
    }
}

static void assert_agree_in_any_reads(Format format, const char *input) {
    static const size_t chunks[] = {1, 31, 64, 257};
    for (size_t i = 0; i < LENGTH(chunks); i++)
        assert_true(readings_agree((Memory){slice_of(input), chunks[i]}, format));
}

static void assert_agree_repeated(Format format, const char *before, int count, const char *unit,
                                  const char *after) {
    static char input[1 << 14];
    char *end = stpcpy(input, before);
    while (count-- > 0)
        end = stpcpy(end, unit);
    stpcpy(end, after);
    assert_agree_in_any_reads(format, input);
}

TEST(tables_keep_their_order) {
    assert_agree_repeated(PAIRS, "a,b\n", 9, "1,2\n", "");
    assert_agree_repeated(PAIRS, "b,a\n", 9, "1,2\n", "");
    assert_agree_repeated(LINES, "p3;id;p1;p2\n", 9, "1;2;3;4\n", "");
}

TEST(a_number_after_a_run_may_be_padded) {
    assert_agree_repeated(ONE, "", 30, "1, ", "001,002");
    assert_agree_repeated(ONE, "", 30, "1, ", "1,002");
    assert_agree_repeated(ONE, "", 30, "1,", "01,1,1,1,1,050");
}

TEST(a_bare_comma_among_spaced_ones_is_remembered) {
    assert_agree_repeated(ONE, "", 30, "2, ", "3,4, 5, 6 7");
    assert_agree_repeated(ONE, "", 30, "2, ", "3,4,5,6,7,8, 9 1 2 3 4");
    assert_agree_repeated(ONE, "", 30, "2, ", "3,400,500,600,7,800, 9");
}

TEST(a_spaced_list_keeps_to_its_cell_and_its_counts) {
    assert_agree_repeated(LINES, "p1\tp2\tp3\tp4\n", 1, "1,\t2, 3, 4", "\n");
    assert_agree_repeated(LINES, "id,piles,note\n", 9, "7,\"1, 2, 3\", 4, \n", "");
    assert_agree_repeated(CONTEST, "3, ", 14, "3, ", "");
    assert_agree_repeated((Format){LAYOUT_CONTEST, true}, "9, ", 20, "3, ", "");
    assert_agree_repeated(PAIRS, "", 4, "3, ", "");
    assert_agree_repeated(ONE, "[", 30, "2, ", "18446744073709551616, 1]");
}

TEST(a_long_number_may_straddle_two_blocks) {
    for (int ones = 240; ones < 272; ones++) {
        assert_agree_repeated(ONE, "", ones, "1 ", "18446744073709551615 1 1\n");
        assert_agree_repeated(ONE, "", ones, "1 ", "18446744073709551616 1 1\n");
    }
}

TEST(only_a_row_of_ones_is_counted_at_once) {
    assert_agree_repeated(ONE, "", 1001, "1 ", "1");
    assert_agree_repeated(ONE, "", 1001, "1\r\n", "5");
    assert_agree_repeated(ONE, "", 1001, "0 ", "1");
    assert_agree_repeated(ONE, "", 1001, "11 ", "1");
    assert_agree_repeated(CONTEST, "2 101 ", 103, "1 ", "");
    for (int ones = 8; ones < 40; ones++) {
        assert_agree_repeated(LINES, "", ones, "1 ", "\n1 1 5\n");
        assert_agree_repeated(LINES, "", ones, "1, ", "12, 1\n");
        assert_agree_repeated(CHECK, "", ones, "1,", "A\n");
    }
    assert_agree_repeated(ONE, "2 ", 1001, "1 ", "1");
    assert_agree_repeated(ONE, "", 1001, "1 ", "0 1 1");
    assert_agree_repeated(LINES, "", 1001, "1 ", "11\n");
}

TEST(a_run_ends_with_its_count) {
    assert_agree_repeated(CONTEST, "2 200 ", 202, "1 ", "");
    assert_agree_repeated(CONTEST, "2\n200\n", 202, "1\n", "");
    assert_agree_repeated(CONTEST, "2\n200\n", 202, "1e0\n", "");
    assert_agree_repeated((Format){LAYOUT_CONTEST, .keep = KEEP_ALL}, "2 200 ", 202, "1 ", "");
}

TEST(an_empty_list_may_only_follow_a_count_of_zero) {
    assert_agree_repeated(CONTEST, "5\n", 3, "1\n5\n", "0\n[]\n1\n5\n");
    assert_agree_repeated(CONTEST, "5\n0\n", 3, "1\n5\n", "[]\n1\n5\n");
    assert_agree_repeated(CONTEST, "5\n", 3, "1\n5\n", "0\n[\n1\n5\n]");
}

/* The odd line stands among plain ones. */
static void assert_agree_among(Format format, const char *header, const char *plain,
                               const char *odd) {
    char rest[200];
    snprintf(rest, sizeof rest, "%s%s%s%s", header, plain, plain, plain);
    char *before = transcript(whole(rest), format);
    if (error_in(before)) /* The odd line would never be reached. */
        fail_msg("%s\ngave %s", rest, before);
    free(before);
    snprintf(rest, sizeof rest, "%s%s%s", odd, plain, plain);
    assert_agree_repeated(format, header, 100, plain, rest);
}

TEST(a_number_may_only_look_plain) {
    assert_agree_among(PAIRS, "", "1,2\n", "1,050\n");
    assert_agree_among(PAIRS, "b,a\n", "1,2\n", "1,050\n");
    assert_agree_among(PAIRS, "", "1 2\n", "1 99999999999999999999\n");
    assert_agree_among(PILES, "", "1.50e+01\n", "1.51e+01\n");
    assert_agree_among(PILES, "", "1.50e+01\n", "1.50e+01,2\n");
    assert_agree_among(LINES, "id,p1,p2\n", "0,1,2\n", "0,1,2e3\n");
    assert_agree_among(LINES, "id;piles\n", "0;1\n", "0;1,2\n");
    assert_agree_among(ONE, "id,piles\n", "0,1\n", "0,1 2\n");
}

TEST(a_row_may_only_look_plain) {
    assert_agree_among(PAIRS, "n,a,b\n", "x,1,2\n", "Total,1,2\n");
    assert_agree_among(PAIRS, "n,m,a,b\n", "x,y,1,2\n", ",Sum,1,2\n");
    assert_agree_among(LINES, "p2,n,p1\n", "1,x,2\n", ",Sum,2\n");
    assert_agree_among(PAIRS, "# n,a,b\n", "x,1,2\n", "# x,3,4\n");
    assert_agree_among(PAIRS, "a,b,n\n", "1,2,x\n", "1,2,\"x\n3,4,y\"\n");
    assert_agree_among(CHECK_PAIRS, "", "1 2 X\n", "1 2 XY\n");
    assert_agree_among(CHECK_PAIRS, "", "1 2 X\n", "1 2X\n");
}

TEST(a_column_keeps_to_its_labels_and_its_layout) {
    const char *rows = "1,x,5\n2,y,6\n";
    assert_agree_repeated(PILES, "id,name,size\n", 50, rows, "2,z,7\n");
    assert_agree_repeated(PILES, "id,name,size\n", 50, rows, "3, y ,7\n");
    assert_agree_repeated(PILES, "id,name,size\n", 50, rows, ",z,7\n");
    assert_agree_repeated(PILES, "id,name,size\n", 50, rows, "3,z,7 8\n1,x,5\n");
    assert_agree_repeated(PILES, "id,name,size\n", 50, rows, "3,z,\"7\"\n1,x,5\n");
    assert_agree_repeated((Format){.bounds = {1, 9, 99, 1, 999}}, "id,name,size\n", 50, rows, "");
}

TEST(odd_names_and_columns_change_nothing) {
    const Format marked = {LAYOUT_LINES, .claims = true, .names = {{"a;b", 3}, {"2", 1}}};
    assert_true(readings_agree((Memory){BYTES("1 2\n1 a;b\n"), READ_SIZE}, marked));
    const Memory rows = {BYTES("p,q\n1,2\n3,4\n"), READ_SIZE};
    assert_true(readings_agree(rows, with_columns(PAIRS, "p")));
    assert_true(readings_agree(rows, with_columns(PAIRS, "p,p")));
    assert_true(readings_agree(rows, with_columns(PAIRS, "p,q,p")));
    assert_true(readings_agree(rows, with_columns(LINES, "q,p,q")));
    assert_true(readings_agree(rows, with_columns(PILES, "p,q")));
}

TEST(bounds_hold_in_runs) {
    const Format pairs = {LAYOUT_LINES, true, .bounds = {1, 8, 2, 102, 999}};
    assert_agree_among(pairs, "", "1 2\n", "1 9\n");
    assert_agree_among(pairs, "", "1 2\n", "0 8\n");
    assert_agree_among(pairs, "", "1 2\n", "1 8\n");
    assert_agree_among((Format){LAYOUT_LINES, .bounds = {1, 8, 2, 999, 999}}, "", "1 2\n",
                       "1 2 3\n");
    assert_agree_among((Format){LAYOUT_LINES, .bounds = {1, 8, 9, 999, 203}}, "", "1 2\n",
                       "[1 2]\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_oddity_at_every_offset_of_a_block),
        cmocka_unit_test(random_input_in_random_reads),
        cmocka_unit_test(tables_keep_their_order),
        cmocka_unit_test(a_number_after_a_run_may_be_padded),
        cmocka_unit_test(a_bare_comma_among_spaced_ones_is_remembered),
        cmocka_unit_test(a_spaced_list_keeps_to_its_cell_and_its_counts),
        cmocka_unit_test(a_long_number_may_straddle_two_blocks),
        cmocka_unit_test(only_a_row_of_ones_is_counted_at_once),
        cmocka_unit_test(a_run_ends_with_its_count),
        cmocka_unit_test(an_empty_list_may_only_follow_a_count_of_zero),
        cmocka_unit_test(a_number_may_only_look_plain),
        cmocka_unit_test(a_row_may_only_look_plain),
        cmocka_unit_test(a_column_keeps_to_its_labels_and_its_layout),
        cmocka_unit_test(odd_names_and_columns_change_nothing),
        cmocka_unit_test(bounds_hold_in_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
