/* Named budgets, bars, rules, lists in cells, and more comments. */
#include "support/reading.h"

TEST(budgets_may_have_names) {
    CLEAR(PAIRS, "a=1 b=2\nB = 3,A = 004\nconst uint64_t b = 5; long a = 6;", "(1 2)(4 3)(6 5)");
    CLEAR(PAIRS, "Input: A = 1e3, B = 2\n{b=3, a=4}\na = [5, 6]", "(1000 2)(4 3)(5 6)");
    CLEAR(CHECK_PAIRS, "b=1, a=2, Y", "(2 1=Y)");
    CLEAR(((Format){.layout = LAYOUT_ONE, .pairs = true}), "b = 1\na = 2", "(2 1)");
    READS(PAIRS, "a=1 2", " 1:5: only one budget is named*");
    READS(PAIRS, "1 b=2", " 1:5: only one budget is named*");
    READS(PAIRS, "b=1 B=2", " 1:7: *same name*");
    READS(PAIRS, "x=1 y=2", " 1:1: *");
    READS(PAIRS, "data=1 b=2", " 1:1: *");
    READS(PAIRS, "a=1,500 b=2", " 1:5: *");
    READS(PAIRS, "a=1\nb=2", " 1:3: *--one*");
    READS(LINES, "a=1 b=2", " 1:1: *");
    READS(((Format){.layout = LAYOUT_CONTEST, .pairs = true}), "a=1 b=2 3", " 1:3: *count is due*");
}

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

TEST(a_rule_stands_among_the_headings) {
    CLEAR(PILES, "---\n1\n2", "(1 2)");
    CLEAR(PAIRS, "n  b  a\n-- -  -\n1  2  3", "(3 2)");
    CLEAR(PAIRS, "+--+--+\n|b |a |\n+--+--+\n|1 |2 |\n+--+--+\n", "(2 1)");
    READS(PILES, "+---+\n| n |\n+---+\n| 1 |\n| 2 |\n+---+\n", "(1 2)");
    READS(PILES, "---\n1\n---\n2", " 3:1: *");
    READS(PILES, "--\n1", " 1:1: *");
    READS(LINES, "- - -\n1", " 1:1: *");
    READS(PAIRS, "|b|a|\n|-|-|\n| - | - |", " 3:7: *");
}

TEST(a_cell_may_hold_a_whole_game) {
    CLEAR(LINES, "id,piles\n1,\"[1,\n 2]\"\n2,3 4\n3,()\n4,5\n5,\"6,7\"", "(1 2)(3 4)()(5)(6 7)");
    CLEAR(CHECK, "id;piles;winner\n1;1,2,3;A", "(1 2 3=A)");
    CLEAR(PILES, "id,piles\n1,1 2", "(1 2)");
    CLEAR(LINES, "\"[1, 2]\"\n[3]", "(1 2)(3)");
    READS(LINES, "id,piles\n1,\"[1, x]\"", " 2:8: 'x' *");
    READS(LINES, "id,piles\n1,[1", " 2:3: *not closed*");
    READS(LINES, "id;piles\n1;1,5", " 2:3: *decimals*");
    READS(LINES, "id;piles\n1;1,500,250", " 2:3: *thousands*");
    READS(LINES, "id,piles\n1,\"1,00,000\"", " 2:3: *thousands*");
    READS(ONE, "id,size\n1,\"1,5\"", " 2:3: *decimals*");
    READS(ONE, "id,size\n1,2\n2,1 500", " 3:3: *outside the list*");
    READS(PILES, "id,piles\n1,1 2\n2,3 4", " 3:3: *second list*--lines*");
}

TEST(more_lines_are_comments) {
    CLEAR(LINES, "#piles 1\n1\n  #x\n## Part 2\n###### 3. Last\n2", "(1)(2)");
    static const char *const inputs[] = {"1\n#REF",  "1\n####", "1\n#1 3",
                                         "1\n### 3", "1\n2 #x", "1\n####### Part"};
    for (size_t i = 0; i < LENGTH(inputs); i++)
        assert_reads(LINES, slice_of(inputs[i]), "(1) 2:*");
}

TEST(markdown_has_its_own_quotes_and_bars) {
    SILENT(PAIRS, "| a | b | n | m |\n|-|-|-|-|\n| 1 | 2 | \" | \" |\n| 3 | 4 | \"x\" y | \" |",
           "(1 2)(3 4)");
    SILENT(PAIRS, "b | a | n\n---|---|---\n1 | 2 | \"\n3 | 4 | \"", "(2 1)(4 3)");
    SILENT(PAIRS, "| n | a | b |\n| 7 \\| 8 | 1 | 2 |\n| \"x|y\" | \"3\" | 4 |", "(1 2)(3 4)");
    SILENT(PAIRS, "n|a|b\n\"x|\ny\"|1|2\nz\\|3|4", "(1 2)(3 4)");
    SILENT(PAIRS, "n | a | b\n--- | --- | ---\n\\|x | 1 | 2", "(1 2)");
}

TEST(a_rule_under_the_header_may_be_short) {
    SILENT(PAIRS, "| y | x |\n| - | :-: |\n| 1 | 2 |\n| y | x |\n| - | - |\n| 3 | 4 |",
           "(2 1)(4 3)");
    SILENT(PAIRS, "\r\ny x\r\n- -\r\n1 2\r\n", "(2 1)");
    SILENT(PAIRS, "y,x\n-,-\n1,2", "(2 1)");
    READS(PAIRS, "| y | x |\n| - | - |\n| 1 | 2 |\n| - | - |", "(2 1) 4:7: *");
    READS(PAIRS, "b,a\n-\n1,2", " 2:*");
    READS(PILES, "1\n---,---\n2", " 2:1: *");
}

TEST(powershell_starts_with_a_comment) {
    SILENT(PILES, "#TYPE System.Object2\r\n\"Id\",\"Size\"\r\n\"7\",\"1\"\r\n", "(1)");
    READS(PILES, "1\n#TYPE x\n2", " 2:1: *");
    READS(PILES, "#TYPO x\n2", " 1:1: *");
}

TEST(a_border_may_stand_anywhere_between_bars) {
    SILENT(PILES, "+---+\n| n |\n|---|\n| 1 |\n+---+\n| 2 |\n+---+\n", "(1 2)");
    SILENT(with_columns(PILES, "n"), "+---+\n| n |\n|---|\n| 1 |\n+---+\n", "(1)");
    SILENT(PAIRS, "| b | a |\n|---+---|\n+---+---+\n| 1 | 2 |\n|---|---|\n| 3 | 4 |", "(2 1)(4 3)");
    SILENT(PAIRS, " b | a\n 1 | 2\n  ---+---\n 3 | 4", "(2 1)(4 3)");
    SILENT(PAIRS, "| 1 | 2 |\n+---+---+\n| 3 | 4 |", "(1 2)(3 4)");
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
    CLEAR(PAIRS, "y|x|note\n1|2", " 1:1: --strict*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(budgets_may_have_names),
        cmocka_unit_test(bars_separate),
        cmocka_unit_test(a_rule_stands_among_the_headings),
        cmocka_unit_test(a_cell_may_hold_a_whole_game),
        cmocka_unit_test(more_lines_are_comments),
        cmocka_unit_test(markdown_has_its_own_quotes_and_bars),
        cmocka_unit_test(a_rule_under_the_header_may_be_short),
        cmocka_unit_test(powershell_starts_with_a_comment),
        cmocka_unit_test(a_border_may_stand_anywhere_between_bars),
        cmocka_unit_test(a_markdown_row_may_be_short_even_if_it_is_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
