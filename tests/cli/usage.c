#include "support/shell.h"

TEST(help_shows_what_applies) {
    PRINTS("stonegame -h", "Usage: stonegame alternating*Usage: stonegame piles*--misere*");
    PRINTS("stonegame piles --help", "Usage: stonegame piles*--misere*");
    PRINTS("stonegame alternating --help | grep -c -e --misere -e --lines", "1\n");
    PRINTS("stonegame --help | awk 'length > 80; END { print (NR > 40) }'", "1\n");
    PRINTS("stonegame -V", "stonegame [0-9]*.[0-9]*.[0-9]*\n");
}

TEST(help_is_also_a_command) {
    PRINTS("for c in '' table 'gen alternating'; do stonegame help $c >h; stonegame $c --help | "
           "cmp - h && head -n 1 h; done",
           "Usage: stonegame alternating *\nUsage: stonegame table *\nUsage: stonegame gen *\n");
}

TEST(help_groups_the_options_by_job) {
    PRINTS(
        "stonegame help",
        "*\nReading:\n*--strict*\nGames:\n*--misere*\nAnswering:\n*--json*\nChecking:\n*--compare*"
        "\nBounds*--sum*\nGenerating:\n*--random*");
    PRINTS("stonegame help table | grep ':$'", "Other:\n");
}

TEST(a_command_is_needed) {
    REFUSES("stonegame", "no command*");
    REFUSES("stonegame pile 1", "'pile' is not a command*alternating, piles, table, gen*help");
    REFUSES("stonegame help pile", "'pile' is not a command*");
}

TEST(a_wrong_option_is_named) {
    REFUSES("stonegame piles 1 --fast", "option '--fast' is unknown*");
    REFUSES("stonegame piles 1 -xy", "option '-xy' is unknown*");
    REFUSES("stonegame piles -é", "option '-é' is unknown*");
    REFUSES("stonegame piles 1 --names", "option '--names' needs a value*");
    REFUSES("stonegame piles -f", "option '-f' needs a value*");
    REFUSES("stonegame piles 1 --one=1", "option '--one=1' takes no value*");
    REFUSES("stonegame alternating --a=7", "option '--a=7' is unknown: no option has that name*");
    REFUSES("stonegame piles --max 1 --max 1", "--max is given twice*");
    REFUSES("stonegame alternating 1 1 --misere", "--misere does not apply to this command*");
    REFUSES("stonegame alternating 1 1 --method scan", "'scan' is not a method*sqrt or loop");
    REFUSES("stonegame piles --columns a,,b", "*empty name*");
}

TEST(conflicting_options_are_never_ignored) {
    REFUSES("stonegame piles --counted 1 1", "--counted cannot go with operands*");
    REFUSES("stonegame piles --contest --counted", "--counted cannot go with --contest*");
    REFUSES("stonegame piles --one --lines", "--one cannot go with --lines*");
    REFUSES("stonegame piles --header --columns a", "--header cannot go with --columns*");
    REFUSES("stonegame piles --header 1", "--header cannot go with operands*");
    REFUSES("stonegame piles --contest 1 1 1", "--contest cannot go with operands*");
}

TEST(names_are_two_distinct_words) {
    REFUSES("stonegame piles 1 --names a", "*two names with a comma*");
    REFUSES("stonegame piles 1 --names ,b", "*two names with a comma*");
    REFUSES("stonegame piles 1 --names a,b,c", "*two names with a comma*");
    REFUSES("stonegame piles 1 --names Bo,bO", "*differ*");
    REFUSES("stonegame piles 1 --names 'a, b'", "*blanks*");
    REFUSES("stonegame piles 1 --names $'a,\\177'", "*control*");
    REFUSES("stonegame piles 1 --names $'a,b\\302\\233'", "*control*");
    REFUSES("stonegame piles 1 --names $'a,b\\342\\200\\256'", "*control*");
    REFUSES("stonegame piles 1 --names $'a,\\357\\270\\217'", "*all invisible*");
    REFUSES("stonegame piles 1 --names $'\\342\\200\\215,b'", "*all invisible*");
    PRINTS("stonegame piles 1 --names $'\\342\\235\\244\\357\\270\\217,b'", "\u2764\uFE0F\n");
    PRINTS("stonegame piles 1 --names $'a\\342\\200\\214b,c'", "a\u200Cb\n");
}

/* Prints how many lines of a command's help match the patterns, if it has a usage at all. */
#define MATCHES(command, patterns)                                                                 \
    "stonegame help " command " >h; grep -q '^Usage: stonegame' h && { grep -c -i " patterns       \
    " h || :; }"

TEST(the_help_of_a_command_speaks_of_it_alone) {
    PRINTS(MATCHES("alternating", "-e pile -e ' gen '"), "0\n");
    PRINTS(MATCHES("piles", "-e alternating -e budget -e ' gen '"), "0\n");
    PRINTS(MATCHES("gen", "-e read -e check -e solve -e Answering"), "0\n");
    PRINTS(MATCHES("gen alternating", "-e --sum -e --misere"), "0\n");
    PRINTS(MATCHES("gen piles", "-e --sum -e --misere"), "2\n");
    PRINTS("stonegame help gen", "*\nGames:\n*--counted*\nGenerating:\n*--seed*\nOther:*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_shows_what_applies),
        cmocka_unit_test(help_is_also_a_command),
        cmocka_unit_test(help_groups_the_options_by_job),
        cmocka_unit_test(a_command_is_needed),
        cmocka_unit_test(a_wrong_option_is_named),
        cmocka_unit_test(conflicting_options_are_never_ignored),
        cmocka_unit_test(names_are_two_distinct_words),
        cmocka_unit_test(the_help_of_a_command_speaks_of_it_alone),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
