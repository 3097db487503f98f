/* A header says which columns to read, and the rows are held to it. */
#include "support/reading.h"

TEST(the_budgets_are_a_and_b_or_x_and_y) {
    CLEAR(PAIRS, "y,X\n1,2", "(2 1)");
    CLEAR(PAIRS, "Y X\n1 2", "(2 1)");
    CLEAR(PAIRS, "x,y,b,a\n1,2,3,4", "(4 3)");
    CLEAR(PAIRS, "n;stonesB;A's stones\n1;2;3", "(3 2)");
    CLEAR(PAIRS, "b,plan_b,limit a\n1,2,3", "(3 1)");
    CLEAR(PAIRS, "Title\nRound 1,y,x\n9,1,2", "(2 1)");
    CLEAR(PAIRS, "min_a,max_a,b\n1,2,3", " 1:1: --strict*");
    CLEAR(PAIRS, "a and b,c\n1,2", " 1:1: --strict*");
    READS(PAIRS, "b 1,a 2\n3,4", " 1:1: 'b' is not a number*");
    READS(PAIRS, "y,x,X\n1,2,3", " 1:5: two columns are named 'X'*");
}

TEST(the_piles_are_a_series_or_named_or_all_that_is_left) {
    CLEAR(LINES, "n,p10,p9,note1\n1,2,3,x", "(3 2)");
    CLEAR(LINES, "n\tHeap 1\tHeap 2\n1\t2\t3\n4\t5\t", "(2 3)(5)");
    CLEAR(LINES, "n,p[0],p[1]\n1,2,3", "(2 3)");
    CLEAR(LINES, "n p1 p2\n1 2 3", "(2 3)");
    CLEAR(LINES, "n,piles,m\n1,2,3", "(2)");
    CLEAR(PILES, ",#,ID,index,No,row,case,name,game_id,gameId,paid\n1,1,1,1,1,1,1,1,1,1,5", "(5)");
    READS(LINES, "p1,p2,q1,q2\n1,2,3,4", " 1:1: *--columns*");
    READS(LINES, "id piles\n1 2", "(1 2)");
}

TEST(the_claim_is_winner_or_expected_or_last) {
    CLEAR(CHECK_PAIRS, "expected,winner,x,y,z\nX,Y,1,2,X", "(1 2=Y)");
    CLEAR(CHECK_PAIRS, "winner,expected,a,b\nY,X,1,2", "(1 2=Y)");
    CLEAR(CHECK_PAIRS, "x,y,expected,got\n1,2,Y,X", "(1 2=Y)");
    CLEAR(CHECK_PAIRS, "a,b,win,\n1,2,Y,", "(1 2=Y)");
    CLEAR(CHECK, "id,size,who,\n1,2,B,", "(2=B)");
    CLEAR(CHECK, "winner,id,p1,p2\nA,1,2,3", "(2 3=A)");
    READS(CHECK_PAIRS, "a,b,winner\n1,2,", " 2:5: *no winner*");
}

TEST(a_header_needs_a_row_that_fits) {
    READS(PAIRS, "y,x\n1 2", "(1 2)");
    READS(PAIRS, "Y first, X next, go\n1,2", "(1 2)");
    CLEAR(PAIRS, "Y first, X next\nx,y\n1,2", "(1 2)");
    CLEAR(PAIRS, "y,x\n\n,\n1,2", "(2 1)");
    READS(CHECK, "Day one, round two, all\nleft,right,who\n1,2,B", "(1 2=B)");
    READS(PAIRS, "y,x\nsome,text\n1,2", " 2:6: 'text' *");
    READS(CHECK_PAIRS, "x,y,winner\n,,X\n1,2,Y", " 2:*");
}

TEST(a_header_in_order_leaves_plain_lines) {
    CLEAR(PAIRS, "x,y\n1,2\n# c\n[3 4]", "(1 2)(3 4)");
    CLEAR(LINES, "p1,p2\n1,2\n3 4 5", "(1 2)(3 4 5)");
    CLEAR(PILES, "p1,p2\n1,500", "(1 500)");
    READS(PAIRS, "a,b\n1,2\n3 4", "(1 2) 3:1: *");
}

