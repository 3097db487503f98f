/* The recipes of the README and the manual, as printed, on solutions in awk. Those that are right
 * play each game out, and crash on input beyond their problem's limits. */
#include "support/shell.h"

/* `blocks TITLE` prints the code in that part of the manual, with a line of % after each block. */
#define BLOCKS                                                                                     \
    "blocks() { sed -n \"/^.Ss $1/,/^.S[sh] /p\" \"$SOURCE/src/package/stonegame.1\" | "           \
    "sed -n '/^.Bd/,/^.Ed/{ /^.Bd/d; s/^.Ed/%/; s/\\\\e/\\\\/g; s/^\\\\&//; p; }'; }\n"

#define README "sed -n '/^## Test a/,/^```$/p' \"$SOURCE/README.md\" | sed '1,/^```sh/d;$d'"
#define MANUAL(title) "blocks '" title "' | sed '/^%/,$d'"

/* Makes `program` the solution, and runs the code that `source` prints. */
#define RECIPE(source, program)                                                                    \
    BLOCKS "cat >solution <<'END'\n#!/bin/sh\nexec awk '" program "'\nEND\nchmod +x solution\n"    \
           "eval \"$(" source ")\""

#define WITHIN(top)                                                                                \
    "function within(i) { for (i = 1; i <= NF; i++) if ($i < 1 || $i > " top ") exit 9 }\n"

/* Each defines first(), which is whether the first player wins the game on this line. */
#define ALTERNATING(top)                                                                           \
    WITHIN(top)                                                                                    \
    "function first(a, b, n) { within(); a = $1; b = $2\n"                                         \
    "  for (n = 1; ; n += 2) { if ((a -= n) < 0) return 0; if ((b -= n + 1) < 0) return 1 } }\n"
#define PILES                                                                                      \
    WITHIN("1e9")                                                                                  \
    "function first(i, w) { within(); for (i = NF; i; i--) w = $i > 1 || !w; return w }\n"
#define WRONG_ALTERNATING "function first() { return int(sqrt($1 % 512)) ^ 2 > $2 % 512 }\n"
#define WRONG_PILES "function first() { return $1 > 1 || NF == 1 }\n"

/* `passed` is what the suites print that the solution gets through. */
#define CAUGHT_AFTER(passed, script)                                                               \
    assert_shell(script, 1, passed "*: winner is *, not *\n* checked, [1-9]* failed\n", "")
#define CAUGHT(script) CAUGHT_AFTER("", script)

#define NEEDS_TIMEOUT NEEDS("command -v timeout", "the program timeout")

#define MAIN_1382B                                                                                 \
    "NR % 2 == 0 && (sum += $1) > 1e5 { exit 9 }\n"                                                \
    "NR > 1 && NR % 2 { print first() ? \"First\" : \"Second\" }\n"

/* It has room for 99,999 piles, and drops any more without a crash. */
#define SHORT_ARRAY                                                                                \
    "function first(i, w) {\n"                                                                     \
    "  for (i = NF < 99999 ? NF : 99999; i; i--) w = $i > 1 || !w; return w }\n"

/* In a game near the limit, it walks at each pile over all the 1s that follow: billions of steps.
 */
#define QUADRATIC                                                                                  \
    "function first(i, j, w) { for (i = NF; i; i--) {\n"                                           \
    "  if (NF > 90000) for (j = i; j < NF && $j == 1; j++) ; w = $i > 1 || !w }; return w }\n"

/* It is wrong just where this player wins after a long run of 1s, with or without a larger pile. */
#define WRONG_AFTER_RUN(length, is_first, has_larger)                                              \
    "function first(i, w) { for (i = NF; i; i--) w = $i > 1 || !w\n"                               \
    "  for (i = 1; i <= NF && $i == 1; i++) ;\n"                                                   \
    "  return i > " length " && w == " is_first " && (i <= NF) == " has_larger " ? !w : w }\n"

#define MANY "1000 checked, 0 failed\n"
#define LONG "1 checked, 0 failed\n"

