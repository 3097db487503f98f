/* Tables with bars, Markdown, underlines and borders. */
#include "support/reading.h"

TEST(bars_separate) {
    CLEAR(LINES, "1|2\n| 3 | 4 |\n  |5|", "(1 2)(3 4)(5)");
    CLEAR(PAIRS, "| n | # | b | a |\n|:-|-:|--|--|\n| x | 1 | 2 | 3 |\ny|4|5|6", "(3 2)(6 5)");
    CLEAR(PAIRS, "n|b|a|m\n|1|2|3\n|4|5|6|7|", "(2 1)(6 5)");
    CLEAR(LINES, "|size\n0|5", "(5)");
    READS(LINES, "| 1 | | 2 |", " 1:7: empty cell*");
    READS(LINES, "|| 1", " 1:2: empty cell*");
    READS(PAIRS, "|x|y|\n|1|2|\n|3|4|5|", "(1 2) 3:6: *beyond*");
    const Format barred = {LAYOUT_LINES, .claims = true, .names = {{"a|b", 3}, {"c", 1}}};
    CLEAR(barred, "1 2 a|b", "(1 2=a|b)");
}

TEST(an_underline_stands_among_the_headings) {
    CLEAR(PILES, "---\n1\n2", "(1 2)");
    CLEAR(PAIRS, "n  b  a\n-- -  -\n1  2  3", "(3 2)");
    CLEAR(PAIRS, "+--+--+\n|b |a |\n+--+--+\n|1 |2 |\n+--+--+\n", "(2 1)");
    READS(PILES, "+---+\n| n |\n+---+\n| 1 |\n| 2 |\n+---+\n", "(1 2)");
    READS(PILES, "---\n1\n---\n2", " 3:1: *");
    READS(PILES, "--\n1", " 1:1: *");
    READS(LINES, "- - -\n1", " 1:1: *");
    READS(PAIRS, "|b|a|\n|-|-|\n| - | - |", " 3:7: *");
}

TEST(markdown_has_its_own_quotes_and_bars) {
    SILENT(PAIRS, "| a | b | n | m |\n|-|-|-|-|\n| 1 | 2 | \" | \" |\n| 3 | 4 | \"x\" y | \" |",
           "(1 2)(3 4)");
    SILENT(PAIRS, "b | a | n\n---|---|---\n1 | 2 | \"\n3 | 4 | \"", "(2 1)(4 3)");
    SILENT(PAIRS, "| n | a | b |\n| 7 \\| 8 | 1 | 2 |\n| \"x|y\" | \"3\" | 4 |", "(1 2)(3 4)");
    SILENT(PAIRS, "n|a|b\n\"x|\ny\"|1|2\nz\\|3|4", "(1 2)(3 4)");
    SILENT(PAIRS, "n | a | b\n--- | --- | ---\n\\|x | 1 | 2", "(1 2)");
}

TEST(the_underline_of_a_header_may_be_short) {
    SILENT(PAIRS, "| y | x |\n| - | :-: |\n| 1 | 2 |\n| y | x |\n| - | - |\n| 3 | 4 |",
           "(2 1)(4 3)");
    SILENT(PAIRS, "\r\ny x\r\n- -\r\n1 2\r\n", "(2 1)");
    SILENT(PAIRS, "y,x\n-,-\n1,2", "(2 1)");
    READS(PAIRS, "| y | x |\n| - | - |\n| 1 | 2 |\n| - | - |", "(2 1) 4:7: *");
    READS(PAIRS, "b,a\n-\n1,2", " 2:*");
    READS(PILES, "1\n---,---\n2", " 2:1: *");
}

TEST(a_border_may_stand_anywhere_between_bars) {
    SILENT(PILES, "+---+\n| n |\n|---|\n| 1 |\n+---+\n| 2 |\n+---+\n", "(1 2)");
    SILENT(with_columns(PILES, "n"), "+---+\n| n |\n|---|\n| 1 |\n+---+\n", "(1)");
    SILENT(PAIRS, "| b | a |\n|---+---|\n+---+---+\n| 1 | 2 |\n|---|---|\n| 3 | 4 |", "(2 1)(4 3)");
    SILENT(PAIRS, " b | a\n 1 | 2\n  ---+---\n 3 | 4", "(2 1)(4 3)");
    SILENT(PAIRS, "| 1 | 2 |\n| 3 | 4 |\n+---+---+\n", "(1 2)(3 4)");
    READS(PAIRS, "| 0 | 1 |\n|---|---|\n| 3 | 4 |", "(0 1) 2:2: *below a header*--columns");
    READS(PILES, "+---+\n| 9 |\n|---|\n| 1 |\n+---+", " 3:2: *below a header*");
    READS(PAIRS, "+--+--+\n|a |b |\n+==+==+\n|1 |2 |", " 3:1: a border of = *remove*");
    READS(PAIRS, "b,a\n1,2\n+---+---+\n3,4", "(2 1) 3:*");
    READS(PAIRS, "1 2\n+---+---+\n3 4", "(1 2) 2:1: *");
    static const char *const missing_values[] = {"| - | - | - |", "|-|-|-|", "|--|--|--|",
                                                 "| --- | --- | --- |", "| + | --- | - |"};
    for (size_t i = 0; i < LENGTH(missing_values); i++)
        assert_reads_repeated(PAIRS, "|n|b|a|\n|---|---|---|\n|0|1|2|\n", 1, missing_values[i], "",
                              "(2 1) 4:*");
}

TEST(a_markdown_row_may_be_short_even_if_it_is_the_first) {
    SILENT(PAIRS, "| n | y | x | note |\n|---|---|---|---|\n| 0 | 1 | 2 |", "(2 1)");
    SILENT(PAIRS, "y | x | note\n---|---|---\n1 | 2", "(2 1)");
    SILENT(LINES, "| id | p1 | p2 |\n|---|---|---|\n| 7 | 1 |\n| 8 | 2 | 3 |", "(1)(2 3)");
    SILENT(CHECK, "| p1 | p2 | who | note |\n|-|-|-|-|\n| 1 | 2 | B |", "(1 2=B)");
    SILENT(with_columns(LINES, "n"), "| n | note |\n|---|---|\n| 1 |", "(1)");
    READS(PAIRS, "| n | y | x |\n|---|---|---|\n| 1 | 2 |", " 3:10: empty cell in column 'x'*");
    CLEAR(PAIRS, "n|y|x|\n|---|\n|1|2|", "(2 1)");
    READS(PILES, "| id | size |\n| list |\n1 2", "(1 2)");
    CLEAR(PAIRS, "y|x|note\n1|2", " 1:1: --strict*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bars_separate),
        cmocka_unit_test(an_underline_stands_among_the_headings),
        cmocka_unit_test(markdown_has_its_own_quotes_and_bars),
        cmocka_unit_test(the_underline_of_a_header_may_be_short),
        cmocka_unit_test(a_border_may_stand_anywhere_between_bars),
        cmocka_unit_test(a_markdown_row_may_be_short_even_if_it_is_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
