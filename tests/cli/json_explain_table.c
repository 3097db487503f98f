/* The analysis of a game, as JSON, as an explanation and as a table. */
#include "support/shell.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

TEST(json_has_the_stated_keys) {
    PRINTS(
        "printf '9 11\\n18446744073709551615 18446744073709551615' | stonegame alternating --json",
        "{\"game\":\"alternating\",\"a\":9,\"b\":11,\"winner\":\"X\",\"moves\":5,\"taken\":[[]9,6],"
        "\"budget_to_win\":12}\n{*\"moves\":8589934590,*\"budget_to_win\":null}\n");
    PRINTS(
        "printf '0 6 2\\n1 6' | stonegame piles --lines --json",
        "{\"game\":\"piles\",\"count\":3,\"misere\":false,\"winner\":\"A\",\"nim_value\":6,"
        "\"move\":{\"pile\":2,\"take\":5}}\n{*\"winner\":\"B\",\"nim_value\":0,\"move\":null}\n");
    PRINTS("stonegame piles --json --misere --method stream []",
           "{*\"count\":0,\"misere\":true,\"winner\":\"A\",*null}\n");
}

TEST(json_names_are_escaped_utf8) {
    PRINTS("stonegame piles 1 --json --names '\\ü\",b'", "*\"winner\":\"\\\\ü\\\"\",*");
    REFUSES("stonegame piles 1 --json --names $'\\374,b'", "*UTF-8*");
    REFUSES("stonegame piles 1 --json --explain", "--explain cannot go with --json*");
}

TEST(alternating_is_explained_in_its_own_numbers) {
    PRINTS("stonegame alternating 20 19 --explain --names Ann,Bo",
           "Ann is the winner\n*Ann*1+3+...+7: 16 of 20.\nBo*2+4+6: 12 of 19.\n"
           "Bo then needs 8 with 7 left*budget of 20.\n\nMove*");
    PRINTS("stonegame alternating 0 5 --explain",
           "Y is the winner\n*X moves first, needs 1*budget of 4.\n");
    PRINTS("stonegame alternating 1.8446744073709551615e19 18446744069414584320 --explain",
           "*18446744073709551616*8589934570 moves left out*\n8589934590  *  0  Y\n");
}

TEST(piles_are_explained_in_every_kind_of_position) {
    PRINTS("stonegame piles 1 0 6 2 --explain",
           "B is the winner\n*Piles of 1 force the moves*first faces a larger pile wins*decides "
           "who moves next.\n"
           "After 1 forced move, B faces pile 3, of 6 stones.\nB leaves one*lost position*");
    PRINTS("stonegame piles 1 1 6 1 1 --explain",
           "A is*After 2 forced moves*A takes it all*takes 1 stone from*");
    PRINTS("stonegame piles 5 1 --explain", "A is*\nWith the first move, A faces pile 1, of 5*");
    PRINTS("stonegame piles 1 1 1 --explain", "A is*3 stones, an?odd*");
    PRINTS("stonegame piles 1 --explain --misere", "B is*misere*1 stone, an?odd*and loses.\n");
    PRINTS("stonegame piles 0 --explain", "B is*no stones*Nim value: 0*).\n");
    PRINTS("stonegame piles [] --explain --misere", "A is*no stones*won already*");
}

TEST(explanations_are_short_narrow_and_set_apart) {
    PRINTS("yes 1 | head -n 20 | stonegame piles --explain | sed -n 's/^ *\\([0-9.][0-9.]*\\)  "
           ".*/\\1/p' | join_lines ' '",
           "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n");
    PRINTS("stonegame alternating 100 110 --explain | sed -n 's/^ *\\([0-9.][0-9.]*\\)  .*/\\1/p' "
           "| join_lines ' '",
           "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n");
    PRINTS(
        "seq 21 | stonegame piles --explain | grep -c -e '^ *[0-9].*  [AB]$' -e 'moves left out'",
        "21\n");
    PRINTS("stonegame alternating 121 110 --explain",
           "*\n  10  *Y\n ...  1 move left out\n  12  *");
    PRINTS(
        "{ stonegame piles 1 1e18 1 --explain --names Alexandra,Bartholomew; "
        "stonegame alternating 1e18 1e18 --explain; } | awk 'length > 80; END { print (NR > 30) }'",
        "1\n");
    PRINTS("printf '1\\n2' | stonegame piles --lines --explain",
           "A is*wins.\n\n--------*\n\nA is*");
    PRINTS("stonegame piles 2 --explain --misere --names 先手先手,b",
           "*\n   1     1      1     1  先手先手\n   2     1      1     0  b\n*");
}

/* The next line of a printed play: the move's number and its three columns. */
static bool read_move(const char **text, char *player, uint64_t cells[4]) {
    while ((*text = strchr(*text, '\n')) != NULL) {
        /* NOLINTNEXTLINE(cert-err34-c): every value is compared afterwards */
        if (sscanf(++*text, "%*[ ]%" SCNu64 " %" SCNu64 " %" SCNu64 " %" SCNu64 " %c", &cells[0],
                   &cells[1], &cells[2], &cells[3], player) == 5)
            return true;
    }
    return false;
}

