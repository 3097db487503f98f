/* With --exact, the input is just what gen writes. */
#include "support/reading.h"

#define COUNTED ((Format){.layout = LAYOUT_COUNTED})
#define CONTEST_PAIRS ((Format){.layout = LAYOUT_CONTEST, .pairs = true})

static Format exactly(Format format) {
    format.exact = true;
    return format;
}

#define EXACT(format, literal, pattern) READS(exactly(format), literal, pattern)

TEST(each_layout_is_read) {
    EXACT(PILES, "1,500\n", " 1:1: *");
    EXACT(PILES, "1 0 18446744073709551615\r\n", "(1 0 18446744073709551615)");
    EXACT(LINES, "1 2\n3\r\n", "(1 2)(3)");
    EXACT(PAIRS, "7 6\n0 0\n", "(7 6)(0 0)");
    EXACT(COUNTED, "2\n1 2\n1\n0\n", "(1 2)(0)");
    EXACT(CONTEST, "2\n2\n1 2\n1\n3\n", "(1 2)(3)");
    EXACT(CONTEST_PAIRS, "2\r\n1 2\r\n3 4\r\n", "(1 2)(3 4)");
    EXACT(CHECK, "1 2 B\n3 A\n", "(1 2=B)(3=A)");
}

TEST(a_number_has_one_spelling) {
    static const char *const lines[] = {"1 +2\n",  "1 02\n",    "1 2.0\n",
                                        "1 2e0\n", "1 \"2\"\n", "1 -2\n",
                                        "1 2,3\n", "1 [2]\n",   "1 18446744073709551616\n",
                                        "1 # 2\n"};
    for (size_t i = 0; i < LENGTH(lines); i++)
        assert_reads(exactly(LINES), slice_of(lines[i]),
                     " 1:3: '*' stands where --exact needs a number*");
}

TEST(one_blank_parts_two_words) {
    EXACT(LINES, "1  2\n", " 1:3: a blank stands where*a number");
    EXACT(LINES, " 1\n", " 1:1: a blank stands*");
    EXACT(LINES, "1\t2\n", " 1:2: a tab stands where*a blank*");
    EXACT(COUNTED, "2\n1\t2\n", " 2:2: a tab stands where*a blank");
}

TEST(a_blank_at_the_end_of_a_line_is_the_cause) {
    EXACT(LINES, "1\n2 \r\n", "(1) 2:2: a blank ends this line*");
    EXACT(PAIRS, "1 2\t\n", " 1:4: a tab ends this line*");
    EXACT(CHECK, "1 A  \n", " 1:4: a blank ends this line*");
    EXACT(CONTEST, "1 \n1\n5\n", " 1:2: a blank ends this line*");
    EXACT(CONTEST, "1\n1\n5 \n", " 3:2: a blank ends this line*");
    EXACT(CONTEST, "1\n2\n5 ", " 3:2: a blank ends this line*");
}

TEST(each_line_ends_and_holds_something) {
    EXACT(LINES, "1\n2", "(1) 2:2: the input ends where*line end*");
    EXACT(LINES, "1\r2\n", " 1:2: '\\x0d' stands*");
    EXACT(LINES, "1\n\n2\n", "(1) 2:1: this line is blank*");
    EXACT(CONTEST, "2\n1\n5\n \n1\n6\n", "(5) 4:1: this line is blank*");
    EXACT(LINES, "", " 1:1: no game*");
}

TEST(the_file_ends_after_its_last_game) {
    EXACT(CONTEST, "1\n1\n5\n\n", "(5) 4:1: the file should have ended*a blank line*");
    EXACT(CONTEST, "1\n1\n5\nthe end\n", "(5) 4:1: the file should have ended*'the end'*");
    EXACT(CONTEST, "1\n1\n5\n6\n", "(5) 4:1: the file should have ended*'6'*");
    EXACT(COUNTED, "1\n5\n\r\n\r\n", "(5) 3:1: the file should have ended*a blank line*");
    EXACT(PAIRS, "1 2\nEOF", "(1 2) 2:1: the file should have ended*'EOF'*");
    EXACT(LINES, "1\n\x1A", "(1) 2:1: the file should have ended*'\\x1a'*");
    EXACT(PILES, "1 2\n\n", " 2:1: the file should have ended*a blank line*");
    EXACT(PILES, "1\n2\n", " 2:1: *--lines*--counted*--contest*");
    EXACT(ONE, "1\n2\n", " 2:1: *--lines*in place of --one");
}

