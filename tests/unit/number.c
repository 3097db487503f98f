#include "input/number.h"
#include "support/reading.h"

static void assert_value(const char *field, uint64_t expected) {
    uint64_t value = ~expected;
    if (number_read(slice_of(field), &value) != NUMBER_GOOD)
        fail_msg("%s %s", field, number_complaint(slice_of(field)));
    assert_int_equal(value, expected);
}

static void assert_refused(const char *cause, const char *const *fields) {
    for (; *fields; fields++) {
        assert_int_not_equal(number_read(slice_of(*fields), &(uint64_t){0}), NUMBER_GOOD);
        const char *fault = number_complaint(slice_of(*fields));
        if (!fault || !strstr(fault, cause))
            fail_msg("%s %s, not %s", *fields, fault ? fault : "is read", cause);
    }
}

#define REFUSED(cause, ...) assert_refused(cause, (const char *const[]){__VA_ARGS__, NULL})

TEST(every_spelling_is_exact) {
    assert_value("0", 0);
    assert_value("+12", 12);
    assert_value("0010", 10);
    assert_value("4.", 4);
    assert_value("4.00", 4);
    assert_value("4.0000", 4);
    assert_value("1234.000", 1234);
    assert_value("4.000e0", 4);
    assert_value(".5e1", 5);
    assert_value("2.5E+02", 250);
    assert_value("1200e-2", 12);
    assert_value("0e99999999999999999999999", 0);
    assert_value("9.007199254740993e15", 9007199254740993);
    assert_value("\" 8 \"", 8);
    assert_value("\xC2\xA0"
                 "8\xC2\xA0",
                 8);
    assert_value("\"12,345,678.00\"", 12345678);
}

TEST(the_largest_number_is_the_edge) {
    assert_value("18446744073709551615", UINT64_MAX);
    assert_value("000018446744073709551615", UINT64_MAX);
    assert_value("184467440737095516150e-1", UINT64_MAX);
    assert_value("1e19", 10000000000000000000U);
    REFUSED("too large", "18446744073709551616", "1.8446744073709551616e19", "2e19",
            "36893488147419103232", "1e18446744073709551617");
}

TEST(each_refusal_names_its_cause) {
    REFUSED("negative", "-3", "-0", "\"-3\"", "−3", "-1.5");
    REFUSED("fractional", "0.5", "1.500", "1e-1", "1.0000000000000000000001", "5e-99999999999");
    REFUSED("missing", "nan", "-Inf", "NA", "N/A", "NULL", "None", "\"NaN\"");
    REFUSED("mend it", "#REF!", "#NUM!");
    REFUSED("hexadecimal", "0xff", "0X1");
    REFUSED("1e9", "10^9", "2**32");
    REFUSED("thousands", "7.000", "+120.000", "\"1.000\"");
    REFUSED("thousands", "1,500", "\"1,5\"", "\"0,500\"", "\"1234,567\"", "\"1,2345\"",
            "1.000.000");
    REFUSED("no-break",
            "1\xC2\xA0"
            "000",
            "1\xE2\x80\xAF"
            "000",
            "1\xA0"
            "000");
    REFUSED("quote", "\"1", "\"1\"2");
    REFUSED("blank", "\"1 2\"", "1 500");
    REFUSED("left out", "...", "12...", "…");
    REFUSED("empty", "", "\"\"");
    REFUSED("not a number", "+", ".", "e5", "1e", "1e+", "+-1", "1_000", "5%", "１");
}

TEST(a_number_may_have_1024_bytes) {
    char field[LONGEST_FIELD + 2] = "";
    memset(field, '0', LONGEST_FIELD - 1);
    field[LONGEST_FIELD - 1] = '7';
    assert_value(field, 7);
    field[LONGEST_FIELD] = '7';
    REFUSED("1,024", field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_is_exact),
        cmocka_unit_test(the_largest_number_is_the_edge),
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(a_number_may_have_1024_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