TEST(wide_gaps_may_separate) {
    CLEAR(PAIRS, "Round no  b  a  rest\n1         2  3  4", "(3 2)");
    CLEAR(LINES, "Round no  Heap 1  Heap 2\n1  2  3", "(2 3)");
    CLEAR(PAIRS, "who  b  a\nAnn  1  2\nBo Li  3  4\nCy 5 6", "(2 1)(4 3)(6 5)");
    READS(PAIRS, "a b c\n1 2 3 4", " 2:7: '4' is beyond*");
    CLEAR(PAIRS, "n a  b\n1 2  3", "(2 3)");
}

TEST(a_name_may_hold_a_line_break) {
    CLEAR(PAIRS, "n,\"the\r\nround\",b,a\n1,2,3,4\nx", "(4 3) 4:2: *");
    CLEAR(LINES, "\"game\nid\",size\n1,2", "(2)");
}

TEST(a_comment_may_be_the_header) {
    CLEAR(PAIRS, "# made by hand\n# n b a\n1 2 3\n# 4 5 6\n7 8 9", "(3 2)(9 8)");
    CLEAR(PAIRS, "#y,x\n1,2", "(2 1)");
    CLEAR(PAIRS, "#\tb\ta\n1\t2\t3", "(3 2)");
    SILENT(LINES, "\t#\tp1\tp2\n0\t1\t2\t3", "(2 3)");
    SILENT(LINES, "\t\t#\tp1\tp2\n0\t0\t1\t2\t3", "(2 3)");
    SILENT(with_columns(LINES, "n"), "\t#\tn\n0\t1\t2", "(2)");
    SILENT(LINES, "\t#\tp1\tp2\n1\t2", "(1 2)");
    CLEAR(LINES, "# n,p1,p2\n1,2,3", "(2 3)");
    CLEAR(with_columns(LINES, "q"), "# p,q\n1,2", "(2)");
    CLEAR(with_columns(LINES, "#p"), "#p,q\n1,2", "(1)");
    CLEAR(PAIRS, "# B next, A first\n1,2", "(1 2)");
    CLEAR(PAIRS, "# b,a\na,b\n1,2", "(1 2)");
    CLEAR(PAIRS, "# b or a, no matter\n1 2", "(1 2)");
    CLEAR(LINES, "# p1 p2\n1 2 3", "(1 2 3)");
}

TEST(joined_files_may_repeat_it) {
    CLEAR(PAIRS, "b,a\n1,2\n\uFEFF\"B\", a\r\n3,4\nb,a", "(2 1)(4 3)");
    CLEAR(PAIRS, "x,y\n1,2\nx,y\n3,4", "(1 2)(3 4)");
    CLEAR(PILES, "id,n\nid,n\n---\n1,2\nid,n\n---\n3,4", "(2 4)");
    CLEAR(with_columns(LINES, "1"), "n,1\nn,1", "(1)");
    READS(PAIRS, "b,a\n1,2\na,b\n3,4", "(2 1) 3:3: *");
    READS(PAIRS, "b,a\n1,2\nb,a,c\n3,4", "(2 1) 3:5: *");
    READS(PAIRS, "b,a\n---\n1,2\n----\n3,4", "(2 1) 4:*");
}

TEST(a_series_must_be_whole) {
    CLEAR(PILES, "# a1 a2 ... an\n1 1 2 2", "(1 1 2 2)");
    READS(PILES, "# compare hw1 and hw2\n1 1 2 2", "(1 1 2 2)");
    READS(CHECK, "p1,p2,pn,winner\n1,2,3,A", "(1 2 3=A)");
    READS(CHECK, "pile,pile.1,pile.2,winner\n1,2,3,A", "(1 2 3=A)");
    READS(CHECK, "piles,,,winner\n1,2,,A", "(1 2=A)");
    READS(LINES, "p1,p2,p_3\n1,2,3", " 1:1: *--columns*");
    CLEAR(LINES, "p1,p2,player\n1,2,3", "(1 2)");
    CLEAR(LINES, "Unnamed: 0,size\n0,3", "(3)");
    CLEAR(LINES, "id1,id2,piles\n1,2,3", "(3)");
    CLEAR(LINES, "\"p1\" \"p2\"\n\"1\" 2 2", " 1:1: --strict*");
}

