/* How numbers make games, in each layout. */
#include "support/reading.h"

#define CONTEST_PAIRS ((Format){.layout = LAYOUT_CONTEST, .pairs = true})

TEST(a_row_a_column_or_a_list_is_one_game) {
    READS(PILES, "\n3 1 2\n\n", "(3 1 2)");
    READS(PILES, "3\n1,\n\n2", "(3 1 2)");
    READS(PILES, "[3\n1 2]", "(3 1 2)");
}

TEST(rows_and_columns_together_need_a_layout) {
    /* No shape settles which, so each gets the same list. */
    READS(PILES, "2\n1 2", " 2:3: *--lines*--one*--counted*--contest*--columns*");
    READS(PILES, "1 2\n3", " 2:1: *--lines*--one*--counted*--contest*--columns*");
    READS(PILES, "1\n2\n1 2", " 3:3: *--lines*--one*--counted*--contest*--columns*");
    READS(ONE, "2\n1 2", "(2 1 2)");
    READS(LINES, "2\n1 2", "(2)(1 2)");
    READS(((Format){.columns = "p,q"}), "p,q\n1,2\n3,4", " 3:1: *--lines*");
}

TEST(one_grouped_number_is_not_several_piles) {
    READS(PILES, "2,500\n", " 1:1: '2,500' may be one number*--one*");
    READS(PILES, "size\n+12,345,678.00,", " 2:1: '12,345,...' *");
    READS(PILES, "2,500,1", "(2 500 1)");
    READS(PILES, "1234,567", "(1234 567)");
    READS(PILES, "012,345", "(12 345)");
    READS(PILES, "2, 500", "(2 500)");
    READS(PILES, "[2,500]", "(2 500)");
    READS(ONE, "2,500", "(2 500)");
}

TEST(a_game_is_at_most_one_list) {
    READS(PILES, "[1]\n[2]", " 2:1: *second list*--lines*");
    READS(PILES, "[1] 2", " 1:5: '2' is outside the list*");
    READS(PILES, "1\n[2]", " 2:1: *outside the list*--counted*--contest*");
}

TEST(input_without_a_game_is_an_error) {
    READS(PILES, "", " 1:1: no game*");
    READS(LINES, "size\n# 1\n,\n", " 4:1: no game*");
    READS(CONTEST, "0\n", " 2:1: no game*");
}

TEST(a_pair_is_two_numbers) {
    READS(PAIRS, "1 2\n[3, 4]\n5\n6", "(1 2)(3 4) 3:1: *has one; add the other");
    READS(PAIRS, "5\n6", " 1:1: *has one*--contest*--one*");
    READS(PAIRS, "1,500,2", " 1:7: *thousands commas");
    READS(PAIRS, "1 2 3", " 1:5: '3' is a third number*");
    READS(PAIRS, "[]", " 1:1: *has none*");
}

TEST(a_contest_breaks_lines_anywhere) {
    READS(CONTEST, "3 2\n1\n2 0 1\n\n7", "(1 2)()(7)");
    READS(CONTEST, "2\n2\n[1,\n2]\n1 [3]", "(1 2)(3)");
    READS(CONTEST, "3\n0\n[]\n1 [3]\n0 []", "()(3)()");
    READS(CONTEST_PAIRS, "3 1\n2 3 4\n(5, 6)", "(1 2)(3 4)(5 6)");
}

TEST(a_contest_has_just_what_it_counts) {
    READS(CONTEST, "2\n1 5\n", "(5) 3:1: too few*game 2 of 2*");
    READS(CONTEST, "1\n18446744073709551615 5", " 2:23: too few*");
    READS(CONTEST, "1\n1 5\n\n6", "(5) 4:1: too many*'6'*");
    READS(CONTEST, "0 1", " 1:3: too many*");
    READS(CONTEST, "1\n3\n[1, 2]", " 2:1: *needs 3*has 2*");
    READS(CONTEST, "1\n0\n[2]", "() 3:1: *count of 0*");
    READS(CONTEST, "[1, 1, 5]", " 1:1: *count is due*");
    READS(CONTEST_PAIRS, "2\n1 2\n", "(1 2) 3:1: too few*");
    READS(CONTEST_PAIRS, "2\n1 2\n3", "(1 2) 3:2: too few*");
}

TEST(a_contest_game_waits_for_the_rest_of_its_last_number) {
    READS(CONTEST, "1\n1\n1,000", " 3:2: *thousands*");
    READS(CONTEST, "1\n2\n1 1,500", " 3:4: *thousands*");
    READS(CONTEST_PAIRS, "1\n7 1,000.5", " 2:5: *fractional*");
    READS(CONTEST, "2\n1,5,x", "(5) 2:5: 'x' *");
    READS(CONTEST, "2\n1 5 x", "(5) 2:5: 'x' *");
}

TEST(each_counted_game_follows_its_count) {
    const Format counted = {.layout = LAYOUT_COUNTED};
    READS(counted, "2\n1 5 0 1\n\n7\n2 [3, 4]", "(1 5)()(7)(3 4)");
    READS(counted, "1 5\n3 1 1\n", "(5) 2:1: too few*count is 3*after 2*");
    READS(counted, "", " 1:1: no game*");
}

TEST(a_huge_count_cannot_wrap_the_sum) {
    const Format format = {.layout = LAYOUT_COUNTED, .bounds = {0, 9, UINT64_MAX, 9, 5}};
    READS(format, "2 1 1\n18446744073709551615 1", "(1 1) 2:1: *--sum 5*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_a_column_or_a_list_is_one_game),
        cmocka_unit_test(rows_and_columns_together_need_a_layout),
        cmocka_unit_test(one_grouped_number_is_not_several_piles),
        cmocka_unit_test(a_game_is_at_most_one_list),
        cmocka_unit_test(input_without_a_game_is_an_error),
        cmocka_unit_test(a_pair_is_two_numbers),
        cmocka_unit_test(a_contest_breaks_lines_anywhere),
        cmocka_unit_test(a_contest_has_just_what_it_counts),
        cmocka_unit_test(a_contest_game_waits_for_the_rest_of_its_last_number),
        cmocka_unit_test(each_counted_game_follows_its_count),
        cmocka_unit_test(a_huge_count_cannot_wrap_the_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
