#include "units.h"

#include "stonegame/stonegame.h"
#include "support/random.h"

#include <inttypes.h>

#define N "%" PRIu64

enum { LONGEST_LINE = 20, SHORTEST_COUNTED = 50, LONGEST_COUNTED = 150 };

static uint64_t up_to_1e9(Draft *draft) {
    return 1 + draw(&draft->seed) % 1000000000;
}

static size_t between(Draft *draft, size_t low, size_t high) {
    return low + draw_below(&draft->seed, high - low + 1);
}

void write_listed_pile(Draft *draft) {
    fprintf(draft->games, N " ", up_to_1e9(draft));
}

void write_ones(Draft *draft) {
    fputs("1 1 1 1 1 1 1 1 ", draft->games);
}

void write_crlf_pile(Draft *draft) {
    fprintf(draft->games, N "\r\n", up_to_1e9(draft));
}

void write_numpy_pile(Draft *draft) {
    fprintf(draft->games, "%.18e\n", (double)up_to_1e9(draft));
}

/* Returns the winner. */
static char put_piles(Draft *draft, const uint64_t *piles, size_t count, char end) {
    for (size_t i = 0; i < count; i++)
        fprintf(draft->games, N "%c", piles[i], i + 1 < count ? ' ' : end);
    return stonegame_piles_scan(piles, count, STONEGAME_NORMAL) == STONEGAME_FIRST ? 'A' : 'B';
}

static char put_short_game(Draft *draft, char end) {
    uint64_t piles[LONGEST_LINE];
    const size_t count = between(draft, 1, LONGEST_LINE);
    for (size_t i = 0; i < count; i++)
        piles[i] = between(draft, 0, 1) ? 1 : up_to_1e9(draft);
    return put_piles(draft, piles, count, end);
}

void write_line(Draft *draft) {
    put_short_game(draft, '\n');
}

void write_claimed_line(Draft *draft) {
    fprintf(draft->games, "%c\n", put_short_game(draft, ' '));
}

void write_counted_game(Draft *draft) {
    uint64_t piles[LONGEST_COUNTED];
    const size_t count = between(draft, SHORTEST_COUNTED, LONGEST_COUNTED);
    const size_t ones = between(draft, 0, 3);
    for (size_t i = 0; i < count; i++)
        piles[i] = i < ones ? 1 : up_to_1e9(draft);
    fprintf(draft->games, "%zu\n", count);
    fprintf(draft->claims, "%c\n", put_piles(draft, piles, count, '\n'));
}

void write_pair(Draft *draft) {
    const uint64_t a = up_to_1e9(draft);
    fprintf(draft->games, N " " N "\n", a, up_to_1e9(draft));
}

void write_large_pair(Draft *draft) {
    const uint64_t a = draw(&draft->seed);
    fprintf(draft->games, N " " N "\n", a, draw(&draft->seed));
}

static void put_claimed_pair(Draft *draft, char separator) {
    const uint64_t a = up_to_1e9(draft);
    const uint64_t b = up_to_1e9(draft);
    fprintf(draft->games, N "%c" N "%c%c\n", a, separator, b, separator,
            stonegame_alternating_sqrt(a, b) == STONEGAME_FIRST ? 'X' : 'Y');
}

void write_claimed_pair(Draft *draft) {
    put_claimed_pair(draft, ' ');
}

void write_table_row(Draft *draft) {
    static const char *const words[] = {
        "random", "case",   "edge,", "from",  "the",   "judge,", "round", "2",
        "large",  "budget", "found", "again", "1,500", "by",     "hand",  "\"\"hard\"\"",
    };
    fprintf(draft->games, N ",\"", draft->units + 1);
    for (size_t left = between(draft, 1, 6); left-- > 0;) {
        fputs(words[draw_below(&draft->seed, sizeof words / sizeof *words)], draft->games);
        fputs(left > 0 ? " " : "\",", draft->games);
    }
    put_claimed_pair(draft, ',');
}
