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
    assert_leads("stonegame gen piles --contest --names F,S", "*has none; leave --names out\n",
                 "stonegame gen piles --contest | head -n 1", "1000\n");
    assert_leads("stonegame gen piles --counted --misere", "*has none; leave --misere out\n",
                 "stonegame gen piles --counted | head -n 1", "1\n");
    assert_leads("stonegame gen piles --names F,S", "*add --answers*",
                 "stonegame gen piles --names F,S --answers | head -n 1", "1 F\n");
    assert_leads("stonegame alternating 9 6 --check X", "*use --expect in its place\n",
                 "stonegame alternating 9 6 --expect X", PASSED);
    assert_leads("stonegame piles --check b '1 2'", "*use --expect in its place\n",
                 "stonegame piles --expect b '1 2'", PASSED);
    assert_leads("stonegame piles 1 2 --compare B", "*use --expect in its place\n",
                 "stonegame piles 1 2 --expect B", PASSED);
    assert_leads("stonegame piles -f 1 2", "*give a game without it\n", "stonegame piles 1 2",
                 "B\n");
    REFUSES("stonegame piles --check absent", "absent: cannot open: No such file or directory");
}

TEST(operands) {
    assert_leads("stonegame piles 2^5", "*is 1e9\n", "stonegame piles 32", "A\n");
    assert_leads("stonegame piles 0x20", "*in decimal\n", "stonegame piles 32", "A\n");
    assert_leads("stonegame piles 1 two", "*digits 0 to 9\n", "stonegame piles 1 2", "B\n");
    assert_leads("stonegame piles 01.in", "*put -f before it\n",
                 "echo 5 >01.in; stonegame piles -f 01.in", "A\n");
    assert_leads("stonegame alternating 9 6 X", "*put --expect before it\n",
                 "stonegame alternating 9 6 --expect X", PASSED);
    assert_leads("stonegame alternating 9 6 5", "*give only those\n", "stonegame alternating 9 6",
                 "X\n");
    assert_leads("stonegame piles 1 '#x'", "*no comment*remove it\n", "stonegame piles 1", "A\n");
    assert_leads("stonegame piles '[1]' '[1,1]'", "*pipe them in, a list a line, and use --lines\n",
                 GIVEN("[1]\\n[1,1]", "piles --lines"), "A\nB\n");
    assert_leads("stonegame piles '1 1\n2'", "*use --one if all is one game*",
                 "stonegame piles '1 1\n2' --one", "A\n");
}

TEST(claims) {
    assert_leads(GIVEN("9 6 X #new", "alternating --check -"), "*:1:7: '#new'*blank on each side*",
                 GIVEN("9 6 X # new", "alternating --check -"), PASSED);
    assert_leads(GIVEN("9 6 X#new", "alternating --check -"), "*blank on each side of its #\n",
                 GIVEN("9 6 X # new", "alternating --check -"), PASSED);
    assert_leads(GIVEN("X 9 6", "alternating --check -"), "*not the line's last field*",
                 GIVEN("9 6 X", "alternating --check -"), PASSED);
    assert_leads(GIVEN("1\\n9 6 X", "alternating --contest"), "*remove it*--compare\n",
                 "echo 1 9 6 >g; echo X | stonegame alternating --contest -f g --compare -",
                 PASSED);
    assert_leads(GIVEN("a,b,who,why\\n9,6,X,ok", "alternating --check -"),
                 "*'X' under 'who' does; choose with --columns (the winner's last)\n",
                 GIVEN("a,b,who,why\\n9,6,X,ok", "alternating --check - --columns a,b,who"),
                 PASSED);
    assert_leads(GIVEN("n,who,why\\n5,A,ok", "piles --check -"), "*names a player*--columns*",
                 GIVEN("n,who,why\\n5,A,ok", "piles --check - --columns n,who"), PASSED);
    assert_leads(GIVEN("a,b,w\\n9,6,X", "alternating --check - --columns a,b"),
                 "*the winner's last*",
                 GIVEN("a,b,w\\n9,6,X", "alternating --check - --columns a,b,w"), PASSED);
    assert_leads(GIVEN("a,b,w\\n9,6,X", "alternating --columns a,b,w"), "*--check\n",
                 GIVEN("a,b,w\\n9,6,X", "alternating --columns a,b,w --check -"), PASSED);
}

