/* Inputs of hundreds of megabytes, made on the fly. */
#include "support/shell.h"

TEST(the_scan_holds_a_hundred_million_piles_and_no_more) {
    REFUSES("yes 1 | stonegame piles --method scan",
            "<stdin>:100000001:1: too many piles*--method stream*");
}

TEST(endless_input_without_a_game_is_refused) {
    REFUSES("yes word | stonegame piles", "<stdin>:101:1: *100 lines*");
    REFUSES("tr '\\0' 1 </dev/zero | stonegame piles", "<stdin>:1:1: *1,024*");
    REFUSES("tr '\\0' a </dev/zero | stonegame piles", "<stdin>:1:1: *1 MiB*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scan_holds_a_hundred_million_piles_and_no_more),
        cmocka_unit_test(endless_input_without_a_game_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
