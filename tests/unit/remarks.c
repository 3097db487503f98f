/* What is left unread, or read though it looks odd, is told once. --strict leaves that alone. */
#include "support/reading.h"

static void assert_remarks(Format format, const char *input, const char *games, const char *place,
                           const char *remark) {
    assert_reads(strictly(format), slice_of(input), games);
    const Log *log = &last_reader()->log;
    char seen[500];
    snprintf(seen, sizeof seen, "%d:%d", (int)log->notes[0].place.line,
             (int)log->notes[0].place.column);
    if (log->note_count != 1 || strcmp(seen, place) != 0 ||
        fnmatch(remark, log->notes[0].text, 0) != 0)
        fail_msg("%s\n%zu notes; at %s: %s", input, log->note_count, seen, log->notes[0].text);
}

TEST(a_number_that_is_no_pile_is_told) {
    assert_remarks(LINES, "Top pile,Pile 2,Pile 3\n4,5,6\n7,8,9\n", "(5 6)(8 9)", "2:1",
                   "'4' under 'Top pile' is not read: *from 'Pile 2' to 'Pile 3'*--columns");
    assert_remarks(LINES, "p1,p2,more\n1,2,no\n3,4,\n5,6,7\n", "(1 2)(3 4)(5 6)", "4:5",
                   "'7' under*");
    assert_remarks(LINES, "piles;time\n1;0.5\n", "(1)", "2:3", "'0.5' under 'time'*from 'piles';*");
    assert_remarks(LINES, "piles,rest\n1,2 3\n", "(1)", "2:3", "'2 3' under 'rest'*");
    assert_remarks(PILES, "# piles, rest\n1, 2 // both\n", "(1)", "2:4", "*under 'rest'*");
    assert_remarks(LINES, "id,size,,\n1,2,,9\n", "(2)", "2:6", "'9' under ''*");
    assert_remarks(LINES, "id,size,\n1,2,3\n4,5,6x\n", "(2 3)(5)", "3:5", "'6x' under ''*");
    SILENT(LINES, "id,size,\n1,2,\n3,4,see row 2\n", "(2)(4)");
    SILENT(LINES, "id,p1,p2,name,note\n1,2,3,4,5th try\n", "(2 3)");
    SILENT(with_columns(LINES, "p1"), "p1,p2\n1,2\n", "(1)");
    SILENT(PAIRS, "a,b,moves\n7,6,4\n", "(7 6)");
}

TEST(a_second_claim_is_told) {
    assert_remarks(CHECK_PAIRS, "a,b,got,winner\n1,2,ok,X\n3,4,y,X\n5,6,Y,X\n",
                   "(1 2=X)(3 4=X)(5 6=X)", "3:5",
                   "'y' under 'got' is not read: *the winner from 'winner'*");
    assert_remarks(CHECK, "id,p1,p2,winner\n\"B\",1,2,A\n", "(1 2=A)", "2:1", "'B' under 'id'*");
    SILENT(with_columns(CHECK_PAIRS, "a,b,winner"), "a,b,got,winner\n1,2,Y,X\n", "(1 2=X)");
    SILENT(PAIRS, "a,b,winner\n1,2,Y\n", "(1 2)");
    SILENT(((Format){LAYOUT_LINES, true, .claims = true, .names = {{"1", 1}, {"2", 1}}}),
           "id,a,b,winner\n1,7,6,2\n", "(7 6=2)");
}

TEST(budgets_found_by_a_word_are_told_unless_they_come_first) {
    assert_remarks(PAIRS, "Y fails, X wins\n1,2\n", "(2 1)", "1:1",
                   "A is read from 'X wins', B from 'Y fails'*");
    assert_remarks(PAIRS, "cost,max_a,max_b\n1,2,3\n", "(2 3)", "1:1", "*'max_a'*'max_b'*");
    assert_remarks(PAIRS, "max_a,cost,b\n1,2,3\n", "(1 3)", "1:1", "*'max_a'*'b'*");
    SILENT(PAIRS, "max_a,max_b,cost\n1,2,3\n", "(1 2)");
    SILENT(PAIRS, "id,max_a,max_b\n1,2,3\n", "(2 3)");
    SILENT(PAIRS, "cost,y,x\n1,2,3\n", "(3 2)");
}

