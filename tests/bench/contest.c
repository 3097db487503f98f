/* The baseline: a tuned contest solution for each workload, which validates nothing.
 * Usage: baseline MODE <GAMES */
#include "cursor.h"
#include "files.h"
#include "print.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

typedef enum { PLAIN, FLOAT, CELL } Spelling;
typedef enum { AT_COUNT, AT_LINE_END, AT_CLAIM } Ending;

typedef struct {
    uint64_t checked, failed;
} Tally;

INLINE void judge(Tally *tally, char winner, int claim) {
    tally->checked++;
    tally->failed += claim != winner;
}

static void print_tally(Tally tally) {
    printf("%" PRIu64 " checked, %" PRIu64 " failed\n", tally.checked, tally.failed);
}

INLINE bool next_pile(Cursor *cursor, Spelling spelling, uint64_t *pile) {
    if (spelling == FLOAT)
        return next_float(cursor, pile);
    if (spelling == CELL)
        return skip_past(cursor, '\n') && skip_quoted(cursor) && next(cursor, pile);
    return next(cursor, pile);
}

INLINE bool game_ends(const Cursor *cursor, Ending ending, uint64_t left) {
    if (ending == AT_COUNT)
        return left == 0;
    return ending == AT_LINE_END ? cursor->at[-1] == '\n' : *cursor->at > '9';
}

/* Reads a game of piles. Returns its winner, or '\0' if the input has ended. */
INLINE char piles_winner(Cursor *cursor, Spelling spelling, Ending ending, uint64_t count) {
    uint64_t pile = 0;
    uint64_t ones = 0;
    bool more = true;
    while (more && pile <= 1 && next_pile(cursor, spelling, &pile)) {
        ones += pile == 1;
        more = !game_ends(cursor, ending, --count);
    }
    const bool larger = pile > 1;
    while (more && next_pile(cursor, spelling, &pile)) {
        /* It is a solution that reads its numbers: the compiler may not drop their values. */
        __asm__ volatile("" : : "r"(pile));
        more = !game_ends(cursor, ending, --count);
    }
    if (!larger && ones == 0)
        return '\0';
    return (ones % 2 == 0) == larger ? 'A' : 'B';
}

INLINE void solve_one(Spelling spelling) {
    Cursor cursor = begin();
    printf("%c\n", piles_winner(&cursor, spelling, AT_COUNT, UINT64_MAX));
}

static void solve_list(void) {
    solve_one(PLAIN);
}

static void solve_floats(void) {
    solve_one(FLOAT);
}

static void solve_column(void) {
    solve_one(CELL);
}

static void solve_lines(void) {
    Cursor cursor = begin();
    for (char winner; (winner = piles_winner(&cursor, PLAIN, AT_LINE_END, 0)) != '\0';)
        answer(&cursor, winner);
    flush(&cursor);
}

static void check_lines(void) {
    Cursor cursor = begin();
    Tally tally = {0, 0};
    for (char winner; (winner = piles_winner(&cursor, PLAIN, AT_CLAIM, 0)) != '\0';)
        judge(&tally, winner, next_claim(&cursor));
    print_tally(tally);
}

/* Holds each game, and solves it backwards. */
static void scan_lines(void) {
    static uint64_t piles[100000];
    Cursor cursor = begin();
    for (size_t count = 0; next(&cursor, &piles[count++]);) {
        if (!game_ends(&cursor, AT_LINE_END, 0))
            continue;
        bool wins = false;
        for (; count > 0; count--)
            wins = (piles[count - 1] > 1) | !wins;
        answer(&cursor, wins ? 'A' : 'B');
    }
    flush(&cursor);
}

static void solve_contest(void) {
    Cursor cursor = begin();
    uint64_t count = 0;
    next(&cursor, &count);
    while (next(&cursor, &count))
        answer(&cursor, piles_winner(&cursor, PLAIN, AT_COUNT, count));
    flush(&cursor);
}

