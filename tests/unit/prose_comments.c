/* A comment in prose changes no game, tried on seeded ones. Seldom, one may be a
 * header, and leads to an error. */
#include "support/reading.h"

enum { SIZE = 2048 };

static char *write_sentence(char *end, uint64_t *seed) {
    end = stpcpy(end, PICK(seed, "all the ", "these are ")); /* No name has three words. */
    for (size_t words = 1 + draw_below(seed, 6); words > 0; words--)
        end += sprintf(end, "%s%s",
                       PICK(seed, "the", "games", "of", "A", "X", "a", "winner", "piles", "id",
                            "stones", "no"),
                       words > 1 ? PICK(seed, " ", " ", " ", ", ") : "");
    return end;
}

static char *write_comparison(char *end, uint64_t *seed) {
    const char *pair = PICK(seed, "AB", "BA", "XY", "YX", "ab", "yx");
    return end + sprintf(end, "%s%c %s %c", PICK(seed, "", "", "Here "), pair[0],
                         PICK(seed, "<", "beats", "and", "vs", "="), pair[1]);
}

static char *write_description(char *end, uint64_t *seed) {
    const char *gap = PICK(seed, ",", ", ", " ", ";");
    const char *before = PICK(seed, "Format: ", "sizes = ", "the piles are ", "[", "(", "");
    const char *stem = PICK(seed, "p", "a", "heap_");
    end = stpcpy(end, before);
    for (size_t i = 1, count = 2 + draw_below(seed, 3); i <= count; i++)
        end += sprintf(end, "%s%s%zu", i > 1 ? gap : "", stem, i);
    if (*before == '\0')
        return end + sprintf(end, "%s%s", gap, PICK(seed, "etc.", "etc", "..."));
    return stpcpy(end, *before == '[' ? "]" : *before == '(' ? ")" : "");
}

static void write_games(char *end, Format format, uint64_t *seed) {
    const char *gap = PICK(seed, " ", ",", ", ", ";", "\t");
    const char *after = PICK(seed, "", "", "", " // why", " //why", " # why");
    for (size_t games = 1 + draw_below(seed, 3); games > 0; games--) {
        for (size_t count = format.pairs ? 2 : 1 + draw_below(seed, 5); count > 0; count--)
            end += sprintf(end, "%zu%s", 1 + draw_below(seed, 9),
                           count > 1 || format.claims ? gap : "");
        end += sprintf(end, "%s%s\n", format.claims ? format.names[draw_below(seed, 2)].bytes : "",
                       after);
    }
}

TEST(a_comment_in_prose_changes_no_game) {
    const Format formats[] = {LINES, PAIRS, CHECK, CHECK_PAIRS};
    char *(*const writers[])(char *, uint64_t *) = {write_sentence, write_comparison,
                                                    write_description};
    uint64_t seed = 11;
    size_t refused = 0;
    for (size_t i = 0; i < 12000; i++) {
        const Format format = formats[i % LENGTH(formats)];
        char input[SIZE];
        char *end =
            writers[i % LENGTH(writers)](stpcpy(input, PICK(&seed, "# ", "# ", "// ")), &seed);
        char *games = stpcpy(end, "\n");
        write_games(games, format, &seed);
        char *expected = transcript(whole(games), format);
        assert_true(!error_in(expected));
        char *seen = transcript(whole(input), format);
        const char *error = error_in(seen);
        refused += error != NULL;
        if (strncmp(seen, expected, error ? (size_t)(error - seen) : SIZE) != 0)
            fail_msg("%s\ngave %s\n not %s", input, seen, expected);
        free(expected);
        free(seen);
    }
    assert_true(refused < 12000 / 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_in_prose_changes_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
