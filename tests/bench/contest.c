/* The baseline: a tuned contest solution that validates nothing.
 * Usage: contest list|lines|contest|pairs <INPUT */
#include "cursor.h"

#include <math.h>

/* Answers a game of at most `count` piles. Returns whether it had any. */
INLINE bool solve_piles(Cursor *cursor, uint64_t count, bool one_line) {
    uint64_t pile = 0;
    uint64_t ones = 0;
    bool more = true;
    while (more && pile <= 1 && next(cursor, &pile)) {
        ones += pile == 1;
        more = --count > 0 && !(one_line && cursor->at[-1] == '\n');
    }
    const bool larger = pile > 1;
    while (more && next(cursor, &pile)) {
        /* It is a solution that reads its numbers: the compiler may not drop their values. */
        __asm__ volatile("" : : "r"(pile));
        more = --count > 0 && !(one_line && cursor->at[-1] == '\n');
    }
    if (!larger && ones == 0)
        return false;
    answer(cursor, (ones % 2 == 0) == larger ? 'A' : 'B');
    return true;
}

INLINE void solve_pairs(Cursor *cursor) {
    for (uint64_t a, b; next(cursor, &a) && next(cursor, &b);) {
        uint64_t root = (uint64_t)(int64_t)sqrt((double)(int64_t)(a / 2) * 2);
        root = root < UINT32_MAX ? root : UINT32_MAX;
        root -= root * root > a;
        root += a - root * root > 2 * root;
        answer(cursor, b >= root * (root + 1) ? 'Y' : 'X');
    }
}

int main(int argc, char **argv) {
    Cursor cursor = begin();
    uint64_t count = 0;
    if (argc != 2)
        return 2;
    if (strcmp(argv[1], "pairs") == 0)
        solve_pairs(&cursor);
    else if (strcmp(argv[1], "list") == 0)
        solve_piles(&cursor, UINT64_MAX, false);
    else if (strcmp(argv[1], "lines") == 0)
        while (solve_piles(&cursor, UINT64_MAX, true))
            continue;
    else if (next(&cursor, &count))
        while (next(&cursor, &count))
            solve_piles(&cursor, count, false);
    flush(&cursor);
    return 0;
}
