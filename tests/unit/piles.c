#include "stonegame/stonegame.h"
#include "test.h"

#define A STONEGAME_FIRST
#define B STONEGAME_SECOND
#define GAME(...) (const uint64_t[]){__VA_ARGS__}, LENGTH(((const uint64_t[]){__VA_ARGS__}))

/* The nim value by its definition, over the whole game tree: the least that no move leads to. */
static uint64_t search(uint64_t *piles, size_t count, stonegame_play play) {
    if (count == 0)
        return play == STONEGAME_MISERE;
    const uint64_t pile = piles[0];
    if (pile == 0)
        return search(piles + 1, count - 1, play);
    uint64_t reached = 0;
    for (piles[0] = 0; piles[0] < pile; piles[0]++)
        reached |= UINT64_C(1) << search(piles, count, play);
    return (uint64_t)__builtin_ctzll(~reached);
}

static void assert_winner(const uint64_t *piles, size_t count, stonegame_play play,
                          stonegame_player winner) {
    stonegame_piles_stream stream = {0};
    for (size_t i = 0; i < count; i++)
        stonegame_piles_add(&stream, piles[i]);
    assert_int_equal(stonegame_piles_winner(&stream, play), winner);
    assert_int_equal(stonegame_piles_scan(piles, count, play), winner);
}

static void assert_matches_search(uint64_t *piles, size_t count, stonegame_play play) {
    const stonegame_piles_analysis analysis = stonegame_piles_analyze(piles, count, play);
    const uint64_t value = search(piles, count, play);
    assert_int_equal(analysis.nim_value, value);
    assert_winner(piles, count, play, value ? A : B);

    size_t first = 0;
    while (first < count && piles[first] == 0)
        first++;
    int winning_moves = 0;
    for (uint64_t take = 1; first < count && take <= piles[first]; take++) {
        piles[first] -= take;
        if (search(piles, count, play) == 0) {
            winning_moves++;
            assert_int_equal(analysis.pile, first);
            assert_int_equal(analysis.take, take);
        }
        piles[first] += take;
    }
    assert_int_equal(winning_moves, analysis.has_move);
}

TEST(small_games_match_the_game_tree) {
    enum { MOST = 5, SIZES = 5 };
    uint64_t piles[MOST];
    for (size_t count = 0, games = 1; count <= MOST; count++, games *= SIZES) {
        for (size_t game = 0; game < games; game++) {
            for (size_t i = 0, digits = game; i < count; i++, digits /= SIZES)
                piles[i] = digits % SIZES;
            assert_matches_search(piles, count, STONEGAME_NORMAL);
            assert_matches_search(piles, count, STONEGAME_MISERE);
        }
    }
}

TEST(the_empty_game_needs_no_array) {
    assert_winner(NULL, 0, STONEGAME_NORMAL, B);
    assert_winner(NULL, 0, STONEGAME_MISERE, A);
}

TEST(an_empty_pile_is_no_turn) {
    assert_winner(GAME(0, 1), STONEGAME_NORMAL, A);
}

TEST(only_leading_ones_count) {
    assert_winner(GAME(1, 2, 1, 1), STONEGAME_NORMAL, B);
}

TEST(leaving_one_stone_is_not_always_right) {
    assert_winner(GAME(3, 1, 1), STONEGAME_NORMAL, A);
    assert_int_equal(stonegame_piles_analyze(GAME(3, 1, 1), STONEGAME_NORMAL).take, 3);
}

TEST(the_largest_piles_are_exact) {
    const stonegame_piles_analysis game =
        stonegame_piles_analyze(GAME(UINT64_MAX, UINT64_MAX), STONEGAME_NORMAL);
    assert_int_equal(game.nim_value, UINT64_MAX - 1);
    assert_int_equal(game.take, UINT64_MAX - 1);
    assert_winner(GAME(1, 0x100000001), STONEGAME_MISERE, B);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_match_the_game_tree),
        cmocka_unit_test(the_empty_game_needs_no_array),
        cmocka_unit_test(an_empty_pile_is_no_turn),
        cmocka_unit_test(only_leading_ones_count),
        cmocka_unit_test(leaving_one_stone_is_not_always_right),
        cmocka_unit_test(the_largest_piles_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
