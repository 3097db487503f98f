/* Following a message leads to the right answer. Each case is a run, what its last message must
 * advise, the run that follows that advice, and what that must print without a further message. */
#include "support/shell.h"

#include <fnmatch.h>
#include <string.h>

static const char *last_line(const char *text) {
    size_t start = strlen(text);
    while (start > 0 && (text[start - 1] != '\n' || text[start] == '\0'))
        start--;
    return text + start;
}

static void assert_leads(const char *first, const char *advice, const char *second,
                         const char *out) {
    const char *message = last_line(shell(first).err);
    if (fnmatch(advice, message, FNM_NOESCAPE) != 0)
        fail_msg("$ %s\nsaid %s\n not %s", first, message, advice);
    PRINTS(second, out);
}

#define PASSED "1 checked, 0 failed\n"
#define GIVEN(text, arguments) "printf -- '" text "' | stonegame " arguments

TEST(options_that_do_not_fit) {
    assert_leads("stonegame gen piles --contest --names F,S",
                 "*--names changes only the answers; leave it out\n",
                 "stonegame gen piles --contest | head -n 1", "1000\n");
    assert_leads("stonegame gen piles --counted --misere",
                 "*--misere changes only the answers; leave it out\n",
                 "stonegame gen piles --counted | head -n 1", "1\n");
    assert_leads("stonegame gen piles --names F,S", "*add --answers*",
                 "stonegame gen piles --names F,S --answers | head -n 1", "1 F\n");
    assert_leads("stonegame alternating 9 6 --check X", "*any winner with --expect\n",
                 "stonegame alternating 9 6 --expect X", PASSED);
    assert_leads("stonegame piles --check b '1 2'", "*its winner with --expect\n",
                 "stonegame piles --expect b '1 2'", PASSED);
    assert_leads("stonegame piles 1 2 --compare B", "*its winner with --expect\n",
                 "stonegame piles 1 2 --expect B", PASSED);
    assert_leads("stonegame piles -f 1 2", "*give only its numbers as operands*",
                 "stonegame piles 1 2", "B\n");
    REFUSES("stonegame gen piles --seed=",
            "the value of --seed is empty; is a shell variable unset?");
    REFUSES("stonegame piles 1 --max ''",
            "the value of --max is empty; is a shell variable unset?");
    REFUSES("stonegame piles --check absent", "absent: cannot open: No such file or directory");
}

TEST(operands) {
    assert_leads("stonegame piles 2^5", "*is 1e9\n", "stonegame piles 32", "A\n");
    assert_leads("stonegame piles 0x20", "*in decimal\n", "stonegame piles 32", "A\n");
    assert_leads("stonegame piles 1 two", "*digits 0 to 9\n", "stonegame piles 1 2", "B\n");
    assert_leads("stonegame piles 01.in", "*put -f before it\n",
                 "echo 5 >01.in; stonegame piles -f 01.in", "A\n");
    assert_leads("stonegame alternating 9 6 X", "*use --expect before it\n",
                 "stonegame alternating 9 6 --expect X", PASSED);
    assert_leads("stonegame alternating 9 6 5", "*give only those*", "stonegame alternating 9 6",
                 "X\n");
    assert_leads("stonegame piles 1 '#x'", "*mend it*", "stonegame piles 1", "A\n");
    assert_leads("stonegame piles '[1]' '[1,1]'", "*a line of a file, and use --lines\n",
                 GIVEN("[1]\\n[1,1]", "piles --lines"), "A\nB\n");
    assert_leads("stonegame piles '1 1\n2'", "*--one (one game)*", "stonegame piles '1 1\n2' --one",
                 "A\n");
}

