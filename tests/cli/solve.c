#include "support/shell.h"

TEST(every_method_gives_the_winner) {
    PRINTS("for m in sqrt loop; do printf '8 6\\n9 11\\n0 0\\n1 3' | stonegame alternating "
           "--method $m; done",
           "Y\nX\nY\nY\nY\nX\nY\nY\n");
    PRINTS("for m in scan stream; do printf '0 1\\n1 2 1 1\\n[]\\n' | stonegame piles --lines "
           "--method=$m; done",
           "A\nB\nB\nA\nB\nB\n");
    PRINTS("stonegame alternating 18446744073709551615 18446744069414584320", "Y\n");
    PRINTS("stonegame alternating 18446744073709551615 18446744069414584319", "X\n");
}

TEST(misere_turns_only_games_without_a_larger_pile) {
    PRINTS("for m in scan stream; do printf '1\\n1 1\\n1 5\\n0\\n' | stonegame piles --misere "
           "--lines --method $m; done",
           "B\nA\nB\nA\nB\nA\nB\nA\n");
}

TEST(games_come_from_operands_files_and_pipes) {
    PRINTS("stonegame piles 1 '1 1' 4e0", "B\n");
    PRINTS("stonegame piles [1, 4]", "B\n");
    PRINTS("stonegame piles --one 1,500", "B\n");
    PRINTS("echo 1 4 >p; stonegame piles -f p; stonegame piles --file=- <p; stonegame piles - <p",
           "B\nB\nB\n");
    PRINTS("printf '2\\n2\\n1 4\\n1\\n4\\n' | stonegame piles --contest --names Ann,Bo",
           "Bo\nAnn\n");
    PRINTS("printf '9\\n11\\n' | stonegame alternating --one", "X\n");
    PRINTS("printf '2\\n1 4\\n' | stonegame piles --header", "B\n");
    PRINTS("printf 'id,n\\n7,1\\n8,4\\n' | stonegame piles --columns n", "B\n");
}

TEST(options_go_anywhere_until_two_dashes) {
    PRINTS("POSIXLY_CORRECT=1 stonegame --misere piles 1 --names=p,q -- 1", "p\n");
    PRINTS("echo 1 | stonegame piles - --misere", "B\n");
    REFUSES("stonegame piles -- 1 --one", "'--one' is not a number*");
}

TEST(each_method_runs_its_own_solver) {
    assert_shell("stonegame-spy alternating 7 6 --method loop", 0, "X\n", "loop\n");
    assert_shell("echo 7 6 | stonegame-spy alternating", 0, "X\n", "sqrt\n");
    assert_shell("stonegame-spy piles 1 2", 0, "A\n", "scan\n");
    assert_shell("echo 1 2 | stonegame-spy piles --method scan", 0, "A\n", "scan\n");
    assert_shell("echo 1 2 | stonegame-spy piles", 0, "A\n", "stream\n");
}

TEST(the_quick_methods_give_the_answers_of_the_slow_ones) {
    PRINTS("awk 'BEGIN { for (i = 0; i < 30000; i++) print i % 3, i % 7 % 3 }' >g\n"
           "same() { stonegame $1 --method $2 <g >slow && stonegame $1 <g | cmp - slow && "
           "count_lines <slow; }\n"
           "same alternating loop; same 'piles --lines --misere --names a,bb' scan; same 'piles "
           "--one' scan",
           "30000\n30000\n1\n");
}

TEST(names_may_be_of_any_length) {
    PRINTS("n=$(printf %070000d 1); yes 1 | head -n 20 | stonegame piles --lines --names $n,b | "
           "uniq | count_bytes",
           "70001\n");
}

TEST(an_error_follows_the_answers_before_it) {
    assert_shell("printf '1\\n1 1\\n1 \\033x\\n1\\n' >$'p\\a'; stonegame piles --lines -f p? 2>&1",
                 2, "A\nB\nstonegame: p\\x07:3:3: '\\x1bx' is not a number*\n", "");
}

TEST(bad_operands_have_no_place_and_no_answer) {
    REFUSES("stonegame alternating 9 -11", "'-11' is negative*");
    REFUSES("stonegame alternating 9", "a game is two budgets*");
    REFUSES("stonegame alternating 9 11 2", "'2' is a third number*");
    REFUSES("stonegame piles 1 '' 2", "operand 2 is empty*");
    REFUSES("stonegame piles 1 - 2", "'-' is not a number*");
    REFUSES("stonegame piles 1,500", "this may be one number*");
    REFUSES("stonegame piles 1 /", "'/' is not a number; write*");
    REFUSES("printf '1 5\\n7\\n' | xargs stonegame piles --lines; [ $? != 0 ] && exit 2",
            "--lines cannot go with operands*pipe*");
    PRINTS("stonegame alternating --lines 7 6", "Y\n");
    REFUSES("mkdir tests; cd tests; echo 1 5 | tee 01 02 >7; stonegame piles --expect B *",
            "'01' is a number, but also the name of a file*-f*");
    PRINTS("cd tests; stonegame piles 03 1; stonegame piles 7; stonegame piles -f 01", "A\nA\nB\n");
    REFUSES("stonegame piles list.txt", "'list.txt' *-f*");
}

TEST(titles_and_totals_are_skipped_in_silence_unless_strict) {
    PRINTS("printf 'Title\\nsize\\n1\\n2\\n' | tee t | stonegame piles --lines", "A\nA\n");
    PRINTS("printf 'id,n\\nx,1\\nTotal,1\\n' | tee s | stonegame piles", "A\n");
    REFUSES("stonegame piles --strict -f t", "t:1:1: 'Title' would be skipped*");
    REFUSES("stonegame piles --strict -f s", "s:3:1: 'Total' may sum up*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_method_gives_the_winner),
        cmocka_unit_test(misere_turns_only_games_without_a_larger_pile),
        cmocka_unit_test(games_come_from_operands_files_and_pipes),
        cmocka_unit_test(options_go_anywhere_until_two_dashes),
        cmocka_unit_test(each_method_runs_its_own_solver),
        cmocka_unit_test(the_quick_methods_give_the_answers_of_the_slow_ones),
        cmocka_unit_test(names_may_be_of_any_length),
        cmocka_unit_test(an_error_follows_the_answers_before_it),
        cmocka_unit_test(bad_operands_have_no_place_and_no_answer),
        cmocka_unit_test(titles_and_totals_are_skipped_in_silence_unless_strict),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
