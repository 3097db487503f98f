/* Random games, in random accepted spellings and reads, must come back as the same numbers. */
#include "support/reading.h"

enum { SIZE = 8192 };

static void spell_number(FILE *out, uint64_t *seed, uint64_t value) {
    char digits[21];
    const int length = sprintf(digits, "%" PRIu64, value);
    switch (draw_below(seed, 6)) {
    case 0:
        fprintf(out, "%s%s", PICK(seed, "+", "0000"), digits);
        break;
    case 1:
        fprintf(out, "%s%s", digits, PICK(seed, ".0", ".", "e0", ".00000"));
        break;
    case 2:
        fprintf(out, "%c.%s00%s%02d", digits[0], digits + 1, PICK(seed, "e", "E+"), length - 1);
        break;
    case 3:
        fputc('"', out);
        for (int i = 0; i < length; i++)
            fprintf(out, "%s%c", i > 0 && (length - i) % 3 == 0 ? "," : "", digits[i]);
        fputc('"', out);
        break;
    default:
        fputs(digits, out);
    }
}

static void spell_game(FILE *out, FILE *expected, uint64_t *seed, Format format, const char *eol) {
    const size_t count = format.pairs ? 2 : 1 + draw_below(seed, 6);
    const char *list = format.columns.text ? "" : PICK(seed, "", "", "[]", "{}", "()");
    const char *gap =
        format.columns.text ? ";" : PICK(seed, " ", "\t", ",", ", ", ";", " ; ", "  ");
    if (format.layout == LAYOUT_CONTEST && !format.pairs)
        fprintf(out, "%zu%s", count, eol);
    if (format.columns.text)
        fputs(PICK(seed, "7;", "x #;", "\"a;\n\"\"b\";", ";"), out);
    if (*list)
        fprintf(out, "%s%c", PICK(seed, "", " ", "int a[9] = "), list[0]);
    for (size_t i = 0; i < count; i++) {
        const uint64_t value = draw_magnitude(seed);
        const bool wraps = format.layout != LAYOUT_LINES && draw_below(seed, 4) == 0;
        fprintf(out, "%s%s", i > 0 ? gap : "", i > 0 && wraps ? eol : "");
        spell_number(out, seed, value);
        fprintf(expected, "%c%" PRIu64, i > 0 ? ' ' : '(', value);
    }
    fprintf(out, "%s%s", *list ? list + 1 : "",
            format.columns.text ? "" : PICK(seed, "", "", ";", ",,", " # 5", "// 6"));
    fputc(')', expected);
}

static void spell_file(FILE *out, FILE *expected, uint64_t *seed, Format format) {
    const char *eol = PICK(seed, "\n", "\r\n", "\r");
    const size_t games = format.layout == LAYOUT_ONE ? 1 : 1 + draw_below(seed, 5);
    fprintf(out, "%s%s", PICK(seed, "", "Some title:", "```text", "# 3 4"), eol);
    if (format.columns.text)
        fprintf(out, "id;p;Q;r;s;t;u%s", eol);
    if (format.layout == LAYOUT_CONTEST)
        fprintf(out, "%zu%s", games, eol);
    for (size_t i = 0; i < games; i++) {
        if (i > 0)
            fprintf(out, "%s%s%s", eol, PICK(seed, "", ";;", "```"), eol);
        spell_game(out, expected, seed, format, eol);
    }
    fputs(PICK(seed, "", eol, "\x1A"), out);
}

/* By chance, a spelling may have a second reading, as "2,500" and 1,5e3 do. It is then refused. */
static bool has_two_readings(const char *seen, const char *expected) {
    const char *error = error_in(seen);
    return error && strncmp(seen, expected, (size_t)(error - seen)) == 0 &&
           (strstr(error, "may be one pile or a list") || strstr(error, "may be numbered") ||
            strstr(error, "may mark decimals") || strstr(error, "may be pandas"));
}