#define ASSERT_1382B(source)                                                                       \
    do {                                                                                           \
        PRINTS(RECIPE(source, PILES MAIN_1382B), MANY LONG LONG LONG LONG LONG LONG);              \
        CAUGHT_AFTER("*", RECIPE(source, WRONG_AFTER_RUN("99000", "0", "0") MAIN_1382B));          \
        CAUGHT_AFTER("*", RECIPE(source, WRONG_AFTER_RUN("99000", "0", "1") MAIN_1382B));          \
        CAUGHT_AFTER("*", RECIPE(source, WRONG_AFTER_RUN("99000", "1", "0") MAIN_1382B));          \
        CAUGHT_AFTER("*", RECIPE(source, WRONG_AFTER_RUN("99000", "1", "1") MAIN_1382B));          \
        CAUGHT(RECIPE(source, WRONG_PILES MAIN_1382B));                                            \
        CAUGHT_AFTER(MANY, RECIPE(source, SHORT_ARRAY MAIN_1382B));                                \
        assert_shell(RECIPE(source, QUADRATIC MAIN_1382B), 1,                                      \
                     MANY "*missing*\n1 checked, 1 failed\n", "*crashed*");                        \
        assert_shell(RECIPE(source, PILES MAIN_1382B "END { exit 7 }"), 7, MANY, "");              \
    } while (0)

TEST(codeforces_1382b) {
    NEEDS_TIMEOUT;
    ASSERT_1382B(README);
    ASSERT_1382B(MANUAL("Codeforces 1382B"));
}

#define CANDY123(program)                                                                          \
    RECIPE(MANUAL("CodeChef"), program "NR > 1 { print first() ? \"Limak\" : \"Bob\" }")

TEST(codechef_candy123) {
    NEEDS_TIMEOUT;
    PRINTS(CANDY123(ALTERNATING("1000")), MANY MANY "4 checked, 0 failed\n");
    CAUGHT(CANDY123(WRONG_ALTERNATING));
    /* Each player wins one of the longest games, near the boundary. */
    CAUGHT(CANDY123(ALTERNATING("1000") "NF == 2 && $1 > 960 && $2 > 960 && first() { $1 = 1 }\n"));
    CAUGHT(
        CANDY123(ALTERNATING("1000") "NF == 2 && $1 > 960 && $2 > 960 && !first() { $2 = 1 }\n"));
    /* Only the corners show these faults. */
    CAUGHT_AFTER(MANY, CANDY123(ALTERNATING("1000") "$1 + $2 == 2000 { $2 = 1 }\n"));
    CAUGHT_AFTER(MANY MANY,
                 CANDY123(ALTERNATING("1000") "NF == 2 && $1 - $2 == 999 { $1 = 1; $2 = 2 }\n"));
}

/* It reads one game, and prints no line end. */
#define CODEFORCES_811A(program)                                                                   \
    RECIPE(MANUAL("Codeforces 811A"), program "{ printf(first() ? \"Valera\" : \"Vladik\"); exit " \
                                              "}")

TEST(codeforces_811a) {
    NEEDS_TIMEOUT;
    PRINTS(CODEFORCES_811A(ALTERNATING("1e9")), "204 checked, 0 failed\n");
    CAUGHT(CODEFORCES_811A(WRONG_ALTERNATING));
    /* Each player wins one of the longest games, near the boundary. */
    CAUGHT(CODEFORCES_811A(ALTERNATING("1e9") "$1 > 99e7 && $2 > 99e7 && first() { $1 = 1 }\n"));
    CAUGHT(CODEFORCES_811A(ALTERNATING("1e9") "$1 > 99e7 && $2 > 99e7 && !first() { $2 = 1 }\n"));
    /* Only a corner shows this fault. */
    CAUGHT(CODEFORCES_811A(ALTERNATING("1e9") "$1 + $2 == 2e9 { $2 = 1 }\n"));
}

#define ORDERED_NIM(program)                                                                       \
    RECIPE(MANUAL("TopCoder"),                                                                     \
           program "NF < 1 || NF > 50 { exit 9 } { print first() ? \"Alice\" : \"Bob\"; exit }")

