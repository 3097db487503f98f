#include "comma.h"

#include "input/text/quote.h"
#include "number.h"

static bool is_padded_group(Slice field) {
    return slice_digits(field) == 3 && field.bytes[0] == '0';
}

/* As in 1,5e+11, which is how many spreadsheets write 1.5e+11. */
static bool is_fraction(Slice field) {
    Slice rest = slice_from(field, slice_digits(field));
    return rest.length < field.length && slice_take(&rest, "e");
}

bool comma_check(Commas *commas, Log *log, GapKind gap, Place place, Slice field, bool may_join) {
    commas->seen[gap] = true;
    if (gap == GAP_BARE_COMMA && !commas->padded && is_padded_group(field))
        return log_fail(log, place,
                        "the comma in ',%s' may mark thousands or decimals; remove it from one "
                        "number, or put a blank after it between two",
                        quote(field).text);
    if (commas->seen[GAP_BARE_COMMA] && commas->seen[GAP_NO_COMMA])
        return log_fail(log, place,
                        "separators are mixed before '%s', so a comma may mark thousands or "
                        "decimals; write numbers without commas, and use one kind of separator",
                        quote(field).text);
    if (gap == GAP_BARE_COMMA && commas->groups == 1 && may_join && is_fraction(field))
        log_doubt(log, DOUBT_COMMA, place,
                  "the comma in ',%s' is read as a separator, but may mark decimals; if it "
                  "separates, put a blank after it",
                  quote(field).text);
    const Slice digits = slice_from(field, field.bytes[0] == '+');
    if (gap != GAP_BARE_COMMA)
        commas->groups = number_first_group(digits) == digits.length;
    else
        commas->groups = commas->groups > 0 && slice_digits(field) == 3 ? commas->groups + 1 : 0;
    commas->padded = number_is_padded(field);
    if (commas->groups == 2 && commas->grouped.line == 0)
        commas->grouped = place;
    if (commas->grouped.line != 0 && commas->seen[GAP_SPACED_COMMA])
        log_doubt(log, DOUBT_COMMA, commas->grouped,
                  "this comma is read as a separator, but may mark thousands, as the others have "
                  "a blank; if it separates, put a blank after it");
    return !log->failed;
}
