#include "comma.h"

#include "input/text/quote.h"
#include "number.h"

/* Nobody writes the 050 of 2,050 as a number of its own. */
static bool is_padded_group(Slice number) {
    return slice_digits(number) == 3 && number.bytes[0] == '0';
}

/* Many spreadsheets write 1.5e+11 as 1,5e+11. */
static bool may_be_fraction(Slice number) {
    const size_t digits = slice_digits(number);
    return digits > 0 && slice_starts(slice_from(number, digits), "e");
}

/* Returns what Commas.groups is after this number. */
static uint64_t count_groups(const Commas *commas, JointKind joint, Slice number) {
    if (joint == JOINT_BARE_COMMA) {
        const bool goes_on = commas->groups > 0 && slice_digits(number) == 3;
        return goes_on ? commas->groups + 1 : 0;
    }
    slice_take(&number, "+");
    return number_first_group(number) == number.length ? 1 : 0;
}

bool comma_check(Commas *commas, Log *log, Joint joint, Slice number) {
    const bool is_bare = joint.kind == JOINT_BARE_COMMA;
    commas->seen[joint.kind] = true;
    if (is_bare && !commas->padded && is_padded_group(number))
        return log_fail(log, joint.place,
                        "the comma in ',%s' may mark thousands or decimals; remove it from one "
                        "number, or put a blank after it between two",
                        quote(number).text);
    if (commas->seen[JOINT_BARE_COMMA] && commas->seen[JOINT_NO_COMMA])
        return log_fail(log, joint.place,
                        "separators are mixed before '%s', so a comma may mark thousands or "
                        "decimals; write numbers without commas, and use one kind of separator",
                        quote(number).text);
    if (is_bare && commas->groups == 1 && joint.may_be_decimal && may_be_fraction(number))
        log_doubt(log, DOUBT_COMMA, joint.place,
                  "the comma in ',%s' is read as a separator, but may mark decimals; if it "
                  "separates, put a blank after it",
                  quote(number).text);

    commas->groups = count_groups(commas, joint.kind, number);
    commas->padded = number_is_padded(number);
    if (commas->groups == 2 && !is_somewhere(commas->grouped))
        commas->grouped = joint.place;
    if (is_somewhere(commas->grouped) && commas->seen[JOINT_SPACED_COMMA])
        log_doubt(log, DOUBT_COMMA, commas->grouped,
                  "this comma is read as a separator, but may mark thousands, as the others have "
                  "a blank; if it separates, put a blank after it");
    return !log->failed;
}
