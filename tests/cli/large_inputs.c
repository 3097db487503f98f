/* Inputs of hundreds of megabytes, made on the fly. */
#include "support/shell.h"

TEST(the_scan_holds_a_hundred_million_piles_and_no_more) {
    REFUSES("yes 1 | stonegame piles --method scan",
            "<stdin>:100000001:1: *too many piles for --method scan*--method stream*");
}

TEST(endless_input_without_a_game_is_refused) {
    REFUSES("yes word | stonegame piles", "<stdin>:101:1: *100 lines*");
    REFUSES("tr '\\0' 1 </dev/zero | stonegame piles", "<stdin>:1:1: *1,024*");
    REFUSES("tr '\\0' a </dev/zero | stonegame piles", "<stdin>:1:1: *1 MiB*");
}

TEST(wide_tables_and_many_comments_are_read) {
    PRINTS("{ seq 16000 | sed s/^/c/ | join_lines ,; seq 16000 | join_lines ,; } >g\n"
           "stonegame piles -f g --json --columns $(seq 16000 -1 1 | sed s/^/c/ | join_lines ,)",
           "*\"count\":16000,*\"take\":15999}}\n");
    REFUSES("stonegame piles -f g --columns $(seq 16385 | join_lines ,)",
            "--columns has more than 16,384 names*");
    PRINTS("{ { echo id; seq 16000 | sed s/^/p/; } | join_lines ,; seq 0 16000 | join_lines ,\n"
           "  yes 1,2 | head -n 200000; } | stonegame piles --lines | tally",
           "1 B\n200000 A\n");
    PRINTS("{ yes '  # id, size' | head -n 200000; echo 1; } | stonegame piles", "A\n");
}

TEST(exact_stops_counting_an_endless_surplus) {
    REFUSES("yes 1 | stonegame piles --contest --exact >/dev/null", "<stdin>:4:1: *has over*");
    REFUSES("{ echo 1; yes 1 | tr '\\n' ' '; } | stonegame piles --counted --exact",
            "<stdin>:2:2: *has over*");
}

TEST(the_longest_titles_and_rows_are_read) {
    PRINTS("for i in $(seq 20); do yes 'and so on' | head -n 100000 | tr '\\n' ' '; echo; done >g\n"
           "printf 'b,a\\n1,9%01000000d' 0 | tr 0 , >>g; stonegame alternating -f g",
           "X\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scan_holds_a_hundred_million_piles_and_no_more),
        cmocka_unit_test(endless_input_without_a_game_is_refused),
        cmocka_unit_test(wide_tables_and_many_comments_are_read),
        cmocka_unit_test(exact_stops_counting_an_endless_surplus),
        cmocka_unit_test(the_longest_titles_and_rows_are_read),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