TEST(titles_and_headers) {
    assert_leads(
        GIVEN("|p1|p2|winner|\\n|1|1|B|\\n|5|A|", "piles --check -"), "*row is short*empty cell*",
        GIVEN("|p1|p2|winner|\\n|1|1|B|\\n|5||A|", "piles --check -"), "2 checked, 0 failed\n");
    assert_leads(GIVEN("#,n,why\\n1,7,x", "piles"), "*pick from it with --columns\n",
                 GIVEN("#,n,why\\n1,7,x", "piles --columns n"), "A\n");
    assert_leads(GIVEN("| # | n | m |\\n|--|--|--|\\n| 1 | 7 | 2 |", "piles"), "*with --columns\n",
                 GIVEN("| # | n | m |\\n|--|--|--|\\n| 1 | 7 | 2 |", "piles --columns n"), "A\n");
    assert_leads(GIVEN("Day 3\\n5", "piles"), "*drop it with --header*",
                 GIVEN("Day 3\\n5", "piles --header"), "A\n");
    assert_leads(GIVEN("# mine\\nDay 3\\n5", "piles"), "*only a title, remove it*",
                 GIVEN("# mine\\n5", "piles"), "A\n");
    assert_leads(GIVEN("Mine\\nl,r\\n1,5", "piles"), "*remove those lines\n", GIVEN("1,5", "piles"),
                 "B\n");
    assert_leads(GIVEN("Bo,Al\\n9 6", "alternating --strict"), "*drop it with --header*",
                 GIVEN("Bo,Al\\n9 6", "alternating --strict --header"), "X\n");
    assert_leads(GIVEN("n,p,q\\n1,9,6", "alternating --header"),
                 "*--columns in place of --header\n",
                 GIVEN("n,p,q\\n1,9,6", "alternating --columns p,q"), "X\n");
    assert_leads(GIVEN("p,q\\n9,6", "alternating --columns p"), "*in --columns too\n",
                 GIVEN("p,q\\n9,6", "alternating --columns p,q"), "X\n");
    assert_leads(GIVEN("p,q,r\\n9,6,1", "alternating --columns p,q,r"), "*name only their columns*",
                 GIVEN("p,q,r\\n9,6,1", "alternating --columns p,q"), "X\n");
    assert_leads(GIVEN("  p q\\n0 9 6", "alternating --columns p,q"), "*a name, an index too*",
                 GIVEN("id p q\\n0 9 6", "alternating --columns p,q"), "X\n");
}

TEST(remarks_on_tables) {
    assert_leads(GIVEN("# h1 h2\\n1 7 7", "piles"), "*no # and a name for each column*--columns\n",
                 GIVEN("id h1 h2\\n1 7 7", "piles --columns h1,h2"), "A\n");
    assert_leads(GIVEN("# b,a\\n6,9 // c", "alternating"), "*remove the comments after the rows*",
                 GIVEN("b,a\\n6,9", "alternating --columns a,b"), "X\n");
    assert_leads(GIVEN("   n\\n0  1\\n1  5", "piles --lines --columns n"), "*call that column id*",
                 GIVEN("id n\\n0  1\\n1  5", "piles --lines --columns n"), "A\nA\n");
    assert_leads(GIVEN("n | a | b | c\\n-|-|-|-\\n| 1 | 9 | 6", "alternating"), "*remove it\n",
                 GIVEN("n | a | b | c\\n-|-|-|-\\n 1 | 9 | 6", "alternating"), "X\n");
    assert_leads(GIVEN("h1,h2,h1\\n1,5,1", "piles"), "*number the piles*",
                 GIVEN("h1,h2,h3\\n1,5,1", "piles"), "B\n");
}

TEST(footers_and_comments) {
    assert_leads(GIVEN("a|b\\n9|6\\n(1 row)", "alternating"), "*:3:1: *footer*remove this line\n",
                 GIVEN("a|b\\n9|6", "alternating"), "X\n");
    assert_leads(GIVEN("n\\n---\\n5\\n(1 row)", "piles"), "*footer*remove this line\n",
                 GIVEN("n\\n---\\n5", "piles"), "A\n");
    assert_leads(GIVEN("a b\\n9 6\\n[1 rows x 2 columns]", "alternating"), "*remove this line\n",
                 GIVEN("a b\\n9 6", "alternating"), "X\n");
    assert_leads(GIVEN("|a|b|\\n|9|6|\\n1 row in set", "alternating"), "*remove it if*footer\n",
                 GIVEN("|a|b|\\n|9|6|", "alternating"), "X\n");
    assert_leads(GIVEN("5\\nName: n, dtype: int64", "piles"), "*remove the line*",
                 GIVEN("5", "piles"), "A\n");
    assert_leads(GIVEN("a,b\\n9,6 # c", "alternating"), "*no comment*remove it\n",
                 GIVEN("a,b\\n9,6", "alternating"), "X\n");
    assert_leads(GIVEN("a b\\n9 6 // c", "alternating"), "*no comment*remove it\n",
                 GIVEN("a b\\n9 6", "alternating"), "X\n");
    assert_leads(GIVEN("9 6#c", "alternating"), "*blank on each side of its #\n",
                 GIVEN("9 6 # c", "alternating"), "X\n");
}

TEST(layouts_and_spellings) {
    assert_leads(GIVEN("a;b\\n9,6", "alternating"), "*the header's separator*",
                 GIVEN("a;b\\n9;6", "alternating"), "X\n");
    assert_leads(GIVEN("[1] [1,1]", "piles"), "*give each a line, and use --lines\n",
                 GIVEN("[1]\\n[1,1]", "piles --lines"), "A\nB\n");
    assert_leads(GIVEN("9 6\\n7 6", "alternating --one"), "*leave out --one\n",
                 GIVEN("9 6\\n7 6", "alternating"), "X\nY\n");
    assert_leads(GIVEN("\"1,500\"", "piles"), "*put [[] and ] just inside its quotes\n",
                 GIVEN("\"[1,500]\"", "piles"), "B\n");
    assert_leads(GIVEN("1\\n9 6\\n", "alternating --exact"), "*use --contest if*games\n",
                 GIVEN("1\\n9 6\\n", "alternating --exact --contest"), "X\n");
    assert_leads(GIVEN("\\377\\3765\\0\\n\\0", "piles --exact"), "*as UTF-8 without one\n",
                 GIVEN("5\\n", "piles --exact"), "A\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_that_do_not_fit),
        cmocka_unit_test(operands),
        cmocka_unit_test(claims),
        cmocka_unit_test(titles_and_headers),
        cmocka_unit_test(remarks_on_tables),
        cmocka_unit_test(footers_and_comments),
        cmocka_unit_test(layouts_and_spellings),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
