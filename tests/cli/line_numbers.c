/* -n puts each winner beside the line on which its game starts. */
#include "support/shell.h"

TEST(each_answer_starts_with_its_line) {
    PRINTS("printf 'a,b\\n7,6\\n\\n# c\\n7,5' | stonegame alternating -n", "2: Y\n5: X\n");
    PRINTS("printf '2\\n1\\n5\\n2\\n1\\n5' | stonegame piles --contest --line-number",
           "2: A\n4: B\n");
    PRINTS("printf 'size\\n1\\n5' | stonegame piles -n", "2: B\n");
    PRINTS("printf '\\n7 6' | stonegame alternating -n --explain", "2: Y is the winner\n*");
    PRINTS(
        "seq 40000 | paste - - | stonegame alternating -n | awk '$1 != NR \":\"; END { print NR }'",
        "20000\n");
}

TEST(the_file_comes_first) {
    PRINTS("echo 5 >p; printf '\\n1 5' >q; stonegame piles -nf p q", "p:1: A\nq:2: B\n");
    PRINTS("stonegame piles -n --json -f p q",
           "{\"file\":\"p\",\"line\":1,\"game\":*\n{\"file\":\"q\",\"line\":2,*");
    PRINTS("stonegame piles -n --json -f q", "{\"line\":2,\"game\":*");
}

TEST(operands_and_checks_have_no_use_for_it) {
    REFUSES("stonegame alternating -n 7 6", "--line-number cannot go with operands*");
    REFUSES("stonegame piles -n --check -", "--line-number cannot go with --check*");
    REFUSES("stonegame piles -n --expect A", "--line-number cannot go with --expect*");
    REFUSES("stonegame piles -n --compare w", "--line-number cannot go with --compare*");
    REFUSES("stonegame gen piles -n", "--line-number does not apply*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_starts_with_its_line),
        cmocka_unit_test(the_file_comes_first),
        cmocka_unit_test(operands_and_checks_have_no_use_for_it),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
