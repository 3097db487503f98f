/* Free text: separators, comments, lists, named budgets and claims. */
#include "support/reading.h"

TEST(any_separator_separates) {
    READS(LINES, " 1 \t2\n1,2\n1 , 2\n1;2\n1; 2\t3\n1, 2 3\n1, 2,3",
          "(1 2)(1 2)(1 2)(1 2)(1 2 3)(1 2 3)(1 2 3)");
}

TEST(empty_cells_may_only_trail) {
    READS(LINES, "1,2,,;\n, ;\n\"3\",\"\",\"\"\n\"\",\"\"", "(1 2)(3)");
    READS(PILES, "1, ,2", " 1:4: empty cell before '2'*");
    READS(PILES, " ;1", " 1:2: empty cell*");
    READS(PILES, "1,\"\",2", " 1:3: empty cell*");
    READS(PILES, "1 \"\" 2", " 1:3: empty cell*");
    READS(PILES, "1\n\"\"\n2", " 2:1: '\"\"' is an empty cell*");
    READS(PILES, "[,1]", " 1:2: empty cell*");
    READS(PILES, ",[1]", " 1:1: empty cell*");
}

TEST(a_comma_that_may_be_part_of_a_number_is_refused) {
    READS(ONE, "2,500 3", " 1:6: separators are mixed before '3'*thousands*");
    READS(ONE, "3;2,5", " 1:4: *decimals*");
    READS(ONE, "2,050", " 1:2: the comma in ',050' may mark thousands*");
    READS(ONE, "+2,000.00", " 1:3: *thousands*");
    READS(ONE, "0,001", " 1:2: *thousands*");
    READS(ONE, "002,050\n2, 050\n2,05\n2,0500\n3 4", "(2 50 2 50 2 5 2 500 3 4)");
}

TEST(comments_end_a_line) {
    READS(LINES, "1 # 2\n# 3\n#\n4//5\n6\t#\t7\n8,// 9", "(1)(4)(6)(8)");
    READS(LINES, "1 #2", " 1:3: '#2' is not a number*");
    READS(LINES, "1,# 2", " 1:3: '#' is not a number*");
    READS(LINES, "1# 2", " 1:1: '1#' is not a number*");
    assert_reads_repeated(LINES, "# ", TEXT_REACH, "ab", "\n1", "(1)");
}

TEST(fences_are_skipped_but_never_with_numbers) {
    READS(LINES, "```python3\n1\n```\n ~~~~ c++ \n2\n~~~", "(1)(2)");
    READS(LINES, "1\n```2 3```", "(1) 2:1: *");
    READS(LINES, "1\n``` 2", "(1) 2:1: *");
    READS(LINES, "1\n```text 2", "(1) 2:1: *");
}

TEST(operands_have_no_comments_or_headings) {
    const Format operands = {.operands = true};
    READS(operands, "1 # 2", " 1:3: *");
    READS(operands, "1//2", " 1:1: '1//2' *");
    READS(operands, "size\n1", " 1:1: 'size' is not a number*-f before it");
}

TEST(lists_come_as_programs_print_them) {
    READS(LINES, "[1,2]\n(3,)\n{ 4 5 };\n[]\nlong p[2] = {6, 7};\n数=[8],",
          "(1 2)(3)(4 5)()(6 7)(8)");
    READS(PILES, "a = [ // one\n  1, 2,\n\n  3\n];\n", "(1 2 3)");
}

TEST(a_prefix_starts_with_a_letter_and_is_short) {
    assert_reads_repeated(PILES, "", 255, "a", "=[1]", "(1)");
    assert_reads_repeated(PILES, "", 256, "a", "=[1]", " 1:1: *256 bytes*");
    READS(PILES, "_a = [1]", " 1:1: *");
    READS(PILES, "n = 1, a = [1]", " 1:1: *");
    READS(PILES, "size // a = [1]\n2", "(2)");
}

TEST(brackets_must_pair) {
    READS(PILES, " [1,\n2", " 1:2: this bracket is not closed*");
    READS(LINES, "[1,\n2]", " 1:1: *not closed*same line");
    READS(PILES, "(1]", " 1:3: *mismatched*')'");
    READS(PILES, "1]", " 1:2: *closes no bracket*");
    READS(PILES, "[1, [2]]", " 1:5: *list of lists*");
}

