#include "support/shell.h"

#define TOP "18446744073709551615"

TEST(the_smallest_games_come_first_in_order) {
    PRINTS("stonegame gen alternating | head -n 6 | join_lines ,", "1 1,1 2,2 1,2 2,1 3,3 1\n");
    PRINTS("stonegame gen piles | head -n 8 | join_lines ,", "1,2,1 1,3,1 2,2 1,1 1 1,4\n");
    PRINTS("stonegame gen piles --min 0 --max 1 --length 2 | head -n 6 | join_lines ,",
           "0,1,0 0,0 1,1 0,1 1\n");
}

TEST(three_games_are_one_of_each_kind) {
    PRINTS("stonegame gen alternating --count 3 --max 99", "1 1\n99 90\n* *\n");
    PRINTS("stonegame gen piles --count 3 --length 4", "1\n1 1 1 1000000000\n*\n");
    /* The seed changes only the third. */
    PRINTS("for g in alternating piles; do stonegame gen $g --count 3 >one\n"
           "  stonegame gen $g --count 3 --seed 0 | paste -d , one - | awk -F , '$1 != $2 { print "
           "NR }'\n"
           "done",
           "3\n3\n");
}

TEST(the_boundary_has_every_magnitude) {
    PRINTS("stonegame gen alternating --max " TOP
           " | sed -n 335,667p | awk '{ print length($1) }' | sort -u | count_lines",
           "20\n");
    PRINTS("stonegame gen piles --max " TOP
           " | sed -n 335,667p | tr ' ' '\\n' | awk '{ print length }' | sort -u | count_lines",
           "20\n");
}

TEST(winners_are_balanced) {
    PRINTS("for g in alternating piles; do for max in 1e9 " TOP "; do for seed in 1 2 3; do\n"
           "  stonegame gen $g --max $max --seed $seed | stonegame $g --lines | grep -c '[XA]'\n"
           "done; done; done | awk '$1 >= 350 && $1 <= 650' | count_lines",
           "12\n");
}

TEST(extreme_bounds_are_kept) {
    PRINTS("for g in alternating piles; do\n"
           "  values() { stonegame gen $g --count 300 --min $1 --max $2 | tr ' ' '\\n' | sort -u | "
           "join_lines ' '; }\n"
           "  values 0 0; values 1 1; values 0 1; values 7 9; values 18446744073709551614 " TOP "\n"
           "done | sort | tally",
           "2 0\n2 0 1\n2 1\n2 18446744073709551614 " TOP "\n2 7 8 9\n");
    PRINTS("for n in 1 2 3 50; do stonegame gen piles --length $n --min 0 --max " TOP
           " | awk '{ print NF }' | sort -n | sed -n '1p;$p' | join_lines ' '; done",
           "1 1\n1 2\n1 3\n1 50\n");
    PRINTS("stonegame gen piles --length 0 --count 2 --answers", "[[]] B\n[[]] B\n");
    PRINTS("stonegame gen piles --length " TOP " --count 2 | awk '{ n += NF } END { print NR, n }'",
           "2 1000001\n");
}

TEST(the_count_is_exact_and_streams) {
    PRINTS("for n in 1 2 3 4 5 13 1e4; do for g in alternating piles; do stonegame gen $g --count "
           "$n --max 30 | count_lines; done; done | uniq | join_lines ' '",
           "1 2 3 4 5 13 10000\n");
    PRINTS("trap '' PIPE; for g in alternating piles; do stonegame gen $g --count " TOP
           " | head -n 1; done",
           "1 1\n1\n");
}

TEST(a_suite_reads_back) {
    PRINTS("for g in alternating piles; do stonegame gen $g --min 0 --answers | stonegame $g "
           "--check -; "
           "stonegame gen $g --contest | stonegame $g --contest | stonegame $g --lines -f "
           "<(stonegame gen $g) --compare -; "
           "done | tally",
           "4 1000 checked, 0 failed\n");
    PRINTS("o='--misere --names Ann,Bo'; stonegame gen piles --answers $o | stonegame piles "
           "--check - $o",
           "1000 checked, 0 failed\n");
}

TEST(counted_is_a_contest_without_its_first_line) {
    PRINTS("stonegame gen piles --counted >g; stonegame gen piles --contest | sed 1d | cmp - g && "
           "count_lines <g",
           "2000\n");
    PRINTS("stonegame gen piles --counted --count 2 --length 0 | stonegame piles --counted",
           "B\nB\n");
}

/* Prints the games, the piles in all, and the piles of the longest game. */
#define MEASURE(options)                                                                           \
    "stonegame gen piles " options " | awk '{ n += NF; if (NF > m) m = NF } END { print NR, n, m " \
    "}'"

TEST(the_long_game_takes_what_the_sum_leaves) {
    PRINTS(MEASURE("--length 1e5 --sum 1e5"), "1000 100000 [89]????\n");
    PRINTS(MEASURE("--length 1e5 --sum 1e5 --random"), "1000 100000 [89]????\n");
    PRINTS(MEASURE("--length 300 --sum 5000"), "1000 [1-4]??? 300\n");
    PRINTS(MEASURE("--sum 1000"), "1000 1000 1\n");
    PRINTS(MEASURE("--sum 1001"), "1000 1001 2\n");
    PRINTS("for n in 1 2 3 4; do " MEASURE("--count $n --sum 9") "; done",
           "1 9 9\n2 9 8\n3 9 ?\n4 9 ?\n");
    PRINTS("stonegame gen piles --count 2 --sum 0 --length 0", "[[]]\n[[]]\n");
    REFUSES("stonegame gen piles --sum 999", "--sum is too few piles for 1000 games*");
}