TEST(comments_may_stand_among_the_rows) {
    CLEAR(PAIRS, "x,y,\n1,2,\n# c, d\n3 4", "(1 2)(3 4)");
    CLEAR(PAIRS, "n,y,x\n#tag,1,2\n# c\n0,3,4", "(2 1)(4 3)");
    CLEAR(PAIRS, "|b|a|\n|:-:|:-:|\n|1|2|\n## More\n| b | a |\n|---|---|\n|3|4|", "(2 1)(4 3)");
    READS(PAIRS, "b,a\n1,2\n# c", "(2 1) 3:4: *remove it if it is a comment*");
}

TEST(a_comment_that_the_first_row_does_not_suit_is_prose) {
    SILENT(CHECK_PAIRS, "# B > A\n1 9 Y\n2 8 X", "(1 9=Y)(2 8=X)");
    SILENT(CHECK_PAIRS, "# Y outlasts X\n1,9,Y", "(1 9=Y)");
    CLEAR(CHECK_PAIRS, "# Y X\n1 9 Y", "(1 9=Y)");
    CLEAR(CHECK, "# winner p1 p2\n1 9 A", "(1 9=A)");
    SILENT(PAIRS, "# b a\n[1, 9]", "(1 9)");
    SILENT(PAIRS, "# a b\n# 3 4\n1 9", "(1 9)");
    SILENT(PAIRS, "# a b why\n1 9 //small\n2 8", "(1 9)(2 8)");
    SILENT(PILES, "# piles, all\n[1, 9]", "(1 9)");
    SILENT(PAIRS, "# a b why\n1 9 small", "(1 9)");
    SILENT(PAIRS, "# b a why\n1 9 //small", "(9 1)");
    SILENT(LINES, "# id,p1,p2\n# 1,2,3\n4,5,", "(5)");
    SILENT(LINES, "# name,p1,p2\nx,1,2", "(1 2)");
    SILENT(LINES, "# id,piles\n1,\"[2, 3]\"", "(2 3)");
    READS(LINES, "# id,p1,p2\n4,,", " 2:3: empty cell*");
}

TEST(a_comment_that_describes_a_series_is_prose) {
    SILENT(LINES, "# Layout: h1, h2, h3\n1,2,3", "(1 2 3)");
    SILENT(LINES, "# Layout: h1 h2\n1 2 3", "(1 2 3)");
    SILENT(LINES, "# {h1, h2, h3, h4}\n1,2,3,4", "(1 2 3 4)");
    SILENT(LINES, "# h1; h2; etc.\n1 2 3", "(1 2 3)");
    SILENT(LINES, "# Cases for hw1 hw2\n1 2 3 4", "(1 2 3 4)");
    CLEAR(LINES, "# is_big h1 h2\n1 2 3", "(2 3)");
    CLEAR(LINES, "# Run:,h1,h2,max h2\n1,2,3,3", "(2 3)");
    CLEAR(LINES, "# depth1,h1,h2\n1,2,3", "(2 3)");
    SILENT(LINES, "# h1,h2,etc.\n1,2,text", "(1 2)");
}

TEST(a_merged_cell_covers_the_columns_after_it) {
    SILENT(CHECK, "Piles,,,Winner\n5,,,A\n1,5,,B\n1,2,3,A", "(5=A)(1 5=B)(1 2 3=A)");
    SILENT(CHECK, "Piles,,Winner\n1,5,B\n1,2,3,A", "(1 5=B)(1 2 3=A)");
    SILENT(CHECK, "Piles,,Winner\n5,,A\n1,odd,A", "(5=A)(1=A)");
    SILENT(CHECK, "id,size,,\n1,5,6,A", "(5 6=A)");
    SILENT(LINES, "id,Piles,Unnamed: 2\n1,5,\n2,6,7", "(5)(6 7)");
    SILENT(LINES, "p2,p1,,id\n1,2,3,4", "(2 1 3)");
    SILENT(LINES, "Piles,,\n1,2,3\n4,,", "(1 2 3)(4)");
    SILENT(with_columns(LINES, "piles"), "Piles,\n1,2", "(1)");
    SILENT(PAIRS, "a,b,\n1,2,3", "(1 2)");
    READS(LINES, "id,p1,p2,\n1,2,,3", " 2:5: empty cell in column 'p2'*");
    READS(LINES, "id,size,\n1,2,\n3,4,2.5", "(2) 3:5: *fractional*");
    READS(LINES, "id,size,\n1,2,050", " 2:4: *thousands*");
}