TEST(a_row_that_may_be_no_game_is_told) {
    assert_remarks(LINES, "id,size\n1,2\n# 3,4\n# 5,6\n", "(2)(4)(6)", "3:1",
                   "the row '# 3' is read*");
    assert_remarks(with_columns(LINES, "n"), "id,n\n// 3,4\n", "(4)", "2:1", "the row '// 3'*");
    assert_remarks(PAIRS, "what,a,b\nx,1,2\nSubtotal,3,4\n", "(1 2)(3 4)", "3:1", "*'Subtotal'*");
    assert_remarks(PAIRS, "id,name,a,b\n1,AVERAGE 2026,3,4\n", "(3 4)", "2:3", "*'AVERAGE 2026'*");
    assert_remarks(PAIRS, "id,what,a,b\n,all in total,3,4\n", "(3 4)", "2:2", "*'all in total'*");
    SILENT(PAIRS, "id,a,b,note\n#1,2,3,a total loss\nTotally,4,5,\n", "(2 3)(4 5)");
}

TEST(a_comment_that_is_laid_out_as_the_header_is_told) {
    assert_remarks(PILES, "#\tHeight\n3\t4\n", "(3 4)", "1:1", "'#*Height' is skipped*--columns");
    assert_remarks(LINES, "  #  game\n---  ----\n  3  4 5\n", "(3 4 5)", "1:3", "'#  game'*");
    assert_remarks(LINES, "# made today\n# h1 h2\n3 4 5\n", "(3 4 5)", "2:1", "'# h1 h2'*");
    assert_remarks(LINES, "# # h_1_n h_2_n\n0 3 4 5\n", "(0 3 4 5)", "1:1", "*as a comment*");
    assert_remarks(LINES, "#  size\n3 45678\n", "(3 45678)", "1:1", "*as a comment*");
    assert_remarks(LINES, "# id size\n3 4\n", "(3 4)", "1:1", "*as a comment*");
    assert_remarks(PAIRS, "# Stones of B, Stones of A\n3,4\n", "(3 4)", "1:1", "*as a comment*");
    assert_remarks(LINES, "# id,0,1\n3,4,5\n", "(3 4 5)", "1:1", "*as a comment*");
    assert_remarks(LINES, "| # | left | right |\n| 3 | 4 | 5 |\n", "(3 4 5)", "1:1", "*comment*");
    assert_remarks(PAIRS, "# Side B;Side A\n3;4\n", "(3 4)", "1:1", "*each column, and use*");
    assert_remarks(PAIRS, "# y x\n3 4 # my case\n", "(3 4)", "1:1", "*remove the comments after*");
    assert_remarks(CHECK_PAIRS, "# Y X\n3 4 Y\n", "(3 4=Y)", "1:1", "*the winner's last*");
    assert_remarks(CHECK, "# h1 h2 who\n3 4 5 A\n", "(3 4 5=A)", "1:1", "*as a comment*");
    CLEAR(LINES, "| # | left | right |\n|---|---|---|\n| 3 | 4 | 5 |\n", " 2:*");
}

TEST(an_ordinary_comment_is_silent) {
    static const char *const comments[] = {"# my games\n",  "# piles\n",      "# Round 3\n",
                                           "# winner: B\n", "// edge case\n", "## Part 2\n",
                                           "# 3,4\n",       "# a=3, b=4\n",   "#\n",
                                           "# see run7\n",  "# A B\n"};
    static const char *const rows[] = {"1 2\n", "1,2\n", "1\t2\n", "1; 2 // why\n", "[1, 2]\n"};
    for (size_t i = 0; i < LENGTH(comments) * LENGTH(rows); i++) {
        char input[100];
        sprintf(input, "%s%s", comments[i / LENGTH(rows)], rows[i % LENGTH(rows)]);
        assert_silent(PAIRS, slice_of(input), "(1 2)");
        assert_silent(LINES, slice_of(input), "(1 2)");
    }
    SILENT(PAIRS, "# my games\n1  2\n", "(1 2)");
    SILENT(PAIRS, "#  mine\n1 2\n", "(1 2)");
    SILENT(PAIRS, "# made by hand, do not edit\n1,2\n", "(1 2)");
    SILENT(LINES, "# left,right\n#\n1,2\n", "(1 2)");
    SILENT(PAIRS, "# short, and easy\n1 2\n", "(1 2)");
    SILENT(PAIRS, "# left,right\n# more below\n1,2\n", "(1 2)");
    SILENT(PAIRS, "# max_a,max_b\n1,2\n", "(1 2)");
    SILENT(CHECK, "# h1 h2\n1 2 A\n", "(1 2=A)");
    SILENT(LINES, "# h1 h2\n1 2 3 4 5\n", "(1 2 3 4 5)");
}

