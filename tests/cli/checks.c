#include "support/shell.h"

#define FAILS(script, out) assert_shell(script, 1, out, "")

TEST(expect_holds_every_game_to_one_name) {
    PRINTS("stonegame piles 1 --misere --expect b", "1 checked, 0 failed\n");
    FAILS("stonegame piles [] --names Ann,Bo --expect ANN",
          "[[]]: winner is Bo, not Ann\n1 checked, 1 failed\n");
    FAILS("printf '9 11\\n\\n9 12\\n1 2' | stonegame alternating --expect X",
          "<stdin>:3: 9 12: winner is Y, not X\n<stdin>:4: 1 2: winner is Y, not X\n3 checked, 2 "
          "failed\n");
    FAILS("seq 500 | stonegame piles --expect A",
          "<stdin>:1: 1 2 3 * 12 ... (500 piles): winner is B*");
    REFUSES("stonegame piles 1 --expect X", "--expect 'X' names no player; give A or B*");
}

TEST(check_reads_each_line_with_its_claim) {
    PRINTS("printf '1 5 B\\n1,1,,b,\\n\"5 1\",\"A\"\\n[] B # none' | stonegame piles --check -",
           "4 checked, 0 failed\n");
    FAILS("printf '9 11 X\\n9 12 X' >g; stonegame alternating --check g",
          "g:2: 9 12: winner is Y, not X\n2 checked, 1 failed\n");
    PRINTS("printf 'b,expected,a\\n11,x,9' | stonegame alternating --check - --lines",
           "1 checked, 0 failed\n");
    PRINTS("printf 'w;n\\n2;1' | stonegame piles --check - --columns n,w --misere --names 1,2",
           "1 checked, 0 failed\n");
    PRINTS("printf '1 \"a\"\"\"' | stonegame piles --check - --names 'a\",b'",
           "1 checked, 0 failed\n");
}

TEST(an_unknown_claim_is_an_error_and_voids_the_count) {
    assert_shell("printf '1 B\\n1 \\033A\\n1 A\\n' | stonegame piles --check -", 2,
                 "<stdin>:1: 1: winner is A, not B\n",
                 "stonegame: <stdin>:2:3: '\\x1bA' names no player*");
    REFUSES("echo 1 5 | stonegame piles --check -", "<stdin>:1:1: this game has no winner*");
    REFUSES("printf 'a,b,winner\\n1,1,' | stonegame alternating --check -",
            "<stdin>:2:1: this game has no winner*");
}

#define COMPARE(words)                                                                             \
    "printf '2\\n1\\n5\\n2\\n1 5\\n' >g; " words " | stonegame piles --contest -f g --compare -"

TEST(compare_takes_a_word_for_each_game) {
    PRINTS(COMPARE("printf '\\377\\376a\\0\\r\\0\\n\\0 \\0B\\0'"), "2 checked, 0 failed\n");
    FAILS(COMPARE("echo A A"), "g:4: 1 5: winner is B, not A\n2 checked, 1 failed\n");
    FAILS(COMPARE("printf 'A\\033 B'"),
          "g:2: 5: winner is A, not A\\x1b, which*\n2 checked, 1 failed\n");
    FAILS(COMPARE("{ echo A B; yes B; }"), "<stdin>:2: surplus*B\n2 checked, 1 failed\n");
    PRINTS("echo A | stonegame piles 1 --compare -", "1 checked, 0 failed\n");
}

TEST(claims_that_end_early_get_a_note) {
    FAILS(COMPARE("echo A") " --strict 2>&1",
          "g:4: 1 5: winner is B, but its word is missing from <stdin>\n"
          "stonegame: <stdin>: note: *after 1 game of 2;*one game a run*crashed*later game\n"
          "2 checked, 1 failed\n");
    assert_shell(COMPARE("true"), 1, "g:2:*\ng:4:*\n2 checked, 2 failed\n",
                 "*after 0 games of 2;*");
}

TEST(a_check_cannot_pass_by_accident) {
    REFUSES("stonegame piles --check /dev/null", "/dev/null:1:1: no game*");
    REFUSES("echo piles,winner | stonegame piles --check -", "*no game*");
    REFUSES("stonegame piles --expect A", "*no game*");
    REFUSES("stonegame piles --check absent", "absent: cannot open*");
    REFUSES("stonegame piles 1 --compare absent", "absent: cannot open*");
    REFUSES("stonegame piles 1 --compare /", "/: cannot read*");
    REFUSES(COMPARE("printf 'A B \\0'"), "<stdin>:1:5: *NUL*");
    REFUSES("echo 1 A | stonegame piles --compare -", "games and claims cannot both*");
    REFUSES("echo 1 A | stonegame piles --compare /dev/stdin", "games and claims cannot both*");
}

TEST(checks_conflict_with_each_other_and_with_layouts) {
    REFUSES("stonegame piles 1 --expect A --compare -", "--expect cannot go with --compare*");
    REFUSES("stonegame piles --json --check -", "--json cannot go with --check*");
    REFUSES("stonegame piles --check - --one", "--one cannot go with --check*");
    REFUSES("stonegame piles --check - -f g", "--file cannot go with --check*");
    REFUSES("stonegame piles --check - --counted", "--counted cannot go with --check*");
    REFUSES("stonegame piles --check - --columns w", "*add the winner's column");
}

TEST(files_without_a_number_are_not_taken_for_one) {
    PRINTS("echo 5 >g; echo A >w; NO_INODES=1 stonegame-flaky piles -f g --compare w",
           "1 checked, 0 failed\n");
    REFUSES("echo 5 | NO_INODES=1 stonegame-flaky piles --compare -",
            "games and claims cannot both*");
}

TEST(exact_notes_once_a_word_in_another_case) {
    assert_shell(
        COMPARE("echo A b") " --exact --strict", 0, "2 checked, 0 failed\n",
        "stonegame: <stdin>:1:3: note: 'b' matches B only in another letter case*judge*\n");
    PRINTS(COMPARE("echo a b") " --exact 2>&1 | grep -c note", "1\n");
    PRINTS(COMPARE("echo A B") " --exact", "2 checked, 0 failed\n");
}

TEST(an_overlong_word_ends_the_reading_of_words) {
    assert_shell(COMPARE("tr '\\0' 0 </dev/zero"), 1,
                 "g:2: 5: *000..., which*\ng:4: *missing*\n2 checked, 2 failed\n",
                 "*after 1 game of 2; the last word is too long\n");
    FAILS(COMPARE("printf '%01024d B' 1"), "g:2: 5: *000..., which*\n2 checked, 1 failed\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expect_holds_every_game_to_one_name),
        cmocka_unit_test(check_reads_each_line_with_its_claim),
        cmocka_unit_test(an_unknown_claim_is_an_error_and_voids_the_count),
        cmocka_unit_test(compare_takes_a_word_for_each_game),
        cmocka_unit_test(claims_that_end_early_get_a_note),
        cmocka_unit_test(a_check_cannot_pass_by_accident),
        cmocka_unit_test(checks_conflict_with_each_other_and_with_layouts),
        cmocka_unit_test(files_without_a_number_are_not_taken_for_one),
        cmocka_unit_test(exact_notes_once_a_word_in_another_case),
        cmocka_unit_test(an_overlong_word_ends_the_reading_of_words),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
