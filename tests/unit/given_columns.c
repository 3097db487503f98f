/* With --columns, the user names the columns to read. */
#include "support/reading.h"

#define COLUMNS(names) ((Format){.layout = LAYOUT_LINES, .columns = (names)})

TEST(columns_are_read_in_the_order_named) {
    READS(COLUMNS("p, q"), "Q,id, \"P\" \n1,x,2\n3,y, 4 ", "(2 1)(4 3)");
    READS(COLUMNS("p,p"), "p\n1", "(1 1)");
    READS(COLUMNS("a\"b"), "\"a\"\"b\",c\n1,2", "(1)");
}

TEST(the_header_decides_the_separator) {
    READS(COLUMNS("p"), "a,b\tp\nx;y,z\t1", "(1)");
    READS(COLUMNS("p"), "a,b;p\n1,2;3", "(3)");
    READS(COLUMNS("p"), "  a   p \n  \"x y\"\t1  ", "(1)");
    READS(COLUMNS("p"), "pile p\tq\n1\t2", " 1:1: no header*");
    READS(COLUMNS("p"), "#\tp\n1\t2", "(2)");
    READS(COLUMNS("p"), "\tp\n0\t2", "(2)");
}

TEST(all_above_the_header_is_skipped) {
    READS(COLUMNS("p"), "\"Run 7\n# the p column\n1,2\nid,p\n3,4", "(4)");
    READS(COLUMNS("p"), "# nothing\n", " 2:1: no game*");
    READS(COLUMNS("p"), "id,q\n3,4", " 1:1: no header*'p'*");
    assert_reads_repeated(COLUMNS("p"), "", 99, "1\n", "p\n2", "(2)");
    assert_reads_repeated(COLUMNS("p"), "", 100, "1\n", "p\n2", " 1:1: *100 lines*");
}

TEST(a_name_must_be_one_column) {
    READS(COLUMNS("p"), "p,P\n1,2", " 1:3: two columns are named 'P'*");
    READS(COLUMNS("q,p"), "p,q,r,s,P,t\n1,2,3,4,5,6", " 1:9: two columns are named 'P'*");
    READS(COLUMNS("z"), "a,b,z,Z\n1,2,3,4", " 1:7: two columns are named 'Z'*");
    READS(COLUMNS("q"), "p,q,P\n1,2,3", "(2)");
}

TEST(other_cells_hold_any_text) {
    READS(COLUMNS("p"), "\"n\nn\",p\n\"a,\r\n\"\"b\"\"\",1\n# c // d,2\n5\" [,3", "(1)(2)(3)");
    READS(COLUMNS("p"), "n,p\n\"a\r\nb\",1\n\"c\nd\", x", "(1) 5:5: 'x' *");
}

TEST(quotes_must_close_where_the_cell_ends) {
    READS(COLUMNS("p"), "p,n\n1,\"a\n2,b", " 2:3: the quote in *");
    READS(COLUMNS("p"), "p,n\n1,\"a\"b", " 2:3: the quote in *");
}

TEST(blank_rows_and_fences_are_skipped) {
    READS(COLUMNS("p"), "```\nn,p\n\n,\n ;\n\"\",\"\"\nx,1,,\n```", "(1)");
}

TEST(empty_cells_may_only_trail) {
    READS(COLUMNS("p,q,r"), "p,q,r\n1,,\n2\n3,4,\"\"", "(1)(2)(3 4)");
    READS(COLUMNS("p,q,r"), "p\tq\tr\n1\t\t2", " 2:3: empty cell in column 'q'*");
    READS(COLUMNS("p,q"), "n,p,q\nx,,", " 2:3: empty cell in column 'p'*");
    READS(COLUMNS("p"), "n,p\n# note", " 2:7: empty cell*");
    READS(COLUMNS("p"), "p\n1\n\"\"\n2", "(1) 3:1: empty cell*");
}

TEST(a_named_cell_holds_one_number) {
    READS(COLUMNS("p"), "n,p\nx,\"1,500\"", "(1500)");
    READS(COLUMNS("p"), "n,p\nx,1,500", " 2:5: '500' is beyond the header*");
    READS(COLUMNS("p"), "n;p\nx;1,500", " 2:3: *thousands*");
    READS(COLUMNS("p,q"), "p,q,n\n01,000,000\n1,000", "(1 0) 3:2: *thousands*");
    READS(COLUMNS("p,q"), "p,q\n1 2,3", " 2:1: '1 2' is not a number*");
}

TEST(the_last_name_is_the_claim) {
    Format check = CHECK;
    check.columns = "p,q,w";
    READS(check, "w,p,q\nA,1,\nB,1,2\n,3,4", "(1=A)(1 2=B) 4:1: *no winner*");
}

TEST(rows_are_limited) {
    assert_reads_repeated(COLUMNS("p"), "p,n\n1,", TEXT_REACH - 2, "x", "\n", "(1)");
    assert_reads_repeated(COLUMNS("p"), "p,n\n1,", TEXT_REACH - 1, "x", "\n", " 2:1: *1 MiB*");
    assert_reads_repeated(COLUMNS("p"), "p,n\n1,\"", TEXT_REACH, "\n", "", " 2:1: *1 MiB*");
    assert_reads_repeated(COLUMNS("p"), "", TEXT_REACH - 2, "x", ",pq,p\n1,2,3", " 1:1: *1 MiB*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_are_read_in_the_order_named),
        cmocka_unit_test(the_header_decides_the_separator),
        cmocka_unit_test(all_above_the_header_is_skipped),
        cmocka_unit_test(a_name_must_be_one_column),
        cmocka_unit_test(other_cells_hold_any_text),
        cmocka_unit_test(quotes_must_close_where_the_cell_ends),
        cmocka_unit_test(blank_rows_and_fences_are_skipped),
        cmocka_unit_test(empty_cells_may_only_trail),
        cmocka_unit_test(a_named_cell_holds_one_number),
        cmocka_unit_test(the_last_name_is_the_claim),
        cmocka_unit_test(rows_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
