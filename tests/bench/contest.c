/* A contest solution that validates nothing: the baseline, or with -DSCANF the usual one.
 * Usage: contest list|lines|contest|pairs <INPUT */
#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

enum { CHUNK = 1 << 16, SLACK = 64 };

/* Passed by address to inlined code only, so it lives in registers. */
typedef struct {
    const char *at, *safe; /* before `safe`, a whole number and its gap are in the buffer */
    char *out;
} Cursor;

#ifdef SCANF

INLINE bool next(Cursor *cursor, uint64_t *value) {
    (void)cursor;
    return scanf(" %" SCNu64 "%*[], ]", value) == 1 || scanf("[%" SCNu64 ",", value) == 1;
}

INLINE bool at_line_end(Cursor *cursor) {
    (void)cursor;
    return ungetc(getchar(), stdin) == '\n';
}

INLINE void answer(Cursor *cursor, char winner) {
    (void)cursor;
    printf("%c\n", winner);
}

#else

static char input[CHUNK + 2 * SLACK];
static char output[CHUNK];

static Cursor refill(Cursor cursor) {
    const size_t left = strlen(cursor.at);
    memmove(input + SLACK - left, cursor.at, left);
    const size_t count = fread(input + SLACK, 1, CHUNK, stdin);
    input[SLACK + count] = '\0';
    return (Cursor){input + SLACK - left, input + count + (count < CHUNK ? SLACK : 0), cursor.out};
}

INLINE bool next(Cursor *cursor, uint64_t *value) {
    if (__builtin_expect(cursor->at >= cursor->safe, 0))
        *cursor = refill(*cursor);
    const char *at = cursor->at;
    uint64_t digit = (uint64_t)(unsigned char)*at++ - '0';
    while (__builtin_expect(digit > 9, 0)) {
        if (at[-1] == '\0')
            return false;
        digit = (uint64_t)(unsigned char)*at++ - '0';
    }
    uint64_t sum = digit;
    while ((digit = (uint64_t)(unsigned char)*at++ - '0') <= 9)
        sum = sum * 10 + digit;
    cursor->at = at;
    *value = sum;
    return true;
}

INLINE bool at_line_end(Cursor *cursor) {
    return cursor->at[-1] == '\n';
}

INLINE void answer(Cursor *cursor, char winner) {
    *cursor->out++ = winner;
    *cursor->out++ = '\n';
    if (cursor->out == output + CHUNK) {
        fwrite(output, 1, CHUNK, stdout);
        cursor->out = output;
    }
}

#endif

/* Answers a game of at most `count` piles. Returns whether it had any. */
INLINE bool solve_piles(Cursor *cursor, uint64_t count, bool one_line) {
    uint64_t pile = 0;
    uint64_t ones = 0;
    bool more = true;
    while (more && pile <= 1 && next(cursor, &pile)) {
        ones += pile == 1;
        more = --count > 0 && !(one_line && at_line_end(cursor));
    }
    const bool larger = pile > 1;
    while (more && next(cursor, &pile)) {
        /* It is a solution that reads its numbers: the compiler may not drop their values. */
        __asm__ volatile("" : : "r"(pile));
        more = --count > 0 && !(one_line && at_line_end(cursor));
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
    Cursor cursor = {"", NULL, NULL};
#ifndef SCANF
    cursor = (Cursor){input, input, output};
#endif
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
#ifndef SCANF
    fwrite(output, 1, (size_t)(cursor.out - output), stdout);
#endif
    return 0;
}
