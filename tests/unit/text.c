#include "input/text/quote.h"
#include "support/reading.h"

#include <errno.h>

TEST(every_line_end_counts_one_line) {
    READS(LINES, "1\n2\r\n3\r4\r\r\n\n5", "(1)(2)(3)(4)(5)");
    READS(LINES, "1\n2\r\n3\r4\r\r\n\n x", "(1)(2)(3)(4) 7:2: 'x' *");
}

TEST(a_byte_order_mark_is_no_part_of_the_text) {
    READS(PILES,
          "\xEF\xBB\xBF"
          "1 2",
          "(1 2)");
    READS(PILES,
          "\xEF\xBB\xBF"
          "1 x",
          " 1:3: *");
    READS(PILES, "\uFEFF1\n\uFEFF2", "(1 2)");
    READS(PILES, "1 \uFEFF2", " 1:3: '\\xef\\xbb\\xbf2' is not a number*");
}

TEST(utf16_is_decoded_in_either_order) {
    READS(PILES,
          "\xFF\xFE"
          "1\0\r\0\n\0"
          "2\0",
          "(1 2)");
    READS(PILES,
          "\xFE\xFF\0"
          "1\0 \0"
          "2\0\x1A",
          "(1 2)");
    READS(PILES,
          "\xFE\xFF\0"
          "1\0 \0\xE9\x20\xAC\xD8\x3D\xDE\x00",
          " 1:3: 'é€😀' is not*");
}

TEST(broken_utf16_is_refused_where_it_breaks) {
    READS(LINES,
          "\xFF\xFE"
          "1\0\n\0"
          "2\0"
          "3",
          "(1) 2:2: broken*UTF-16*");
    READS(LINES,
          "\xFF\xFE"
          "1\0\x00\xD8",
          " 1:2: broken*");
    READS(LINES,
          "\xFF\xFE"
          "1\0\x00\xD8"
          "2\0\n\0",
          " 1:2: broken*");
    READS(LINES,
          "\xFF\xFE"
          "1\0\x00\xDC\x00\xDC",
          " 1:2: broken*");
}

TEST(other_encodings_and_containers_are_refused_by_name) {
    READS(PILES,
          "1\0 \0"
          "2\0",
          " 1:2: *UTF-16 without a byte-order mark*");
    READS(PILES,
          "\0"
          "1",
          " 1:1: *UTF-16 without*");
    READS(PILES,
          "\xFF\xFE\0\0"
          "1\0\0\0",
          " 1:1: *UTF-32*");
    READS(PILES, "\x1F\x8B\x08", " 1:1: *gzip*");
    READS(PILES, "PK\3\4", " 1:1: *xlsx*");
    READS(PILES, "1 // \0", " 1:6: *NUL*");
}

TEST(control_z_ends_the_text_only_as_its_last_byte) {
    READS(PILES, "1 2\x1A", "(1 2)");
    READS(PILES, "1\r\n\x1A", "(1)");
    READS(PILES, "1\n\x1A\n2", " 2:1: '\\x1a' *");
}

TEST(a_failed_read_voids_the_number_that_it_cuts) {
    char *seen = transcript((Memory){BYTES("1 2\n3 4"), 3, EIO}, LINES);
    assert_int_equal(fnmatch("(1 2) 0:0: cannot read: *", seen, 0), 0);
    free(seen);
}

TEST(a_line_is_answered_before_the_next_read) {
    char *seen = transcript((Memory){BYTES("1\r"), 2, EIO}, LINES);
    assert_int_equal(fnmatch("(1) 0:0: *", seen, 0), 0);
    free(seen);
}

TEST(a_token_may_straddle_any_buffer_edge) {
    for (size_t blanks = TEXT_CHUNK - 30; blanks <= TEXT_CHUNK; blanks++)
        assert_reads_repeated(LINES, "1", blanks, " ", "18446744073709551615\r\nx",
                              "(1 18446744073709551615) 2:1: *");
}

TEST(quotes_are_short_and_harmless) {
    assert_string_equal(quote(BYTES("a\x1B[\t\x7F\0")).text, "a\\x1b[\\x09\\x7f\\x00");
    assert_string_equal(quote(BYTES("é\xC2\x9B\xFF\xC0\xAF")).text, "é\\xc2\\x9b\\xff\\xc0\\xaf");
    assert_string_equal(quote(BYTES("\xED\xA0\x80\xE2\x82")).text, "\\xed\\xa0\\x80\\xe2\\x82");
    assert_string_equal(quote(BYTES("X\u00A0\u200F")).text, "X\\xc2\\xa0\\xe2\\x80\\x8f");
    assert_string_equal(quote(BYTES("€€€€€€€€€€€€€€€€€€€€")).text, "€€€€€€€€€€€€€€...");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_counts_one_line),
        cmocka_unit_test(a_byte_order_mark_is_no_part_of_the_text),
        cmocka_unit_test(utf16_is_decoded_in_either_order),
        cmocka_unit_test(broken_utf16_is_refused_where_it_breaks),
        cmocka_unit_test(other_encodings_and_containers_are_refused_by_name),
        cmocka_unit_test(control_z_ends_the_text_only_as_its_last_byte),
        cmocka_unit_test(a_failed_read_voids_the_number_that_it_cuts),
        cmocka_unit_test(a_line_is_answered_before_the_next_read),
        cmocka_unit_test(a_token_may_straddle_any_buffer_edge),
        cmocka_unit_test(quotes_are_short_and_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
