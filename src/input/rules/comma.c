#include "comma.h"

#include "input/text/quote.h"
#include "number.h"

bool comma_may_precede(Slice field) {
    return slice_digits(field) != 3 || field.bytes[0] != '0';
}

bool comma_check(Commas *commas, Log *log, GapKind gap, Place place, Slice field) {
    commas->seen[gap] = true;
    if (gap == GAP_BARE_COMMA && !commas->padded && !comma_may_precede(field))
        return log_fail(log, place,
                        "the comma in ',%s' may mark thousands or decimals; remove it from one "
                        "number, or put a blank after it between two",
                        quote(field).text);
    if (commas->seen[GAP_BARE_COMMA] && commas->seen[GAP_NO_COMMA])
        return log_fail(log, place,
                        "separators are mixed before '%s', so a comma may mark thousands or "
                        "decimals; write numbers without commas, and use one kind of separator",
                        quote(field).text);
    const Slice digits = slice_from(field, field.bytes[0] == '+');
    if (gap != GAP_BARE_COMMA)
        commas->groups = number_first_group(digits) == digits.length;
    else
        commas->groups = commas->groups > 0 && slice_digits(field) == 3 ? commas->groups + 1 : 0;
    commas->padded = number_is_padded(field);
    return true;
}
