/* The README's recipes, as printed, on solutions in awk. Those that are right play each game out,
 * and crash on input beyond their problem's limits. */
#include "support/shell.h"

/* Makes `program` the solution, and runs the block of code after the bold `title`. */
#define RECIPE(title, program)                                                                     \
    "cat >solution <<'END'\n#!/bin/sh\nexec awk '" program "'\nEND\nchmod +x solution\n"           \
    "eval \"$(sed -n '/^\\*\\*" title                                                              \
    "/,/^```$/p' \"$SOURCE/README.md\" | sed '1,/^```sh/d;$d')\""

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
    PRINTS(RECIPE("Codeforces 1382B", PILES MAIN_1382B), "1000 checked, 0 failed\n");
    CAUGHT(RECIPE("Codeforces 1382B", WRONG_PILES MAIN_1382B));
    /* Only the long game shows an array that is too small. */
    assert_shell(RECIPE("Codeforces 1382B", PILES "NF > 50000 { exit }\n" MAIN_1382B), 1,
                 "*\n1000 checked, 1 failed\n", "*after 999 games*");
    assert_shell(RECIPE("Codeforces 1382B", PILES MAIN_1382B "END { exit 7 }"), 7, "*", "");
}

#define MAIN_CANDY123 "NR > 1 { print first() ? \"Limak\" : \"Bob\" }"

TEST(codechef_candy123) {
    PRINTS(RECIPE("CodeChef", ALTERNATING("1000") MAIN_CANDY123), "1000 checked, 0 failed\n");
    CAUGHT(RECIPE("CodeChef", WRONG_ALTERNATING MAIN_CANDY123));
}

/* It reads one game, and prints no line end. */
#define MAIN_811A "{ printf(first() ? \"Valera\" : \"Vladik\"); exit }"

TEST(codeforces_811a) {
    PRINTS(RECIPE("Codeforces 811A", ALTERNATING("1e9") MAIN_811A), "200 checked, 0 failed\n");
    CAUGHT(RECIPE("Codeforces 811A", WRONG_ALTERNATING MAIN_811A));
}

#define MAIN_NIM "NF < 1 || NF > 50 { exit 9 } { print first() ? \"Alice\" : \"Bob\"; exit }"

TEST(topcoder_ordered_nim) {
    PRINTS(RECIPE("TopCoder", PILES MAIN_NIM), "200 checked, 0 failed\n");
    CAUGHT(RECIPE("TopCoder", WRONG_PILES MAIN_NIM));
}

/* Ten seeds are enough, where starting the program is slow. */
#define STRESS(program) "seq() { command seq 10; }\n" RECIPE("A stress loop", program)

TEST(the_stress_loop_stops_at_the_first_fault) {
    PRINTS(STRESS(ALTERNATING("1e9") MAIN_811A) " | uniq -c", "* 10 1 checked, 0 failed\n");
    assert_shell(STRESS(WRONG_ALTERNATING MAIN_811A), 1, "*game.in:1: *\n1 checked, 1 failed\n",
                 "");
    assert_shell(STRESS("{ system(\"kill -KILL $PPID\") }"), 1, "status 137 on *[0-9]\n", "*");
    assert_shell(
        STRESS("{ while (1) system(\"sleep 1\") }") " >report; echo $?; cat report; wc -l <report",
        0, "1\nstatus 124 on *\n1\n", "");
}

#define MAIN_SENTENCE "{ print (first() ? \"X\" : \"Y\") \" is the winner\" }"

TEST(names_are_taken_out_of_sentences) {
    PRINTS(RECIPE("Output in", ALTERNATING("1e9") MAIN_SENTENCE), "1000 checked, 0 failed\n");
    CAUGHT(RECIPE("Output in", WRONG_ALTERNATING MAIN_SENTENCE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(codeforces_1382b),
        cmocka_unit_test(codechef_candy123),
        cmocka_unit_test(codeforces_811a),
        cmocka_unit_test(topcoder_ordered_nim),
        cmocka_unit_test(the_stress_loop_stops_at_the_first_fault),
        cmocka_unit_test(names_are_taken_out_of_sentences),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