TEST(random_games_vary_with_the_seed) {
    PRINTS("for g in alternating piles; do for seed in $(seq 12); do\n"
           "  stonegame gen $g --random --count 1 --seed $seed --answers; done; done >games\n"
           "sort -u games | count_lines; awk '{ print $NF }' games | sort -u | join_lines ' '",
           "2[2-4]\nA B X Y\n");
}

TEST(random_games_are_fair_within_any_bounds) {
    PRINTS(
        "for o in alternating 'alternating --max 2' 'alternating --min 999950884 --max 1e9' \\\n"
        "  'alternating --min 999982506 --max 1000014129' piles 'piles --max 1' \\\n"
        "  'piles --min 0 --length 1' 'piles --misere --length 1' 'piles --misere --length 2'; do\n"
        "  stonegame gen $o --random | stonegame $o --lines | grep -c '[XA]'\n"
        "done | awk '$1 >= 430 && $1 <= 570' | count_lines",
        "9\n");
    PRINTS("stonegame gen piles --random --min 2 | stonegame piles --lines --expect A",
           "1000 checked, 0 failed\n");
}

/* The sums say nothing of quality. They hold each platform, and each release, to the same bytes. */
TEST(the_bytes_never_vary) {
    PRINTS("for g in alternating piles; do stonegame gen $g | cksum; "
           "stonegame gen $g --contest --min 0 --max " TOP " --seed " TOP " | cksum; done",
           "650872108 11077\n2804365566 19556\n1225888790 41931\n1498382460 54533\n");
}

TEST(a_bad_request_is_refused) {
    REFUSES("stonegame gen", "gen takes a game and options*");
    REFUSES("stonegame gen table", "gen takes a game and options*");
    REFUSES("stonegame gen piles 5", "gen takes a game and options*");
    REFUSES("stonegame gen piles --count 0", "--count is 0*");
    REFUSES("stonegame gen piles --seed -1", "--seed '-1' is negative*");
    REFUSES("stonegame gen piles --max 0", "--min 1 is above --max 0*");
    REFUSES("stonegame gen piles --answers --contest", "--contest cannot go with --answers*");
    REFUSES("stonegame gen piles --misere", "--misere changes only the answers*");
    REFUSES("stonegame gen piles --answers --names 'a;,b'", "*--check could not read*");
    REFUSES("stonegame gen piles --lines", "--lines does not apply to this command*");
    REFUSES("stonegame gen alternating --length 2", "--length does not apply to this command*");
    REFUSES("stonegame piles 1 --seed 2", "--seed does not apply to this command*");
    PRINTS("stonegame gen --help", "Usage: stonegame gen*--length*");
}

TEST(a_seed_that_changes_nothing_is_told) {
    assert_shell("stonegame gen alternating --count 2 --max 9 --seed 7", 0, "1 1\n* *\n",
                 "stonegame: note: *--random*\n");
    PRINTS("for o in '--count 3' '--count 1 --random' '--count 1 --sum 5'; do\n"
           "  stonegame gen piles $o --seed 7 >g; done; stonegame gen piles --count 1",
           "1\n");
}

TEST(answers_have_names_that_read_back) {
    REFUSES("stonegame gen alternating --answers --names '|,Z'",
            "--check could not read the name '|'*");
    REFUSES("stonegame gen piles --answers --names a,$(printf %01025d 1)",
            "--check could not read*");
    PRINTS("for names in 'a|,a' 1,2 =,- 'x|y,é' 1e0,01; do for game in alternating piles; do\n"
           "  stonegame gen $game --count 50 --answers --names=$names | stonegame $game "
           "--names=$names --check -\n"
           "done; done | tally",
           "10 50 checked, 0 failed\n");
    REFUSES("echo 1 | stonegame piles --answers", "--answers *belongs to gen*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_games_come_first_in_order),
        cmocka_unit_test(three_games_are_one_of_each_kind),
        cmocka_unit_test(the_boundary_has_every_magnitude),
        cmocka_unit_test(winners_are_balanced),
        cmocka_unit_test(extreme_bounds_are_kept),
        cmocka_unit_test(the_count_is_exact_and_streams),
        cmocka_unit_test(a_suite_reads_back),
        cmocka_unit_test(counted_is_a_contest_without_its_first_line),
        cmocka_unit_test(the_long_game_takes_what_the_sum_leaves),
        cmocka_unit_test(random_games_vary_with_the_seed),
        cmocka_unit_test(random_games_are_fair_within_any_bounds),
        cmocka_unit_test(the_bytes_never_vary),
        cmocka_unit_test(a_bad_request_is_refused),
        cmocka_unit_test(a_seed_that_changes_nothing_is_told),
        cmocka_unit_test(answers_have_names_that_read_back),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