TEST(claims) {
    assert_leads(GIVEN("9 6 X #new", "alternating --check -"),
                 "*blanks around the # of any comment;*",
                 GIVEN("9 6 X # new", "alternating --check -"), PASSED);
    assert_leads(GIVEN("9 6\\nX 9 6", "alternating --check -"), "*no winner after it; add X or Y\n",
                 GIVEN("9 6 X", "alternating --check -"), PASSED);
    assert_leads(GIVEN("9 6 X", "alternating"), "*use --check*",
                 GIVEN("9 6 X", "alternating --check -"), PASSED);
    assert_leads(GIVEN("a,b,w\\n9,6,X", "alternating --check - --columns a,b"),
                 "*add the winner's column\n",
                 GIVEN("a,b,w\\n9,6,X", "alternating --check - --columns a,b,w"), PASSED);
    assert_leads(GIVEN("|p1|p2|winner|\\n|1|1|B|\\n|5|A|", "piles --check -"),
                 "*short of the winner's column; write the winner there, after empty cells*",
                 GIVEN("|p1|p2|winner|\\n|5||A|", "piles --check -"), PASSED);
}

/* A guess that is pasted would give a wrong winner: --columns pile reads the piles' numbers. */
TEST(advice_shows_the_names_and_chooses_none) {
    assert_leads(GIVEN("pile,count\\n1,3\\n2,1", "piles"),
                 "*has 'pile', 'count', so name the columns that hold piles, in their order, with "
                 "--columns\n",
                 GIVEN("pile,count\\n1,3\\n2,1", "piles --columns count"), "A\n");
    assert_leads(GIVEN("Bo,Ann\\n6,9", "alternating"),
                 "*with 'Bo', 'Ann', * player's budget with --columns;*",
                 GIVEN("Bo,Ann\\n6,9", "alternating --columns Ann,Bo"), "X\n");
    assert_leads(GIVEN("n,l,r,w\\n2,1,5,B", "piles --check -"),
                 "*, and last the winner's, with --columns;*",
                 GIVEN("n,l,r,w\\n2,1,5,B", "piles --check - --columns l,r,w"), PASSED);
    assert_leads(
        GIVEN("a,b,loser\\n7,6,X", "alternating --check -"),
        "*with --columns, and swap the two players' names with --names\n",
        GIVEN("a,b,loser\\n7,6,X", "alternating --check - --columns a,b,loser --names Y,X"),
        PASSED);
    assert_leads(GIVEN("Day 1\\nl,r\\n1,5", "piles --header"),
                 "*with --columns in place of --header; or if it is only a title, remove it\n",
                 GIVEN("Day 1\\nl,r\\n1,5", "piles --columns l,r"), "B\n");
    REFUSES("{ yes xy | head -n 599 | join_lines ,; seq 599 | join_lines ,; } | stonegame piles",
            "*may be a header with 'xy', *' and 4?? more, *");
}

TEST(advice_keeps_the_checks_and_names_only_options_that_can_be_used) {
    assert_leads(GIVEN("Results\\n1 5", "piles --strict"),
                 "*; remove it, or make it a comment with #\n",
                 GIVEN("# Results\\n1 5", "piles --strict"), "B\n");
    assert_leads("stonegame alternating '9 6\n1'",
                 "*two budgets; give only those two, with no thousands commas\n",
                 "stonegame alternating '9 6'", "X\n");
    assert_leads(GIVEN("9 X", "alternating --check -"), "*has only one; give both\n",
                 GIVEN("9 6 X", "alternating --check -"), PASSED);
    assert_leads("stonegame piles 9 --max 8", "*--max 8; write at most that\n",
                 "stonegame piles 8 --max 8", "A\n");
    assert_leads("stonegame piles arr[] = {1,1,2,1}", "*put the whole list in quotes*",
                 "stonegame piles 'arr[] = {1,1,2,1}'", "A\n");
}

