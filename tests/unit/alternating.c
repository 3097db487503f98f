#include "stonegame/stonegame.h"
#include "test.h"

#define X STONEGAME_FIRST
#define Y STONEGAME_SECOND

/* The rules, one move at a time, for budgets too small to overflow. */
static stonegame_alternating_analysis play(uint64_t a, uint64_t b) {
    const uint64_t budget[] = {a, b};
    stonegame_alternating_analysis game = {.moves = 0};
    while (game.taken[game.moves % 2] + game.moves + 1 <= budget[game.moves % 2]) {
        game.taken[game.moves % 2] += game.moves + 1;
        game.moves++;
    }
    game.winner = game.moves % 2 ? X : Y;
    return game;
}

/* The loop takes seconds on the largest games, so it sees only one of them, below. */
static void assert_winner(uint64_t a, uint64_t b, stonegame_player winner) {
    assert_int_equal(stonegame_alternating_sqrt(a, b), winner);
    assert_int_equal(stonegame_alternating_analyze(a, b).winner, winner);
    if (a >> 44 == 0)
        assert_int_equal(stonegame_alternating_loop(a, b), winner);
}

TEST(small_games_match_a_player) {
    for (uint64_t a = 0; a <= 300; a++) {
        for (uint64_t b = 0; b <= 300; b++) {
            const stonegame_alternating_analysis played = play(a, b);
            const stonegame_alternating_analysis analysis = stonegame_alternating_analyze(a, b);
            assert_winner(a, b, played.winner);
            assert_int_equal(analysis.moves, played.moves);
            assert_memory_equal(analysis.taken, played.taken, sizeof played.taken);
        }
    }
}

static void assert_boundary(uint64_t k) {
    assert_winner(k * k, k * (k + 1), Y);
    assert_winner(k * k, k * (k + 1) - 1, X);
    assert_winner(k * k + 2 * k, k * (k + 1), Y);
    assert_winner(k * k - 1, k * (k - 1), Y);
    assert_int_equal(stonegame_alternating_turns(X, k * k), k);
    assert_int_equal(stonegame_alternating_turns(X, k * k - 1), k - 1);
    assert_int_equal(stonegame_alternating_turns(Y, k * (k + 1)), k);
    assert_int_equal(stonegame_alternating_turns(Y, k * (k + 1) - 1), k - 1);
}

TEST(both_sides_of_the_boundary_at_every_magnitude) {
    uint64_t seed = 1;
    for (uint64_t power = 1; power <= UINT32_MAX; power *= 2) {
        assert_boundary(power);
        assert_boundary(power + 1);
        assert_boundary(2 * power - 1);
        for (int i = 0; i < (power >> 22 ? 5000 : 3); i++)
            assert_boundary(power + draw(&seed) % power);
    }
}

TEST(budgets_far_apart_go_to_the_larger) {
    assert_winner(UINT64_MAX, 0, X);
    assert_winner(0, UINT64_MAX, Y);
    assert_winner(5, UINT64_MAX - 5, Y);
    assert_winner(5, 5 + (UINT64_C(1) << 32), Y);
    assert_winner(UINT64_MAX, UINT64_MAX - (UINT64_C(1) << 32), X);
}

TEST(a_budget_met_exactly_grants_no_extra_turn) {
    assert_winner(1, 3, Y);
}

TEST(the_double_root_is_corrected) {
    assert_winner(4503599761588224, 4503599694479360, Y);
    assert_int_equal(stonegame_alternating_loop(4503599761588224, 4503599694479360), Y);
}

TEST(the_largest_budgets_do_not_overflow) {
    const stonegame_alternating_analysis game =
        stonegame_alternating_analyze(UINT64_MAX, UINT64_MAX);
    assert_int_equal(game.moves, 8589934590U);
    assert_int_equal(game.taken[X], 18446744065119617025U);
    assert_int_equal(game.taken[Y], 18446744069414584320U);
    assert_false(game.has_budget_to_win);
    assert_winner(UINT64_MAX, UINT64_MAX, Y);
    assert_winner(UINT64_MAX, 18446744069414584319U, X);
    assert_int_equal(stonegame_alternating_loop(UINT64_MAX, UINT64_MAX), Y);
}

TEST(the_budget_to_win_is_the_least_that_does) {
    uint64_t seed = 2;
    for (int i = 0; i < 100000; i++) {
        const uint64_t a = draw_magnitude(&seed);
        const uint64_t b = draw_magnitude(&seed);
        const stonegame_alternating_analysis game = stonegame_alternating_analyze(a, b);
        const uint64_t least = game.budget_to_win;
        assert_true(game.has_budget_to_win);
        assert_int_not_equal(game.winner, game.winner == X ? stonegame_alternating_sqrt(a, least)
                                                           : stonegame_alternating_sqrt(least, b));
        assert_int_equal(game.winner, game.winner == X ? stonegame_alternating_sqrt(a, least - 1)
                                                       : stonegame_alternating_sqrt(least - 1, b));
    }
    assert_true(stonegame_alternating_analyze(0, 18446744069414584319U).has_budget_to_win);
    assert_false(stonegame_alternating_analyze(0, 18446744069414584320U).has_budget_to_win);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_games_match_a_player),
        cmocka_unit_test(both_sides_of_the_boundary_at_every_magnitude),
        cmocka_unit_test(budgets_far_apart_go_to_the_larger),
        cmocka_unit_test(a_budget_met_exactly_grants_no_extra_turn),
        cmocka_unit_test(the_double_root_is_corrected),
        cmocka_unit_test(the_largest_budgets_do_not_overflow),
        cmocka_unit_test(the_budget_to_win_is_the_least_that_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