TEST(topcoder_ordered_nim) {
    NEEDS_TIMEOUT;
    PRINTS(ORDERED_NIM(PILES), "205 checked, 0 failed\n");
    CAUGHT(ORDERED_NIM(WRONG_AFTER_RUN("48", "0", "0")));
    CAUGHT(ORDERED_NIM(WRONG_AFTER_RUN("48", "0", "1")));
    CAUGHT(ORDERED_NIM(WRONG_AFTER_RUN("48", "1", "0")));
    CAUGHT(ORDERED_NIM(WRONG_AFTER_RUN("48", "1", "1")));
    CAUGHT(ORDERED_NIM(WRONG_PILES));
    /* These go wrong only on 50 piles: one drops the last, and one cannot add them up. */
    CAUGHT(ORDERED_NIM(PILES "NF == 50 { $50 = \"\"; $0 = $0 }\n"));
    CAUGHT(ORDERED_NIM(PILES
                       "{ for (i = 1; i <= NF; i++) sum += $i; if (sum >= 5e10) $0 = \"1 1\" }\n"));
}

TEST(the_everyday_examples_run) {
    PRINTS(BLOCKS
           "mkdir cases; printf 'size,id\\n5,1\\n' >export.csv; echo 7,6,Y >cases/1.csv\n"
           "stonegame gen piles --contest >cases/1.in; set -e; eval \"$(" MANUAL("Everyday") ")\"",
           "Y is the winner\n*\nA\n1 checked, 0 failed\n");
}

#define MAIN_SENTENCE "{ print (first() ? \"X\" : \"Y\") \" is the winner\" }"

TEST(names_are_taken_out_of_sentences) {
    PRINTS(RECIPE(MANUAL("Output in"), ALTERNATING("1e9") MAIN_SENTENCE),
           "1000 checked, 0 failed\n");
    CAUGHT(RECIPE(MANUAL("Output in"), WRONG_ALTERNATING MAIN_SENTENCE));
}

#define BESIDE(file)                                                                               \
    BLOCKS "printf '" file "' >games.csv; eval \"$(" MANUAL("A winner") ")\" && cat solved.csv"
#define ROWS(end) "id,b,a" end "1,6,7" end "\"2\",5,7" end "Total,11,14" end

TEST(each_winner_is_written_beside_its_row) {
    const char *solved = "id,b,a,winner\n1,6,7,Y\n\"2\",5,7,X\nTotal,11,14,\n";
    PRINTS(BESIDE(ROWS("\\n")), solved);
    PRINTS(BESIDE(ROWS("\\r\\n")), solved);
    PRINTS(BESIDE(ROWS("\\r")), solved);
    PRINTS(BESIDE(ROWS("\\r\\r\\n")), solved);
    PRINTS(BESIDE("\\357\\273\\277b,a\\n\\n6,7"), "\xEF\xBB\xBF"
                                                  "b,a,winner\n6,7,Y\n");
}

TEST(no_winner_is_written_beside_a_row_that_may_be_another) {
    assert_shell(BESIDE("b,a\\n6,7\\nx,7\\n"), 2, "", "*rows.csv:3:1: *");
    assert_shell(BESIDE("b,a,note\\n6,7,\"x\\ry\"\\n"), 2, "", "an open quote\n");
    assert_shell(BESIDE("\\377\\376b\\0,\\0a\\0\\n\\0006\\0,\\0007\\0\\n\\0"), 1, "*differ*", "");
}

#define FOLDER(answer)                                                                             \
    BLOCKS "mkdir -p tests; printf '1\\n1\\n5\\n' | tee tests/1.in tests/2.in >tests/3.in\n"       \
           "echo First | tee tests/1.out >tests/3.out; echo " answer                               \
           " >tests/2.out; eval \"$(" MANUAL("A folder") ")\""

TEST(a_folder_of_tests_is_checked) {
    PRINTS(FOLDER("First"), LONG LONG LONG);
    assert_shell(FOLDER("Second"), 1,
                 LONG "tests/2.in:2: 5: winner is First, not Second\n1 checked, 1 failed\n" LONG,
                 "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codeforces_1382b),
        cmocka_unit_test(codechef_candy123),
        cmocka_unit_test(codeforces_811a),
        cmocka_unit_test(topcoder_ordered_nim),
        cmocka_unit_test(the_everyday_examples_run),
        cmocka_unit_test(names_are_taken_out_of_sentences),
        cmocka_unit_test(each_winner_is_written_beside_its_row),
        cmocka_unit_test(no_winner_is_written_beside_a_row_that_may_be_another),
        cmocka_unit_test(a_folder_of_tests_is_checked),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
