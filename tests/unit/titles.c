/* What may stand above the first game. */
#include "support/reading.h"

#define HEADER ((Format){.drops_first_line = true})

TEST(lines_of_words_are_skipped) {
    READS(PILES, "My piles (all)\n=====\n\n# 1\n,,\nGröße p1 pile_2: // 3\n4", "(4)");
    READS(PILES,
          "Gr\xF6\xDF"
          "e\n4",
          "(4)");
    READS(PILES, "\"size, in // stones\",,\n4", "(4)");
    READS(PILES, "sep=;\n4;5", "(4 5)");
}

TEST(what_may_be_data_is_no_heading) {
    static const char *const inputs[] = {
        "Run 7\n1", "n=7\n1", "$5\n1",    "x-1\n1",       "p1q\n1",  "1st\n1",   "７\n1",
        "٧\n1",     "“7”\n1", "nan\n1",   "size NULL\n1", "#N/A\n1", "-\n1",     "½\n1",
        "a\1\n1",   "[a]\n1", "x=[a]\n1", "\"NA\"\n1",    "p1.5\n1", "p: []\n1",
    };
    for (size_t i = 0; i < LENGTH(inputs); i++)
        assert_reads(PILES, slice_of(inputs[i]), " 1:*");
}

TEST(empty_quotes_may_be_a_blank_row_only_above_a_heading) {
    READS(PILES, "Title\n\"\"\nsize\n4", "(4)");
    READS(PILES, "size\n\"\"\n4", " 2:1: *empty cell*");
}

TEST(a_claim_alone_is_no_heading) {
    READS(CHECK, "p,q,who\n,,a\n1,,A", " 2:3: there is no game before 'a'*");
}

TEST(a_hint_is_given_only_where_it_would_help) {
    READS(PILES, "−7\n1", " 1:1: *negative*0 up");
    READS(HEADER, "size\n1z", " 2:1: *0 to 9");
    READS(PILES, "n = 1, p = [1]", " 1:1: *give only the list*");
    READS(PILES, "Run 7\n1", " 1:1: *title*--header*--columns*");
    READS(PAIRS, "Ann,7,6\nBo,1,2", " 1:1: *a header on top*");
    READS(PAIRS, "n=7 m=6", " 1:1: *write them as a=7 b=6");
    READS(PILES, "NaN\n1", " 1:1: *write a number");
    READS(PILES, "range(5)", " 1:1: 'range' is code*");
    READS(LINES, "id,Heap 1 size,Heap 2 size\n1,2,3", " 1:1: *--columns*");
    READS(PILES, "#TODO\n1", " 1:1: *blank on each side of its #*");
    READS(PILES, "np.array([1, 2])", " 1:1: 'np.array' is code*");
    READS(PILES, "[\n[1], [2]]", " 1:1: *list of lists*jq*--lines");
    READS(PAIRS, "{\n  \"a\": 7,\n  \"b\": 6\n}", " 1:1: *JSON object*jq*");
    READS(LINES, "[{\"piles\": [1]}]", " 1:1: *JSON object*--lines");
}

TEST(words_after_the_first_game_are_errors) {
    READS(LINES, "1\nsum\n2", "(1) 2:1: 'sum' is not a number*remove the line*");
}

TEST(header_skips_one_line_whatever_it_holds) {
    READS(HEADER, "\n \t\n2\n5 6", "(5 6)");
    READS(HEADER, "id,size 2\nsize\n5", "(5)");
    READS(HEADER, "# first\n5", "(5)");
    READS(HEADER, "\"p\n1\",q\n5,6", "(5 6)");
    READS(HEADER, "\"Title\n5 6", "(5 6)");
    READS(HEADER, "5", " 1:2: no game*");
}

TEST(several_columns_may_hide_an_id) {
    READS(PILES, "Title\nn;size\n1;5", " 2:1: the heading 'n;size' *--columns*");
    READS(LINES, "n\tsize\n0\t5", " 1:1: *--columns*");
    READS(LINES, "n|size\n0|5", " 1:1: *--columns*");
    READS(PILES, "Hello, world\n1 5", " 1:1: *--header");
    READS(PILES, "Hello, world\n---\n1,5", "(1 5)");
    READS(PILES, "Piles | all\n1 5", "(1 5)");
    READS(PILES, "Hello, world\nsize\n5", "(5)");
    READS(CHECK, "p,q,who\n1,2,B", "(1 2=B)");
    READS(PAIRS, "x,y\n1,2", "(1 2)");
}

TEST(columns_a_and_b_are_found_by_name) {
    READS(PAIRS, "Title\nB;id;A\n1;x 7;2", "(2 1)");
    READS(PAIRS, "b,a // swapped\n1,2", "(2 1)");
    READS(PAIRS, "b  a\n1 2", "(2 1)");
    READS(PAIRS, "Player A\tPlayer B\n1\t2", "(1 2)");
    READS(PAIRS, "Budgets A and B\n1 2", " 2:4: *header on line 1*--header*");
    const Format check = CHECK_PAIRS;
    READS(check, "Winner,b,a,note\nX,1,2,n", "(2 1=X)");
    READS(check, "expected,a,b,note\nX,1,2,n", "(1 2=X)");
    READS(check, "a,b,note,who\n1,2,n,X", "(1 2=X)");
    READS(check, "who,a,b\nX,1,2", " 1:1: no column holds the winner*");
}

TEST(the_lines_before_the_first_game_are_limited) {
    assert_reads_repeated(PILES, "", 100, "word\n\n# no\n", "1", "(1)");
    assert_reads_repeated(PILES, "", 101, "word\n", "1", " 101:1: more than 100 lines*");
    assert_reads_repeated(PILES, "", 101, ",\n", "1", " 101:1: more than 100 lines*");
}

TEST(a_heading_is_limited_and_a_first_game_is_not) {
    assert_reads_repeated(PILES, "", TEXT_REACH, "a", "\n1", "(1)");
    assert_reads_repeated(PILES, "a", TEXT_REACH, "a", "\n1", " 1:1: *1 MiB*");
    assert_reads_repeated(HEADER, "1", TEXT_REACH, "1", "\n1", " 1:1: *1 MiB*");
    assert_reads_repeated(PILES, " ", TEXT_REACH, " ", "1", "(1)");
    assert_reads_repeated(PILES, "+1", TEXT_REACH, " ", "2", "(1 2)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_of_words_are_skipped),
        cmocka_unit_test(what_may_be_data_is_no_heading),
        cmocka_unit_test(empty_quotes_may_be_a_blank_row_only_above_a_heading),
        cmocka_unit_test(a_claim_alone_is_no_heading),
        cmocka_unit_test(a_hint_is_given_only_where_it_would_help),
        cmocka_unit_test(words_after_the_first_game_are_errors),
        cmocka_unit_test(header_skips_one_line_whatever_it_holds),
        cmocka_unit_test(several_columns_may_hide_an_id),
        cmocka_unit_test(columns_a_and_b_are_found_by_name),
        cmocka_unit_test(the_lines_before_the_first_game_are_limited),
        cmocka_unit_test(a_heading_is_limited_and_a_first_game_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
