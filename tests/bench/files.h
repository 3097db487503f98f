/* The files of a workload, in the benchmark's folder. */
#ifndef BENCH_FILES_H
#define BENCH_FILES_H

#define GAMES "games"
#define CLAIMS "claims" /* the winners of a contest's games, for --compare */

#endif
