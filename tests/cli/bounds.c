/* The reader as a validator: counts, and a problem's limits. */
#include "support/shell.h"

/* The answers before the error stand, so they are dropped here. */
#define STOPS(script, err) REFUSES(script " >answers", err)

TEST(counted_games_may_break_anywhere) {
    PRINTS("printf '3\\n1 1 7 2 1\\n9 0\\n1\\n\\n4' | stonegame piles --counted", "A\nB\nB\nA\n");
    REFUSES("printf '\\n3\\n1 1' | stonegame piles --counted", "<stdin>:2:1: too few numbers*");
    REFUSES("stonegame piles --counted", "*no game*");
    REFUSES("stonegame alternating --counted", "--counted does not apply to this command*");
}

#define CONTEST "printf '2\\n3\\n4 2 8\\n1\\n5\\n' | stonegame piles --contest "

TEST(each_bound_admits_its_limit_and_no_more) {
    PRINTS(CONTEST "--min 2 --max 8 --length 3 --count 2 --sum 4", "A\nA\n");
    STOPS(CONTEST "--min 3", "<stdin>:3:3: '2' is below --min 3*");
    STOPS(CONTEST "--max 7", "<stdin>:3:5: '8' is above --max 7*");
    STOPS(CONTEST "--length 2", "<stdin>:2:1: *3 piles, which is more than --length 2 allows*");
    STOPS(CONTEST "--count 1", "<stdin>:1:1: *2 games, which is more than --count 1 allows*");
    STOPS(CONTEST "--sum 3", "<stdin>:4:1: *4 piles in all, which is more than --sum 3 allows*");
    REFUSES("stonegame alternating 3 9 --max 8", "'9' is above --max 8*");
}

TEST(the_defaults_of_gen_do_not_bind_the_reader) {
    PRINTS("yes \"0 1e19 $(seq 60 | join_lines ' ')\" | head -n 1001 | stonegame piles --lines "
           "--expect A",
           "1001 checked, 0 failed\n");
    PRINTS("stonegame piles 2e9 --min 2e9; stonegame piles 0 --max 0", "A\nB\n");
}

/* Enough plain lines for a run down a column, then an odd one as line 30001, then more. */
#define AMID(plain, odd)                                                                           \
    "{ yes '" plain "' | head -n 30000; echo '" odd "'; yes '" plain                               \
    "' | head -n 99; } >g; <g stonegame "

TEST(bounds_hold_deep_in_many_games) {
    STOPS(AMID("17 16", "17 18") "alternating --max 17", "<stdin>:30001:4: *--max 17*");
    PRINTS("tally <answers", "30000 X\n");
    STOPS(AMID("17 16", "15 16") "alternating --min 16", "<stdin>:30001:1: *--min 16*");
    STOPS(AMID("17 16", "17 16") "alternating --count 30000", "<stdin>:30001:1: *--count*");
    STOPS(AMID("17,16,X", "17,18,X") "alternating --max 17 --check -", "<stdin>:30001:4: *--max*");
    STOPS(AMID("5 6", "5 6 7") "piles --lines --length 2", "<stdin>:30001:5: *--length 2*");
    STOPS(AMID("5 6", "5 6") "piles --lines --sum 60001", "<stdin>:30001:3: *--sum 60001*");
    STOPS(AMID("2 5 6", "2 5 0") "piles --counted --min 1", "<stdin>:30001:5: *--min 1*");
    STOPS(AMID("2 5 6", "3 5 6 7") "piles --counted --length 2", "<stdin>:30001:1: *--length*");
    STOPS(AMID("2 5 6", "2 5 6") "piles --counted --sum 60001", "<stdin>:30001:1: *--sum*");
    STOPS(AMID("2 5 6", "2 5 6") "piles --counted --count 30000", "<stdin>:30001:1: *--count*");
}

TEST(bounds_hold_deep_in_one_game) {
    STOPS(AMID("25", "26") "piles --max 25", "<stdin>:30001:1: *--max 25*");
    STOPS(AMID("25", "25") "piles --length 30000", "<stdin>:30001:1: *--length*");
    STOPS(AMID("25 25", "25 24") "piles --one --min 25", "<stdin>:30001:4: *--min 25*");
    STOPS("seq 10000 60000 | join_lines ' ' | stonegame piles --max 59990",
          "<stdin>:1:299947: *--max*");
    STOPS("seq 10000 60000 | join_lines ' ' | stonegame piles --sum 49991",
          "<stdin>:1:299947: *--sum*");
}

TEST(bounds_that_cannot_hold_are_refused) {
    REFUSES("stonegame piles 5 --min 6 --max 4", "--min 6 is above --max 4*");
    REFUSES("stonegame piles 5 --count 0", "--count is 0*");
    REFUSES("stonegame piles 5 --sum 1.5", "--sum '1.5' *");
    REFUSES("stonegame alternating 1 1 --sum 2", "--sum does not apply to this command*");
    REFUSES("stonegame alternating 1 1 --length 2", "--length does not apply to this command*");
}

TEST(exact_goes_with_layouts_bounds_and_checks) {
    PRINTS(
        "for o in alternating 'alternating --contest' 'piles --counted' 'piles --contest'; do\n"
        "  stonegame gen $o | stonegame $o --exact --min 1 --max 1e9 | count_lines; done | tally",
        "4 1000\n");
    PRINTS("stonegame gen piles --answers --names P1,P2 | stonegame piles --exact --names P1,P2 "
           "--check -",
           "1000 checked, 0 failed\n");
    PRINTS("echo 1 2 >g; printf ' B' | stonegame piles --exact -f g --compare -",
           "1 checked, 0 failed\n");
    STOPS(CONTEST "--exact --max 7", "<stdin>:3:5: *--max 7*");
    REFUSES("stonegame piles --exact 1", "--exact cannot go with operands*");
    REFUSES("stonegame piles --exact --header", "--header cannot go with --exact*");
    REFUSES("stonegame gen piles --exact", "--exact does not apply to this command*");
}

TEST(exact_sees_any_count_that_is_one_off) {
    PRINTS("stonegame gen piles --contest --count 12 >g\n"
           "for line in 1 $(seq 2 2 24); do for step in -1 1; do\n"
           "  awk -v line=$line -v step=$step 'NR == line { $1 += step } 1' g | stonegame piles "
           "--contest --exact &>/dev/null\n"
           "  echo $?; done; done | tally",
           "26 2\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counted_games_may_break_anywhere),
        cmocka_unit_test(each_bound_admits_its_limit_and_no_more),
        cmocka_unit_test(the_defaults_of_gen_do_not_bind_the_reader),
        cmocka_unit_test(bounds_hold_deep_in_many_games),
        cmocka_unit_test(bounds_hold_deep_in_one_game),
        cmocka_unit_test(bounds_that_cannot_hold_are_refused),
        cmocka_unit_test(exact_goes_with_layouts_bounds_and_checks),
        cmocka_unit_test(exact_sees_any_count_that_is_one_off),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