TEST(titles_and_headers) {
    assert_leads(GIVEN("Day 3\\n5", "piles"), "*use --header\n",
                 GIVEN("Day 3\\n5", "piles --header"), "A\n");
    assert_leads(GIVEN("# mine\\nDay 3\\n5", "piles"), "*only a title, remove it*",
                 GIVEN("# mine\\n5", "piles"), "A\n");
    assert_leads(GIVEN("Budgets A B today\\n9 6", "alternating"),
                 "*only a title, drop it with --header\n",
                 GIVEN("Budgets A B today\\n9 6", "alternating --header"), "X\n");
    assert_leads(GIVEN("p,q\\n9,6", "alternating --columns p"),
                 "*name both budgets' columns in --columns\n",
                 GIVEN("p,q\\n9,6", "alternating --columns p,q"), "X\n");
    assert_leads(GIVEN("h1,h2,h1\\n1,5,1", "piles"), "*may be a header*",
                 GIVEN("h1,h2,h3\\n1,5,1", "piles"), "B\n");
    assert_leads(GIVEN("0,1\\n9,6", "alternating"), "*pandas' header*with --columns;*",
                 GIVEN("0,1\\n9,6", "alternating --columns 0,1"), "X\n");
}

TEST(footers_and_comments) {
    assert_leads(GIVEN("a|b\\n9|6\\n(1 row)", "alternating"),
                 "*:3:1: *if it is a footer, remove it\n", GIVEN("a|b\\n9|6", "alternating"),
                 "X\n");
    assert_leads(GIVEN("n\\n---\\n5\\n(1 row)", "piles"), "*a footer, remove it;*",
                 GIVEN("n\\n---\\n5", "piles"), "A\n");
    assert_leads(GIVEN("a b\\n9 6\\n[1 rows x 2 columns]", "alternating"), "*a footer, remove it\n",
                 GIVEN("a b\\n9 6", "alternating"), "X\n");
    assert_leads(GIVEN("|a|b|\\n|9|6|\\n1 row in set", "alternating"),
                 "*if it is a footer, remove it\n", GIVEN("|a|b|\\n|9|6|", "alternating"), "X\n");
    assert_leads(GIVEN("5\\nName: n, dtype: int64", "piles"), "*a title or a footer, remove it\n",
                 GIVEN("5", "piles"), "A\n");
    assert_leads(GIVEN("9 6#c", "alternating"), "*blanks around its #\n",
                 GIVEN("9 6 # c", "alternating"), "X\n");
}

TEST(layouts_and_spellings) {
    assert_leads(GIVEN("a;b\\n9,6", "alternating"), "*the header's separator*",
                 GIVEN("a;b\\n9;6", "alternating"), "X\n");
    assert_leads(GIVEN("[1] [1,1]", "piles"), "*give each list a line*--lines\n",
                 GIVEN("[1]\\n[1,1]", "piles --lines"), "A\nB\n");
    assert_leads(GIVEN("9 6\\n7 6", "alternating --one"), "*leave out --one\n",
                 GIVEN("9 6\\n7 6", "alternating"), "X\nY\n");
    assert_leads(GIVEN("\"1,500\"", "piles --lines"), "*put [[] ] inside its quotes\n",
                 GIVEN("\"[1,500]\"", "piles --lines"), "B\n");
    assert_leads(GIVEN("1\\n9 6\\n", "alternating --exact"), "*use --contest*",
                 GIVEN("1\\n9 6\\n", "alternating --exact --contest"), "X\n");
    assert_leads(GIVEN("\\377\\3765\\0\\n\\0", "piles --exact"), "*as UTF-8 without one\n",
                 GIVEN("5\\n", "piles --exact"), "A\n");
}

TEST(a_line_of_a_check_is_shown_the_form_that_works) {
    PRINTS("for line in '7 6 -> Y' '7 6: Y' '7 6 = Y' '7 6 => Y' '[7,6,\"Y\"]' '7 6=Y' 'Y 7 6' "
           "'7 6 Y wins' 'Q1: 7 6 Y' '0|[7, 6]|Y'; do\n"
           "  echo \"$line\" | stonegame alternating --check - 2>&1 | grep -c 'as in 7 6 Y'; done "
           "| tally",
           "10 1\n");
    assert_leads(GIVEN("1 5 -> Bo", "piles --names Al,Bo --check -"), "*as in 1 5 Bo;*",
                 GIVEN("1 5 Bo", "piles --names Al,Bo --check -"), PASSED);
}