TEST(a_wrong_count_is_named_with_its_line_and_what_there_is) {
    EXACT(COUNTED, "1\n5\n3\n1 1\n2\n1 5\n", "(5) 4:4: the count on line 3 is 3, *has 2 piles*");
    EXACT(COUNTED, "1\n1 1 7\n5\n", " 2:2: the count on line 1 is 1, *has 3 piles*");
    EXACT(COUNTED, "2\n", " 2:1: the count on line 1 is 2, *has 0 piles*");
    EXACT(CONTEST, "2\n1\n5\n", "(5) 4:1: the count on line 1 is 2, *has 1 game;*");
    EXACT(CONTEST, "1\n1\n5\n1\n5\n2\n1 1\n", "(5) 4:1: *the count on line 1 is 1, *has 3 games*");
    EXACT(CONTEST_PAIRS, "1\n1 2\n3 4\n", "(1 2) 3:1: *the count on line 1 is 1, *has 2 games*");
    EXACT(CONTEST_PAIRS, "1\n7\n6\n", " 2:2: a game is two budgets, but this line has 1*");
    EXACT(CONTEST_PAIRS, "1\n7 6 5\n", " 2:4: a game is two budgets, but this line has 3*");
}

TEST(mixed_line_ends_are_told_once_where_they_first_differ) {
    EXACT(strictly(LINES), "1\r\n2\r\n3 4\n5\r\n6\n", "(1)(2)(3 4)(5)(6)");
    const Log *log = &last_reader()->log;
    assert_int_equal(log->note_count, 1);
    assert_int_equal(log->notes[0].place.line, 3);
    assert_int_equal(fnmatch("*in LF*in CRLF*", log->notes[0].text, 0), 0);
    SILENT(exactly(LINES), "1\r\n2\r\n", "(1)(2)");
}

TEST(nothing_comes_before_the_games) {
    EXACT(PILES, "size\n1\n", " 1:1: 'size' stands*");
    EXACT(PAIRS, "a b\n1 2\n", " 1:1: 'a' stands*");
    EXACT(PILES, "\uFEFF1\n", " 1:1: *byte-order mark*");
    EXACT(PILES,
          "\xFF\xFE"
          "1\0\n\0",
          " 1:1: *byte-order mark*");
}

TEST(a_count_and_a_game_each_have_a_line) {
    EXACT(CONTEST, "1 1\n5\n", " 1:2: *line end*count*missing");
    EXACT(COUNTED, "2 1 5\n", " 1:2: *line end*");
    EXACT(COUNTED, "1\n5 # c\n", " 2:2: *line end*");
    EXACT(COUNTED, "0\n\n", " 1:1: *at least one pile*");
    EXACT(PAIRS, "1 2 3\n", " 1:5: *third number*");
}

TEST(a_claim_is_spelled_as_its_name) {
    EXACT(CHECK, "1 a\n", " 1:3: 'a' stands*name*");
    EXACT(CHECK, "1 \"A\"\n", " 1:3: *name*");
    EXACT(CHECK, "1 2\n", " 1:4: the line ends*winner's name");
    EXACT(CHECK, "A\n", " 1:1: there is no game*");
}

TEST(a_line_may_have_any_length) {
    assert_reads_repeated(exactly(PILES), "", TEXT_REACH, "0 ", "5\n", "(0 0 * 0 5)");
    assert_reads_repeated(exactly(PILES), "", TEXT_REACH + 1, "1", "\n", " 1:1: '111*' stands*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layout_is_read),
        cmocka_unit_test(a_number_has_one_spelling),
        cmocka_unit_test(one_blank_parts_two_words),
        cmocka_unit_test(a_blank_at_the_end_of_a_line_is_the_cause),
        cmocka_unit_test(each_line_ends_and_holds_something),
        cmocka_unit_test(the_file_ends_after_its_last_game),
        cmocka_unit_test(a_wrong_count_is_named_with_its_line_and_what_there_is),
        cmocka_unit_test(mixed_line_ends_are_told_once_where_they_first_differ),
        cmocka_unit_test(nothing_comes_before_the_games),
        cmocka_unit_test(a_count_and_a_game_each_have_a_line),
        cmocka_unit_test(a_claim_is_spelled_as_its_name),
        cmocka_unit_test(a_line_may_have_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
