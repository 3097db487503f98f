/* The baseline: a tuned contest solution for each workload, which validates nothing.
 * Usage: baseline list|column|lines|contest|pairs|spaced|mixed|table|quoted <GAMES */
#include <inttypes.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK = 1 << 16 };

typedef struct {
    const char *at, *end;
    int last; /* the byte after the latest number */
} Input;

static char block[BLOCK];

static inline int next_byte(Input *input) {
    if (__builtin_expect(input->at == input->end, 0)) {
        input->at = block;
        input->end = block + fread(block, 1, BLOCK, stdin);
        if (input->at == input->end)
            return EOF;
    }
    return (unsigned char)*input->at++;
}

/* Reads a number and the one byte after it. */
static inline bool next_number(Input *input, uint64_t *number) {
    int byte = next_byte(input);
    if (byte == EOF)
        return false;
    for (*number = 0; byte >= '0'; byte = next_byte(input))
        *number = *number * 10 + (uint64_t)(byte - '0');
    input->last = byte;
    return true;
}

static inline bool skip_past(Input *input, int wanted) {
    int byte = next_byte(input);
    while (byte != wanted && byte != EOF)
        byte = next_byte(input);
    return byte != EOF;
}

static inline void answer(char winner) {
    (void)putchar_unlocked(winner);
    (void)putchar_unlocked('\n');
}

/* Answers the piles up to the line's end. Returns false if the input has ended. */
static inline bool solve_piles(Input *input) {
    uint64_t pile = 0;
    uint64_t ones = 0;
    bool larger = false;
    do {
        if (!next_number(input, &pile))
            return false;
        larger |= pile > 1;
        ones += !larger && pile == 1;
    } while (input->last != '\n');
    answer((ones % 2 == 0) == larger ? 'A' : 'B');
    return true;
}

/* Doubles are exact enough for the workloads' budgets, which end at 1e9. */
static inline char pair_winner(uint64_t a, uint64_t b) {
    const uint64_t turns = (uint64_t)sqrt((double)a);
    return turns * (turns + 1) > b ? 'X' : 'Y';
}

/* Reads the next digits, whatever stands before them. */
static inline bool find_number(Input *input, uint64_t *number) {
    int byte = next_byte(input);
    while (byte < '0' && byte != EOF)
        byte = next_byte(input);
    if (byte == EOF)
        return false;
    for (*number = 0; byte >= '0'; byte = next_byte(input))
        *number = *number * 10 + (uint64_t)(byte - '0');
    return true;
}

static void solve_column(Input input) {
    uint64_t ones = 0;
    bool larger = false;
    for (uint64_t pile; next_number(&input, &pile);) {
        larger |= pile > 1;
        ones += !larger && pile == 1;
    }
    answer((ones % 2 == 0) == larger ? 'A' : 'B');
}

static void solve_spaced(Input input) {
    for (uint64_t a, b; find_number(&input, &a) && find_number(&input, &b);)
        answer(pair_winner(a, b));
}

/* "id","a","b" */
static void solve_quoted(Input input) {
    skip_past(&input, '\n');
    for (uint64_t id, a, b;
         find_number(&input, &id) && find_number(&input, &a) && find_number(&input, &b);)
        answer(pair_winner(a, b));
}

static void solve_lines(Input input) {
    while (solve_piles(&input))
        continue;
}

static void solve_contest(Input input) {
    uint64_t count = 0;
    next_number(&input, &count);
    while (next_number(&input, &count))
        solve_piles(&input);
}

static void solve_pairs(Input input) {
    for (uint64_t a, b; next_number(&input, &a) && next_number(&input, &b);)
        answer(pair_winner(a, b));
}

/* id,note,a,b,winner */
static void check_table(Input input) {
    uint64_t checked = 0;
    uint64_t failed = 0;
    for (uint64_t a, b;
         skip_past(&input, '\n') && skip_past(&input, ',') && skip_past(&input, ',') &&
         next_number(&input, &a) && next_number(&input, &b);
         checked++)
        failed += next_byte(&input) != pair_winner(a, b);
    printf("%" PRIu64 " checked, %" PRIu64 " failed\n", checked, failed);
}

int main(int argc, char **argv) {
    const Input input = {block, block, 0};
    if (argc != 2)
        return 2;
    if (strcmp(argv[1], "contest") == 0)
        solve_contest(input);
    else if (strcmp(argv[1], "pairs") == 0)
        solve_pairs(input);
    else if (strcmp(argv[1], "column") == 0)
        solve_column(input);
    else if (strcmp(argv[1], "spaced") == 0 || strcmp(argv[1], "mixed") == 0)
        solve_spaced(input);
    else if (strcmp(argv[1], "quoted") == 0)
        solve_quoted(input);
    else if (strcmp(argv[1], "table") == 0)
        check_table(input);
    else
        solve_lines(input);
    return 0;
}
