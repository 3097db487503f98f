/* The recipes of the README and the manual, as printed, on solutions in awk. Those that are right
 * play each game out, and crash on input beyond their problem's limits. */
#include "support/shell.h"

/* `blocks TITLE` prints the code in that part of the manual, with a line of % after each block. */
#define BLOCKS                                                                                     \
    "blocks() { sed -n \"/^.Ss $1/,/^.S[sh] /p\" \"$SOURCE/src/package/stonegame.1\" | "           \
    "sed -n '/^.Bd/,/^.Ed/{ /^.Bd/d; s/^.Ed/%/; s/\\\\e/\\\\/; s/^\\\\&//; p; }'; }\n"

#define README "sed -n '/^## Test a/,/^```$/p' \"$SOURCE/README.md\" | sed '1,/^```sh/d;$d'"
#define MANUAL(title) "blocks '" title "' | sed '/^%/,$d'"
/* The first block, with the second in place of its two lines of variables. */
#define VARIED(title)                                                                              \
    "blocks '" title "' | sed '1,/^%/d;$d' >other; " MANUAL(title) " | sed -e '1r other' -e 2,3d"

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

#define CAUGHT(script)                                                                             \
    assert_shell(script, 1, "*: winner is *, not *\n* checked, [1-9]* failed\n", "")

#define MAIN_1382B                                                                                 \
    "NR % 2 == 0 && (sum += $1) > 1e5 { exit 9 }\nNR > 1 && NR % 2 { print first() ? \"First\" : " \
    "\"Second\" }\n"

TEST(codeforces_1382b) {
    PRINTS(RECIPE(README, PILES MAIN_1382B), "1000 checked, 0 failed\n");
    CAUGHT(RECIPE(README, WRONG_PILES MAIN_1382B));
    PRINTS(RECIPE(VARIED("Many games"), PILES MAIN_1382B), "1000 checked, 0 failed\n");
    CAUGHT(RECIPE(VARIED("Many games"), WRONG_PILES MAIN_1382B));
    /* Only the long game shows an array that is too small. */
    assert_shell(RECIPE(README, PILES "NF > 50000 { exit }\n" MAIN_1382B), 1,
                 "*\n1000 checked, 1 failed\n", "*after 999 games*");
    assert_shell(RECIPE(README, PILES MAIN_1382B "END { exit 7 }"), 7, "*", "");
}

#define MAIN_CANDY123 "NR > 1 { print first() ? \"Limak\" : \"Bob\" }"

TEST(codechef_candy123) {
    PRINTS(RECIPE(MANUAL("Many games"), ALTERNATING("1000") MAIN_CANDY123),
           "1000 checked, 0 failed\n");
    CAUGHT(RECIPE(MANUAL("Many games"), WRONG_ALTERNATING MAIN_CANDY123));
}

/* It reads one game, and prints no line end. */
#define MAIN_811A "{ printf(first() ? \"Valera\" : \"Vladik\"); exit }"

TEST(codeforces_811a) {
    PRINTS(RECIPE(MANUAL("One game"), ALTERNATING("1e9") MAIN_811A), "204 checked, 0 failed\n");
    CAUGHT(RECIPE(MANUAL("One game"), WRONG_ALTERNATING MAIN_811A));
    /* Only a corner shows this fault. */
    CAUGHT(RECIPE(MANUAL("One game"), ALTERNATING("1e9") "$1 + $2 == 2e9 { $2 = 1 }\n" MAIN_811A));
}

#define MAIN_NIM "NF < 1 || NF > 50 { exit 9 } { print first() ? \"Alice\" : \"Bob\"; exit }"

TEST(topcoder_ordered_nim) {
    PRINTS(RECIPE(VARIED("One game"), PILES MAIN_NIM), "202 checked, 0 failed\n");
    CAUGHT(RECIPE(VARIED("One game"), WRONG_PILES MAIN_NIM));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codeforces_1382b),
        cmocka_unit_test(codechef_candy123),
        cmocka_unit_test(codeforces_811a),
        cmocka_unit_test(topcoder_ordered_nim),
        cmocka_unit_test(the_everyday_examples_run),
        cmocka_unit_test(names_are_taken_out_of_sentences),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