TEST(a_first_number_with_no_name_above_it_is_told) {
    const Format sizes = with_columns(LINES, "n");
    assert_remarks(sizes, "   n\n0  4\n", "(0 4)", "2:1", "'0' has no name*under 'n'*CSV*");
    assert_remarks(sizes, "      n\n--  ---\n10    4\n", "(10 4)", "3:1", "'10' has no name*");
    assert_remarks(sizes, "#  n\n1  4 5\n", "(1 4 5)", "2:1", "'1' has no name*");
    assert_remarks(PAIRS, "   x  y  note\n0  3  4\n", "(0 3)", "2:1", "'0' has no name*'x'*");
    assert_remarks(sizes, "# #\tn\n1e0\t4\n", "(1 4)", "2:1", "'1e0' has no name*");
    SILENT(sizes, "   n\n4\n", "(4)");
    SILENT(sizes, "n\n4 5\n", "(4 5)");
    SILENT(PAIRS, "   y   x\n1000  20\n", "(20 1000)");
    SILENT(PAIRS, "# y x\n3 4\n", "(4 3)");
    SILENT(PAIRS, "   y,x\n3 ,4\n", "(4 3)");
}

TEST(a_number_that_may_belong_to_the_list_before_it_is_told) {
    const Format games = with_columns(LINES, "game");
    assert_remarks(games, "game  note\n1 2   x\n3 4\n", "(1 2)(3)", "3:3",
                   "'4' is read under 'note'*");
    SILENT(games, "game  seed\n3     4\n", "(3)");
    SILENT(games, "game seed\n3 4\n", "(3)");
}

TEST(a_bar_that_only_a_row_starts_with_is_told) {
    assert_remarks(PAIRS, "n | y | x | note\n-|-|-|-\n1 | 2 | 3 | c\n| 4 | 5 | 6\n", "(3 2)(5 4)",
                   "4:1", "*starts with a bar*remove it");
    SILENT(PAIRS, "n | y | x\n-|-|-\n| 1 | 2 | 3 |\n", "(3 2)");
    SILENT(PAIRS, "  | y | x\n-|-|-\n0 | 2 | 3\n  | 4 | 5\n", "(3 2)(5 4)");
    SILENT(PAIRS, "n|y|x\n|2|3\n", "(3 2)");
}

TEST(a_name_that_stands_twice_in_a_series_is_told) {
    assert_remarks(LINES, "h1,h2,H1\n3,4,5\n", "(3 5 4)", "1:7", "'H1' stands twice*");
    assert_remarks(LINES, "# h1 h2 h02\n3 4 5\n", "(3 4 5)", "1:9", "'h02' stands twice*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_that_is_no_pile_is_told),
        cmocka_unit_test(a_second_claim_is_told),
        cmocka_unit_test(budgets_found_by_a_word_are_told_unless_they_come_first),
        cmocka_unit_test(a_row_that_may_be_no_game_is_told),
        cmocka_unit_test(a_comment_that_is_laid_out_as_the_header_is_told),
        cmocka_unit_test(an_ordinary_comment_is_silent),
        cmocka_unit_test(a_first_number_with_no_name_above_it_is_told),
        cmocka_unit_test(a_number_that_may_belong_to_the_list_before_it_is_told),
        cmocka_unit_test(a_bar_that_only_a_row_starts_with_is_told),
        cmocka_unit_test(a_name_that_stands_twice_in_a_series_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
