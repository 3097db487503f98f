/* The seeded units that an input repeats. Every claim is right. */
#ifndef BENCH_UNITS_H
#define BENCH_UNITS_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *games, *claims;
    uint64_t seed;
    uint64_t units; /* written so far */
} Draft;

/* Part of one game. */
void write_listed_pile(Draft *draft);
void write_ones(Draft *draft);
void write_crlf_pile(Draft *draft);
void write_numpy_pile(Draft *draft);

/* A game of piles. A counted one puts its winner in `claims`. */
void write_line(Draft *draft);
void write_claimed_line(Draft *draft);
void write_counted_game(Draft *draft);

/* A game of alternating. */
void write_pair(Draft *draft);
void write_large_pair(Draft *draft);
void write_claimed_pair(Draft *draft);

#define TABLE_HEADER "id,note,a,b,winner\n"
void write_table_row(Draft *draft);

#endif
