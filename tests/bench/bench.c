/* Times stonegame beside its peers, and prints Markdown tables. tests/bench/run starts it, in a
 * folder for its files and with the contenders on the PATH.
 * Usage: bench [MEGABYTES [ROUNDS [WORKLOAD]]] */
#define _DEFAULT_SOURCE /* NOLINT: glibc's own switch, for wait4 */
#include "workloads.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { BEST, PORTABLE, WC, BASELINE, SCANF, CONTENDERS };
enum { MOST_ROUNDS = 2001 };

typedef struct {
    double seconds;
    long kibibytes;
} Cost;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "bench: %s failed\n", what);
        exit(1);
    }
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Starts a command of blank-separated words, and closes `in` and `out`. */
static pid_t start(const char *command, int in, int out) {
    require(in >= 0 && out >= 0, "open");
    const pid_t child = fork();
    if (child == 0) {
        char *words[8] = {strtok(strdup(command), " ")};
        for (size_t i = 1; i < 7; i++)
            words[i] = strtok(NULL, " ");
        if (words[0] && dup2(in, STDIN_FILENO) >= 0 && dup2(out, STDOUT_FILENO) >= 0)
            execvp(words[0], words);
        _exit(127);
    }
    close(in);
    close(out);
    return child;
}

static Cost run(const char *command, const char *input, bool piped, const char *output) {
    int ends[2] = {open(input, O_RDONLY), -1};
    const int out = open(output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const double begin = now();
    if (piped) {
        const int file = ends[0];
        require(pipe(ends) == 0, "pipe");
        start("cat", file, ends[1]);
    }
    int status = 1;
    struct rusage usage;
    require(wait4(start(command, ends[0], out), &status, 0, &usage) > 0 && status == 0, command);
    const Cost cost = {now() - begin, usage.ru_maxrss};
    wait(NULL);
    return cost;
}

static Cost run_contender(int who, const Workload *workload, bool piped, const char *output) {
    static const char *const programs[] = {"stonegame", "stonegame", "wc", "baseline", "scanf"};
    char command[100];
    snprintf(command, sizeof command, "%s %s", programs[who],
             who < WC    ? workload->command
             : who == WC ? "-l"
                         : workload->mode);
    setenv("STONEGAME_SIMD", who == PORTABLE ? "portable" : "", 1);
    return run(command, "input", piped, output);
}

static int compare(const void *first, const void *second) {
    const double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

/* The median of top[i] / bottom[i], or of top[i] alone. */
static double median(const double *top, const double *bottom, size_t count) {
    static double ratios[MOST_ROUNDS];
    for (size_t i = 0; i < count; i++)
        ratios[i] = top[i] / (bottom ? bottom[i] : 1);
    qsort(ratios, count, sizeof *ratios, compare);
    return ratios[count / 2];
}

static int contenders(const Workload *workload) {
    return workload->mode ? CONTENDERS : BASELINE;
}

static void check_answers(const Workload *workload, bool piped) {
    for (int who = 0; who < contenders(workload); who++) {
        run_contender(who, workload, piped, who == BEST ? "expected" : "answers");
        if (who != BEST && who != WC)
            run("cmp expected answers", "/dev/null", false, "/dev/null");
    }
}

static void measure(const Workload *workload, double bytes, size_t rounds, bool piped) {
    static double seconds[CONTENDERS][MOST_ROUNDS];
    long peak = 0;
    check_answers(workload, piped);
    /* scanf and the general reader are slow, and no close call. */
    const size_t slow_rounds = rounds < 3 ? rounds : 3;
    rounds = workload->mode ? rounds : slow_rounds;
    for (size_t round = 0; round < rounds; round++) {
        for (int turn = 0; turn < contenders(workload); turn++) {
            /* Each takes its turn at going first. */
            const int who = (turn + (int)round) % contenders(workload);
            if (who == SCANF && round >= slow_rounds)
                continue;
            const Cost cost = run_contender(who, workload, piped, "/dev/null");
            seconds[who][round] = cost.seconds;
            peak = who < WC && cost.kibibytes > peak ? cost.kibibytes : peak;
        }
    }
    printf("| %-13s | %s | %4.2f | %3.1f | %4.2fx |", workload->name, piped ? "pipe" : "file",
           bytes / 1e9 / median(seconds[BEST], NULL, rounds), (double)peak / 1024,
           median(seconds[WC], seconds[BEST], rounds));
    if (workload->mode)
        printf(" %3.0fx | %4.1fx | %4.2fx | %4.2f |\n",
               median(seconds[SCANF], seconds[BEST], slow_rounds),
               median(seconds[BASELINE], seconds[BEST], rounds),
               median(seconds[BASELINE], seconds[PORTABLE], rounds),
               bytes / 1e9 / median(seconds[BASELINE], NULL, rounds));
    else
        printf(" | | | |\n");
    fflush(stdout);
}

static void measure_start(void) {
    static double seconds[2][MOST_ROUNDS];
    for (size_t i = 0; i < MOST_ROUNDS; i++) {
        seconds[0][i] = run("stonegame alternating 7 6", "/dev/null", false, "/dev/null").seconds;
        seconds[1][i] = run("/bin/true", "/dev/null", false, "/dev/null").seconds;
    }
    printf("\nOne game from operands takes %.2fx the time of /bin/true.\n",
           median(seconds[0], seconds[1], MOST_ROUNDS));
}

int main(int argc, char **argv) {
    const long megabytes = argc > 1 ? strtol(argv[1], NULL, 10) : 100;
    const size_t rounds = argc > 2 ? strtoul(argv[2], NULL, 10) : 31;
    require(megabytes > 0 && rounds > 0 && rounds <= MOST_ROUNDS, "reading the arguments");
    printf("| Workload | From | GB/s | MiB | Over `wc -l` | Over `scanf` | Over baseline | "
           "Portable over baseline | Baseline GB/s |\n|---|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (size_t i = 0; i < workload_count; i++) {
        if (argc > 3 && !strstr(workloads[i].name, argv[3]))
            continue;
        const long bytes = workload_write(&workloads[i], "input", megabytes * 1000000);
        require(bytes > 0, "writing the input");
        measure(&workloads[i], (double)bytes, rounds, false);
        measure(&workloads[i], (double)bytes, rounds, true);
    }
    measure_start();
    return 0;
}