TEST(a_first_file_is_told_its_true_cause) {
    assert_leads(GIVEN("Q1: [1, 5] B\\nQ2: [2] A", "piles --check -"),
                 "*:1:1: 'Q1:*a label or its number*remove those*",
                 GIVEN("[1, 5] B", "piles --check -"), PASSED);
    REFUSES(GIVEN("1) 7 6", "alternating"), "*:1:2: *a label or its number, remove those*");
    REFUSES(GIVEN("1: 7 6", "alternating"), "*:1:1: *a label or its number*remove those*");
    assert_leads(GIVEN("0,1,2,winner\\n1,1,5,A", "piles --check -"), "*is a header*--header\n",
                 GIVEN("0,1,2,winner\\n1,1,5,A", "piles --check - --header"), PASSED);
    REFUSES(GIVEN("{\"a\":7,\"b\":6}", "alternating"), "*JSON object*not read*CSV");
    REFUSES(GIVEN("[{\"a\":7}]", "alternating"), "*JSON object*not read*CSV*");
    REFUSES(GIVEN("{\\n\"a\": 7\\n}", "alternating"), "*JSON objects are not read*CSV");
    REFUSES(GIVEN("1\\n4\\n1 1 12...", "piles --contest"), "*'12...' *left out*");
    REFUSES(GIVEN("1\\n4\\n1 1 12...", "piles --contest --exact"), "*'12...' *left out*");
    REFUSES(GIVEN("B\\nA\\n", "piles --contest"), "*:1:1: 'B' is a player's name*swapped");
    REFUSES(GIVEN("B\\nA\\n", "piles --contest --exact"), "*:1:1: 'B' is a player's name*swapped");
    REFUSES("yes y | stonegame alternating", "*:1:1: 'y' is a player's name*swapped");
}

/* Runs a command, and prints the options that its message names. */
#define ADVISED(text, arguments)                                                                   \
    GIVEN(text, arguments) " 2>&1 | tr -c 'a-z-' '\\n' | grep '^--[a-z]' | join_lines ' '"

TEST(no_message_advises_an_option_that_cannot_go_with_those_given) {
    PRINTS(ADVISED("2 [1, 5]", "piles"), "--counted\n");
    PRINTS(ADVISED("2 [1, 5] B", "piles --check -") " | grep -c -e --; :", "0\n");
    PRINTS(ADVISED("2 [1, 5]", "piles --lines") " | grep -c -e --; :", "0\n");
    PRINTS(ADVISED("7 6 Y", "alternating --json") " | grep -c -e --; :", "0\n");
    PRINTS(ADVISED("7", "alternating --lines") " | grep -c -e --; :", "0\n");
    PRINTS(ADVISED("7", "alternating"), "--contest --one\n");
    PRINTS(ADVISED("n\\n1 2\\n3", "piles --header"), "--lines --one --counted --contest\n");
    PRINTS(ADVISED("[1]\\n[2]", "piles --one"), "--one\n");
    REFUSES("stonegame alternating 7 6 Y --json",
            "'Y' names a player, but a game is only numbers*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_that_do_not_fit),
        cmocka_unit_test(operands),
        cmocka_unit_test(claims),
        cmocka_unit_test(titles_and_headers),
        cmocka_unit_test(advice_shows_the_names_and_chooses_none),
        cmocka_unit_test(advice_keeps_the_checks_and_names_only_options_that_can_be_used),
        cmocka_unit_test(footers_and_comments),
        cmocka_unit_test(layouts_and_spellings),
        cmocka_unit_test(a_line_of_a_check_is_shown_the_form_that_works),
        cmocka_unit_test(a_first_file_is_told_its_true_cause),
        cmocka_unit_test(no_message_advises_an_option_that_cannot_go_with_those_given),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