TEST(the_last_field_is_the_claim) {
    READS(CHECK, "1 2 B\n1,2,,b,,\n1 2,\"A\" # why\n[] B\n[1]A", "(1 2=B)(1 2=B)(1 2=A)(=B)(1=A)");
    Format odd_names = CHECK;
    odd_names.names[0] = slice_of("P(1)");
    odd_names.names[1] = slice_of("2");
    READS(odd_names, "3 P(1)\n1 2", "(3=P(1))(1=2)");
    READS(CHECK, "1 x A", " 1:3: 'x' *");
    READS(CHECK, "[1, 2]", " 1:1: *no winner*");
    READS(CHECK, "1 A\nB", "(1=A) 2:1: there is no game before 'B'*");
    assert_reads_repeated(CHECK, "1 ", 2000, "A", "", " 1:3: *1,024*");
}

TEST(a_quoted_cell_may_hold_a_checked_game) {
    READS(CHECK, "\"[]\",B\n\"1 2\",B\n\"1,2\",B\n\"[3, 4]\";A\n\"1,500\",A",
          "(=B)(1 2=B)(1 2=B)(3 4=A)(1500=A)");
    READS(CHECK, "\"99,999,999,999,999,999,999\",B", " 1:1: *too large*");
    READS(CHECK, "\"1 2\",3,A", " 1:7: '3' is outside*");
    READS(CHECK, "\"1 2", " 1:5: *quote*not closed*");
    READS(CHECK, ",\"1 2\",A", " 1:1: empty cell*");
    READS(LINES, "\"1 2\"", " 1:1: *not a number*");
    assert_reads_repeated(CHECK, "\"", 2000, "1 ", "2\",A", "(1 1 * 1 2=A)");
}

TEST(a_word_among_numbers_gets_its_true_cause) {
    Format named = PAIRS;
    memcpy(named.names, CHECK_PAIRS.names, sizeof named.names);
    READS(named, "7 6 y", " 1:5: 'y' names a player*--check*");
    READS(named, "7 6 y # n=3", " 1:5: 'y' names a player*");
    READS(named, "7 6\ny 6", "(7 6) 2:1: 'y' is not a number*");
    READS(PILES, "[1 2 ... 9]", " 1:6: '...' stands for numbers that were left out*");
    READS(PILES, "1, 2, \u2026", " 1:7: *left out*");
    assert_reads_repeated(PAIRS, "1 2\n", 130, "x ", "a=1 b=2", "(1 2) 2:1: *256 bytes*");
}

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

TEST(more_lines_are_comments) {
    CLEAR(LINES, "#piles 1\n1\n  #x\n## Part 2\n###### 3. Last\n2", "(1)(2)");
    static const char *const inputs[] = {"1\n#REF",  "1\n####", "1\n#1 3",
                                         "1\n### 3", "1\n2 #x", "1\n####### Part"};
    for (size_t i = 0; i < LENGTH(inputs); i++)
        assert_reads(LINES, slice_of(inputs[i]), "(1) 2:*");
}

TEST(powershell_starts_with_a_comment) {
    SILENT(PILES, "#TYPE System.Object2\r\n\"Id\",\"Size\"\r\n\"7\",\"1\"\r\n", "(1)");
    READS(PILES, "1\n#TYPE x\n2", " 2:1: *");
    READS(PILES, "#TYPO x\n2", " 1:1: *");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_separator_separates),
        cmocka_unit_test(empty_cells_may_only_trail),
        cmocka_unit_test(a_comma_that_may_be_part_of_a_number_is_refused),
        cmocka_unit_test(comments_end_a_line),
        cmocka_unit_test(fences_are_skipped_but_never_with_numbers),
        cmocka_unit_test(operands_have_no_comments_or_headings),
        cmocka_unit_test(lists_come_as_programs_print_them),
        cmocka_unit_test(a_prefix_starts_with_a_letter_and_is_short),
        cmocka_unit_test(brackets_must_pair),
        cmocka_unit_test(the_last_field_is_the_claim),
        cmocka_unit_test(a_quoted_cell_may_hold_a_checked_game),
        cmocka_unit_test(a_word_among_numbers_gets_its_true_cause),
        cmocka_unit_test(budgets_may_have_names),
        cmocka_unit_test(more_lines_are_comments),
        cmocka_unit_test(powershell_starts_with_a_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