TEST(the_separator_is_the_one_that_the_rows_have) {
    SILENT(PAIRS, "Side A stones,Side B stones\n1,2", "(1 2)");
    SILENT(CHECK_PAIRS, "Side A stones;Side B stones;Winner\n1;2;X", "(1 2=X)");
    SILENT(PAIRS, "Side A stones  Side B stones\n1  2", "(1 2)");
    SILENT(PAIRS, "Full name  a  b\nAnn Lee  1  2\nBo  3  4", "(1 2)(3 4)");
}

TEST(one_name_heads_a_column_of_piles) {
    READS(PILES, "stones\n1\n2\nstones\n3", " 4:1: 'stones' is not a number*");
    SILENT(LINES, "# mine\n\"Pile size\"\n-\n1\n2", "(1)(2)");
    SILENT(PILES, "| n |\n|---|\n| 1 |\n| 2 |", "(1 2)");
    SILENT(PILES, "n;\n1;\n2;", "(1 2)");
    CLEAR(PILES, "Mine\nstones\n1", " 2:1: --strict*");
    CLEAR(PILES, "stones\n1 2", " 1:1: --strict*");
    CLEAR(LINES, "Mine,,\n1,2,3", " 1:1: --strict*");
    CLEAR(CONTEST, "Mine\n1\n1\n5", " 1:1: --strict*");
    READS(PILES, "id,size\n5", " 1:1: *several columns*");
}

/* A header of `count` numbered piles, the last first, over a row that lacks all but that. */
static void assert_reads_wide(Format format, size_t count, const char *tail, const char *pattern) {
    char *input = test_malloc(count * 12 + 100);
    char *end = input;
    for (size_t i = 1; i < count; i++)
        end += sprintf(end, "p%zu,", i);
    end += sprintf(end, "p0%s\n", format.claims ? ",winner" : "");
    for (size_t i = 1; i < count; i++)
        end = stpcpy(end, "1,");
    stpcpy(end, tail);
    assert_reads(format, slice_of(input), pattern);
    test_free(input);
}

TEST(the_limit_of_columns_is_named) {
    assert_reads_wide(LINES, 16384, "5", "(5 1 *)");
    assert_reads_wide(LINES, 16385, "5", " 1:1: *16,384*");
    assert_reads_wide(CHECK, 16385, "5,A", "(1 1 * 5=A)");
    assert_reads_wide(strictly(CHECK), 16385, "5,A", " 1:1: --strict*16,384*");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_budgets_are_a_and_b_or_x_and_y),
        cmocka_unit_test(the_piles_are_a_series_or_named_or_all_that_is_left),
        cmocka_unit_test(the_claim_is_winner_or_expected_or_last),
        cmocka_unit_test(a_header_needs_a_row_that_fits),
        cmocka_unit_test(a_header_in_order_leaves_plain_lines),
        cmocka_unit_test(wide_gaps_may_separate),
        cmocka_unit_test(a_name_may_hold_a_line_break),
        cmocka_unit_test(a_comment_may_be_the_header),
        cmocka_unit_test(joined_files_may_repeat_it),
        cmocka_unit_test(a_series_must_be_whole),
        cmocka_unit_test(comments_may_stand_among_the_rows),
        cmocka_unit_test(a_comment_that_the_first_row_does_not_suit_is_prose),
        cmocka_unit_test(a_comment_that_describes_a_series_is_prose),
        cmocka_unit_test(a_merged_cell_covers_the_columns_after_it),
        cmocka_unit_test(the_separator_is_the_one_that_the_rows_have),
        cmocka_unit_test(one_name_heads_a_column_of_piles),
        cmocka_unit_test(the_limit_of_columns_is_named),
        cmocka_unit_test(a_cell_may_hold_a_whole_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
