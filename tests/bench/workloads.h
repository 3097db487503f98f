/* The rows of the benchmark, and their files. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "units.h"

typedef struct {
    const char *name;
    const char *command; /* stonegame's arguments */
    const char *mode;    /* the baseline's */
    const char *head;    /* a format for the number of units, at a fixed width */
    void (*write_unit)(Draft *draft);
    const char *tail;
} Workload;

extern const Workload workloads[];
extern const size_t workload_count;

/* Writes about `size` bytes to GAMES, and their CLAIMS. Returns how many, or 0 on an error. */
long workload_write(const Workload *workload, long size);

#endif