TEST(the_same_numbers_come_back) {
    const Format formats[] = {ONE,
                              LINES,
                              CONTEST,
                              PAIRS,
                              {.layout = LAYOUT_CONTEST, .pairs = true},
                              {.layout = LAYOUT_LINES, .columns.text = "p,q,r,s,t,u"}};
    uint64_t seed = 3;
    size_t refused = 0;
    for (size_t i = 0; i < 6000; i++) {
        const Format format = formats[i % LENGTH(formats)];
        char text[SIZE];
        char expected[SIZE];
        char bytes[2 * SIZE];
        FILE *text_file = fmemopen(text, SIZE, "w");
        FILE *expected_file = fmemopen(expected, SIZE, "w");
        spell_file(text_file, expected_file, &seed, format);
        fclose(text_file);
        fclose(expected_file);
        const Slice input = encode(bytes, text, &seed);
        char *seen = transcript((Memory){input, 1 + draw_below(&seed, 100)}, format);
        if (has_two_readings(seen, expected))
            refused++;
        else if (strcmp(seen, expected) != 0)
            fail_msg("%s\ngave %s\n not %s", text, seen, expected);
        free(seen);
    }
    assert_true(refused < 300);
}

static void spell_named_pair(FILE *out, FILE *expected, uint64_t *seed) {
    const uint64_t values[] = {draw_magnitude(seed), draw_magnitude(seed)};
    const size_t first = draw_below(seed, 2);
    for (size_t i = 0; i < 2; i++) {
        const size_t player = (first + i) % 2;
        if (i > 0)
            fputs(PICK(seed, " ", ", ", "; ", "\t", "|"), out);
        fputs(PICK(seed, "", "", "long ", "Input: "), out);
        fputc(PICK(seed, "ab", "AB")[player], out);
        fputs(PICK(seed, "=", " = "), out);
        spell_number(out, seed, values[player]);
    }
    fprintf(expected, "(%" PRIu64 " %" PRIu64 ")", values[0], values[1]);
}

/* The read after the first line fails, so a game that is given was not waited on. */
static void assert_answered_at_once(Format format, const char *line, const char *game) {
    char *seen = transcript((Memory){slice_of(line), READ_SIZE, .never_ends = true}, format);
    if (strncmp(seen, game, strlen(game)) != 0 && !has_two_readings(seen, game))
        fail_msg("%s\ngave %s\n not %s", line, seen, game);
    free(seen);
}

TEST(a_first_line_that_is_a_game_is_answered_at_once) {
    uint64_t seed = 8;
    for (size_t i = 0; i < 3000; i++) {
        const Format format = i % 3 == 0 ? LINES : PAIRS;
        char text[SIZE];
        char expected[SIZE];
        FILE *text_file = fmemopen(text, SIZE, "w");
        FILE *expected_file = fmemopen(expected, SIZE, "w");
        fputs(PICK(&seed, "", "", "  ", "| ", "\n", "# sample\n", "```\n"), text_file);
        if (i % 3 == 1)
            spell_named_pair(text_file, expected_file, &seed);
        else
            spell_game(text_file, expected_file, &seed, format, "\n");
        fputs(PICK(&seed, "\n", "\r\n", "\r"), text_file);
        fclose(text_file);
        fclose(expected_file);
        assert_answered_at_once(format, text, expected);
    }
    assert_answered_at_once(PAIRS, ".5e1 +.6e1\n", "(5 6)");
    assert_answered_at_once(PAIRS, "\"+7\",\" 6\"\n", "(7 6)");
    assert_answered_at_once(PAIRS, "\u00A07 6\n", "(7 6)");
    assert_answered_at_once(LINES, "p = []\n", "()");
    assert_answered_at_once(CHECK, "\" 1 2\",B\n", "(1 2=B)");
    assert_answered_at_once(CHECK_PAIRS, "b=6 a=7 Y\n", "(7 6=Y)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_numbers_come_back),
        cmocka_unit_test(a_first_line_that_is_a_game_is_answered_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