static void assert_piles_play(uint64_t *piles, size_t count, bool misere) {
    char script[256];
    char *end =
        stpcpy(script, misere ? "stonegame piles --explain --misere" : "stonegame piles --explain");
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, " %" PRIu64, piles[i]);
    const char *text = shell(script).out;
    const char winner = text[0];
    uint64_t moves = 0;
    uint64_t cells[4];
    for (size_t pile = 0; pile < count; pile += piles[pile] == 0) {
        char player = 0;
        if (piles[pile] == 0)
            continue;
        assert_true(read_move(&text, &player, cells));
        assert_int_equal(player, "AB"[moves % 2]);
        assert_int_equal(cells[0], ++moves);
        assert_int_equal(cells[1], pile + 1);
        assert_true(cells[2] >= 1 && cells[2] <= piles[pile]);
        piles[pile] -= cells[2];
        assert_int_equal(cells[3], piles[pile]);
    }
    assert_false(read_move(&text, &(char){0}, cells));
    assert_int_equal(winner, "BA"[(moves + misere) % 2]);
}

TEST(every_printed_play_of_piles_is_legal_and_won_as_stated) {
    uint64_t seed = 6;
    for (int game = 0; game < 120; game++) {
        uint64_t piles[8];
        const size_t count = 1 + draw_below(&seed, LENGTH(piles));
        for (size_t i = 0; i < count; i++)
            piles[i] = draw_below(&seed, 3) ? draw_below(&seed, 3) : draw_magnitude(&seed);
        assert_piles_play(piles, count, game % 2);
    }
}

TEST(every_printed_play_of_alternating_is_legal_and_won_as_stated) {
    uint64_t seed = 7;
    for (int game = 0; game < 60; game++) {
        uint64_t left[2];
        uint64_t taken[2] = {0, 0};
        left[0] = draw_below(&seed, 120);
        left[1] = draw_below(&seed, 120);
        char script[80];
        sprintf(script, "stonegame alternating --explain %" PRIu64 " %" PRIu64, left[0], left[1]);
        const char *text = shell(script).out;
        const char winner = text[0];
        uint64_t moves = 0;
        uint64_t cells[4];
        for (char player; read_move(&text, &player, cells); moves++) {
            assert_int_equal(player, "XY"[moves % 2]);
            assert_int_equal(cells[1], moves + 1);
            assert_true(cells[1] <= left[moves % 2]);
            assert_int_equal(cells[2], taken[moves % 2] += cells[1]);
            assert_int_equal(cells[3], left[moves % 2] -= cells[1]);
        }
        assert_true(left[moves % 2] < moves + 1);
        assert_int_equal(winner, "YX"[moves % 2]);
    }
}

TEST(the_table_shows_each_step) {
    PRINTS("stonegame table 8..9 10..12", "A\\B | 10 11 12\n"
                                          "  8 |  Y  Y  Y\n"
                                          "    |------\n"
                                          "  9 |  X  X  Y\n");
    PRINTS(
        "stonegame table 1e6..1e6 1000999..1001000",
        "B is 1000999..1001000, shown by its last 2 digits.\n    A\\B | 99 00\n1000000 |  X  Y\n");
    PRINTS("m=18446744073709551615; stonegame table $m..$m $m..$m",
           "*\n18446744073709551615 |  Y\n");
    PRINTS("stonegame table 999 1..1000 | tr -cd XY | count_bytes", "1000000\n");
}

TEST(a_bad_range_is_refused) {
    REFUSES("stonegame table 5", "table takes two ranges*");
    REFUSES("stonegame table 1000 5", "*more than 1,000 values*");
    REFUSES("stonegame table 5 0..18446744073709551615", "*more than 1,000 values*");
    REFUSES("stonegame table 5 3..2", "*backwards*");
    REFUSES("stonegame table 5 1-5", "'1-5' is not a range*");
    REFUSES("stonegame table 5 ..2", "'..2' is not a range*");
    REFUSES("stonegame table 5 1...2", "'1...2' is not a range*");
    REFUSES("stonegame table -1..2 5", "'-1' is negative*");
    REFUSES("stonegame table 5 5 --json", "--json does not apply to this command*");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_the_stated_keys),
        cmocka_unit_test(json_names_are_escaped_utf8),
        cmocka_unit_test(alternating_is_explained_in_its_own_numbers),
        cmocka_unit_test(piles_are_explained_in_every_kind_of_position),
        cmocka_unit_test(explanations_are_short_narrow_and_set_apart),
        cmocka_unit_test(every_printed_play_of_piles_is_legal_and_won_as_stated),
        cmocka_unit_test(every_printed_play_of_alternating_is_legal_and_won_as_stated),
        cmocka_unit_test(the_table_shows_each_step),
        cmocka_unit_test(a_bad_range_is_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
