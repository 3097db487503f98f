/* Several files in one run. */
#include "support/shell.h"

#define FILES "echo 5 >p; echo 1 5 >q; "

TEST(each_answer_names_its_file_in_the_order_given) {
    PRINTS(FILES "echo 1 1 | stonegame piles q -f p - --file q -- p",
           "q: B\np: A\n<stdin>: B\nq: B\np: A\n");
    PRINTS(FILES "cp p gen; stonegame -f gen piles q", "gen: A\nq: B\n");
    PRINTS(FILES "stonegame piles --explain -f p q",
           "p: A is the winner\nEach*\n\n----*\n\nq: B is the winner\nEach*");
    PRINTS("yes '7 6' | head -n 20000 >g; stonegame alternating -f g g | tally", "40000 g: Y\n");
}

TEST(json_names_the_file_only_among_several) {
    PRINTS(FILES "stonegame piles --json -f p - <q",
           "{\"file\":\"p\",\"game\":*}\n{\"file\":\"<stdin>\",\"game\":*}\n");
    PRINTS(FILES "stonegame piles --json -f p", "{\"game\":*");
}

TEST(any_file_name_is_safe_to_print) {
    NEEDS(": >$'\\377'", "a file system that takes names outside UTF-8");
    PRINTS(FILES "n=$'\"\\\\\\n\\377é'; cp p \"$n\"; stonegame piles --json -f \"$n\" q; stonegame "
                 "piles -f \"$n\" q",
           "{\"file\":\"\\\"\\\\\\u000a\\ufffdé\",*\n\"\\\\x0a\\xffé: A\nq: B\n");
}

TEST(each_file_has_its_own_header_and_bounds) {
    PRINTS("printf 'a,b\\n4,2' >p; printf 'b,a\\n4,2' >q; stonegame alternating --columns a,b "
           "--count 1 -f p q",
           "p: X\nq: Y\n");
    PRINTS("printf 'id,size\\n1,5' >p; printf 'Title\\n1 5' >q; stonegame piles -f p q p",
           "p: A\nq: B\np: A\n");
    PRINTS("echo 1 2 1 5 >p; stonegame piles --contest --sum 2 -f p p", "p: B\np: B\n");
}

TEST(a_check_has_one_summary) {
    assert_shell("echo 5 A >p; printf '1 A\\n1 5 A' >q; stonegame piles --check p q --check p", 1,
                 "q:2: 1 5: winner is B, not A\n4 checked, 1 failed\n", "");
    PRINTS(FILES "echo A B A | stonegame piles -f p q p --compare -", "3 checked, 0 failed\n");
    assert_shell(FILES "echo A B | stonegame piles -f p q p --compare -", 1,
                 "p:1: 5: *missing*\n3 checked, 1 failed\n", "*after 2 games of 3*");
}

TEST(a_bad_file_is_named_and_voids_the_summary) {
    REFUSES("echo 5 A >p; stonegame piles --check p absent p", "absent: cannot open*");
    REFUSES("echo 5 A >p; : >empty; stonegame piles --check p empty p", "empty:1:1: no game*");
    REFUSES("echo 5 A >p; mkdir folder; stonegame piles --check p folder p", "folder: cannot*");
    assert_shell(FILES "stonegame piles -f p absent q 2>&1", 2, "p: A\nstonegame: absent: *y\n",
                 "");
}

TEST(no_input_is_read_for_two_purposes) {
    REFUSES(FILES "stonegame piles -f - p - <q", "'-' is given twice*");
    REFUSES(FILES "stonegame piles -f - p --compare - <q", "games and claims cannot both*");
    REFUSES(FILES "echo A >w; stonegame piles -f p w --compare w", "games and claims cannot both*");
}

TEST(one_file_is_open_at_a_time) {
    PRINTS("for i in $(seq 500); do echo 5 A >many$i; done; ulimit -n 200; stonegame piles --check "
           "many*",
           "500 checked, 0 failed\n");
}

TEST(json_escapes_what_a_message_would) {
    PRINTS(FILES "n=$'x\\302\\233\\342\\200\\256\\363\\240\\200\\201'; cp p $n; stonegame piles "
                 "--json -f $n q",
           "{\"file\":\"x\\u009b\\u202e\\udb40\\udc01\",*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_names_its_file_in_the_order_given),
        cmocka_unit_test(json_names_the_file_only_among_several),
        cmocka_unit_test(any_file_name_is_safe_to_print),
        cmocka_unit_test(each_file_has_its_own_header_and_bounds),
        cmocka_unit_test(a_check_has_one_summary),
        cmocka_unit_test(a_bad_file_is_named_and_voids_the_summary),
        cmocka_unit_test(no_input_is_read_for_two_purposes),
        cmocka_unit_test(one_file_is_open_at_a_time),
        cmocka_unit_test(json_escapes_what_a_message_would),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
