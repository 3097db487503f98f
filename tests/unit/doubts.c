/* Input with two readings gets one of them and a note; or when strict, an error. */
#include "support/reading.h"

/* `before` is the games that precede the doubt. */
static void assert_doubts(Format format, const char *input, const char *before, const char *rest,
                          const char *place, const char *note) {
    char pattern[200];
    snprintf(pattern, sizeof pattern, "%s%s", before, rest);
    assert_reads(format, slice_of(input), pattern);
    const Log *log = &last_reader()->log;
    if (log->note_count != 1)
        fail_msg("%s: %zu notes", input, log->note_count);
    if (fnmatch(note, log->notes[0].text, 0) != 0)
        fail_msg("%s", log->notes[0].text);
    snprintf(pattern, sizeof pattern, "%s %s: --strict*: %s", before, place, note);
    assert_reads(strictly(format), slice_of(input), pattern);
}

TEST(a_heading_may_have_mattered) {
    assert_doubts(PAIRS, "Bo,Ann\n1,2", "", "(1 2)", "1:1", "*'Bo,Ann'*as A, then B*");
    assert_doubts(PILES, "size\n<none>\n1", "", "(1)", "2:1", "*'<none>' and the text above*");
    assert_doubts(CHECK, "todo,todo,A\n1,B", "", "(1=B)", "1:1", "*'todo,todo,A'*all columns*");
    assert_doubts(LINES, "# id,size\n1,2", "", "(1 2)", "1:1", "*skipped as a comment*");
    assert_doubts(PAIRS, "# b,a\n1,2 // c", "", "(1 2)", "1:1", "*skipped as a comment*");
    assert_doubts(PAIRS, "# b a\n1, 2", "", "(1 2)", "1:1", "*skipped as a comment*");
    assert_doubts(PAIRS, "# b,a\n1 2", "", "(1 2)", "1:1", "*skipped as a comment*");
    assert_doubts(PAIRS, "# b,a\n# in stones\n1,2", "", "(1 2)", "1:1", "*skipped as a comment*");
    assert_doubts(PILES, "# piles, left to right\n1, 2", "", "(1 2)", "1:1", "*as a comment*");
    assert_doubts(PAIRS, "# b,a\n1,2\n# a,b\n3,4", "(2 1)", "(4 3)", "3:1", "*first header*");
    assert_doubts(PAIRS, "# max_b,max_a\n1,2", "", "(1 2)", "1:1", "*skipped as a comment*");
}

TEST(no_rule_may_find_the_piles) {
    assert_doubts(CHECK, "id,l,r,who\n1,2,3,A", "", "(2 3=A)", "1:1", "*from 'l' to 'r'*");
    assert_doubts(CHECK, "case,who\n1 2,A", "", "(1 2=A)", "1:1", "*from 'case', the winner*");
}

TEST(a_dropped_line_may_be_a_game) {
    const Format named = with_columns(CHECK_PAIRS, "p,q,w");
    assert_doubts(named, "Title\n1,2,X\nMore\np,q,w\n3,4,Y", "", "(3 4=Y)", "2:1",
                  "'1,2,X' is dropped*");
    CLEAR(named, "2026\n1,2\n1,2,Z\n1,x,X\n1,,X\np,q,w\n3,4,Y", "(3 4=Y)");
}

TEST(a_row_may_be_a_total) {
    assert_doubts(LINES, "name,n\nx,1\nTOTALS,2\ny,3\n\"Sum\",4", "(1)", "(3)", "3:1",
                  "*'TOTALS'*");
    assert_doubts(LINES, "id,name,n\n1,x,1\n,Grand total,2", "(1)", "", "3:2", "*'Grand total'*");
    assert_doubts(CHECK_PAIRS, "n,a,b,w\nz,1,2,X\nTotal,1,2,", "(1 2=X)", "", "3:1", "*'Total'*");
    CLEAR(CHECK_PAIRS, "n,a,b,w\nTotal,1,2,X", "(1 2=X)");
    assert_doubts(LINES, "name|n\nx|1\n**Total:**|1", "(1)", "", "3:1", "*Total*");
    CLEAR(LINES, "name,n\nSum it,1", "(1)");
}

TEST(a_row_may_be_shifted) {
    assert_doubts(PAIRS, "a,b,c\n1,2,\n3,400,5,", "(1 2)", "(3 400)", "3:1", "*4 cells*3*");
    assert_doubts(PAIRS, "a b c\n1 2 3\n4   5", "(1 2)", "(4 5)", "3:1", "*2 cells*3*");
    assert_doubts(PAIRS, "n  a  b  c\nx  1  2  3\nx 4  5  6", "(1 2)", "(4 5)", "3:1",
                  "*3 cells*4*");
    CLEAR(PAIRS, "a,b,c\n1,2\n,,,,", "(1 2)");
}

TEST(a_comma_may_be_inside_a_number) {
    assert_doubts(LINES, "1\n2, 3,400", "(1)", "(2 3 400)", "2:5", "*thousands*");
    assert_doubts(PILES, "[3,400, 2]", "", "(3 400 2)", "1:3", "*thousands*");
    assert_doubts(LINES, "id,p1,p2,p3\n0,3,400, 2", "", "(3 400 2)", "2:4", "*thousands*");
    assert_doubts(CHECK, "2,5E+03,A", "", "(2 5000=A)", "1:2", "*decimals*");
    assert_doubts(LINES, "id,p1,p2\n0,2,5e3", "", "(2 5000)", "2:4", "*decimals*");
    CLEAR(LINES, "3,400,2\n3,40, 2\n2, 5e3\n[2,5e3]\n2,5e3,1\n1,2,5e3", "(3 400 2)*(1 2 5000)");
    CLEAR(PAIRS, "2,5e3", "(2 5000)");
    CLEAR(PAIRS, "a,b\n2 ,050\n2,5e3", "(2 50)(2 5000)");
}

TEST(a_quoted_number_may_be_a_list) {
    assert_doubts(CHECK, "\"2,300\",A", "", "(2300=A)", "1:1", "*2,300*list*");
    assert_doubts(LINES, "id,piles\n1,\"2,300\"", "", "(2300)", "2:3", "*2,300*list*");
    CLEAR(LINES, "\"2,000\"\n\"2,300\",1\n[\"2,300\"]", "(2000)(2300 1)(2300)");
}

TEST(each_kind_gets_its_own_note) {
    READS(LINES, "Title\n1,2e3\n\"1,200\"\n1,2e3", "(1 2000)(1200)(1 2000)");
    assert_int_equal(last_reader()->log.note_count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heading_may_have_mattered),
        cmocka_unit_test(no_rule_may_find_the_piles),
        cmocka_unit_test(a_dropped_line_may_be_a_game),
        cmocka_unit_test(a_row_may_be_a_total),
        cmocka_unit_test(a_row_may_be_shifted),
        cmocka_unit_test(a_comma_may_be_inside_a_number),
        cmocka_unit_test(a_quoted_number_may_be_a_list),
        cmocka_unit_test(each_kind_gets_its_own_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