static void compare_contest(void) {
    FILE *const claims = fopen(CLAIMS, "r");
    if (!claims)
        exit(2);
    Cursor cursor = begin();
    Tally tally = {0, 0};
    uint64_t count = 0;
    next(&cursor, &count);
    while (next(&cursor, &count)) {
        judge(&tally, piles_winner(&cursor, PLAIN, AT_COUNT, count), getc_unlocked(claims));
        getc_unlocked(claims);
    }
    fclose(claims);
    print_tally(tally);
}

INLINE uint64_t integer_root(uint64_t n) {
    uint64_t root = (uint64_t)(int64_t)sqrt((double)(int64_t)(n / 2) * 2);
    root = root < UINT32_MAX ? root : UINT32_MAX;
    root -= root * root > n;
    return root + (n - root * root > 2 * root);
}

INLINE char pair_winner(uint64_t a, uint64_t b) {
    const uint64_t root = integer_root(a);
    return b >= root * (root + 1) ? 'Y' : 'X';
}

static void solve_pairs(void) {
    Cursor cursor = begin();
    for (uint64_t a, b; next(&cursor, &a) && next(&cursor, &b);)
        answer(&cursor, pair_winner(a, b));
    flush(&cursor);
}

static void check_pairs(void) {
    Cursor cursor = begin();
    Tally tally = {0, 0};
    for (uint64_t a, b; next(&cursor, &a) && next(&cursor, &b);)
        judge(&tally, pair_winner(a, b), next_claim(&cursor));
    print_tally(tally);
}

static void check_table(void) {
    Cursor cursor = begin();
    Tally tally = {0, 0};
    for (uint64_t a, b; skip_quoted(&cursor) && next(&cursor, &a) && next(&cursor, &b);)
        judge(&tally, pair_winner(a, b), next_claim(&cursor));
    print_tally(tally);
}

/* For budgets below 2^63, where budget_to_win is never null. */
static void json_pairs(void) {
    Cursor cursor = begin();
    prepare_digits();
    for (uint64_t a, b; next(&cursor, &a) && next(&cursor, &b);) {
        /* How many moves each can afford, and how many each makes. */
        const uint64_t x = integer_root(a);
        const uint64_t root = integer_root(b);
        const uint64_t y = root - (root * (root + 1) > b);
        const uint64_t x_wins = x > y;
        const uint64_t y_moves = x < y ? x : y;
        const uint64_t x_moves = y_moves + x_wins;
        const uint64_t most = x < y ? y : x;
        put_field(&cursor, "{\"game\":\"alternating\",\"a\":", a);
        put_field(&cursor, ",\"b\":", b);
        put_text(&cursor, ",\"winner\":\"");
        *cursor.out++ = (char)('Y' - x_wins);
        put_field(&cursor, "\",\"moves\":", x_moves + y_moves);
        put_field(&cursor, ",\"taken\":[", x_moves * x_moves);
        put_field(&cursor, ",", y_moves * (y_moves + 1));
        put_field(&cursor, "],\"budget_to_win\":", (most + 1 - x_wins) * (most + 1));
        put_text(&cursor, "}");
        end_line(&cursor);
    }
    flush(&cursor);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*solve)(void);
    } modes[] = {
        {"list", solve_list},         {"floats", solve_floats},     {"column", solve_column},
        {"lines", solve_lines},       {"check-lines", check_lines}, {"scan", scan_lines},
        {"contest", solve_contest},   {"compare", compare_contest}, {"pairs", solve_pairs},
        {"check-pairs", check_pairs}, {"check-table", check_table}, {"json", json_pairs},
    };
    for (size_t i = 0; argc == 2 && i < sizeof modes / sizeof *modes; i++) {
        if (strcmp(argv[1], modes[i].name) == 0) {
            modes[i].solve();
            return 0;
        }
    }
    return 2;
}
