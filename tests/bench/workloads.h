/* The seeded inputs of the benchmark. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include <stdint.h>
#include <stdio.h>

#define GAMES "games"

typedef struct {
    const char *name;
    const char *command; /* stonegame's arguments */
    const char *mode;    /* the baseline's */
    const char *head;    /* a format for the number of units */
    const char *unit;    /* a format that `write` uses */
    const char *tail;
    void (*write)(FILE *file, const char *unit, uint64_t *seed);
} Workload;

extern const Workload workloads[];
extern const size_t workload_count;

/* Writes about `size` bytes to GAMES. Returns how many, or 0 on an error. */
long workload_write(const Workload *workload, long size);

#endif
