/* Times stonegame beside its peers, and prints a Markdown table. tests/bench/run starts it, in a
 * folder for its files and with the contenders on the PATH.
 * Usage: bench [MEGABYTES [ROUNDS [WORKLOAD]]] */
#include "files.h"
#include "process.h"
#include "workloads.h"

#include <stdlib.h>
#include <string.h>

typedef enum { BEST, PORTABLE, PIPED, BASELINE, WC, PIPED_WC, CONTENDERS } Contender;
enum { MOST_ROUNDS = 2001 };

static bool is_stonegame(Contender who) {
    return who < BASELINE;
}

static Cost run_contender(Contender who, const Workload *workload, const char *output) {
    char command[200] = "wc -l";
    if (is_stonegame(who))
        snprintf(command, sizeof command, "stonegame %s", workload->command);
    else if (who == BASELINE)
        snprintf(command, sizeof command, "baseline %s", workload->mode);
    setenv("STONEGAME_SIMD", who == PORTABLE ? "portable" : "", 1);
    return run(command, GAMES, who == PIPED || who == PIPED_WC, output);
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

static void check_answers(const Workload *workload) {
    static const char *const outputs[] = {
        [BEST] = "best.out", [PORTABLE] = "portable.out", [PIPED] = "piped.out"};
    run_contender(BASELINE, workload, "baseline.out");
    for (Contender who = BEST; is_stonegame(who); who++) {
        char command[100];
        snprintf(command, sizeof command, "cmp baseline.out %s", outputs[who]);
        run_contender(who, workload, outputs[who]);
        run(command, "/dev/null", false, "/dev/null");
        /* Otherwise the kernel would write it out during the timings. */
        remove(outputs[who]);
    }
    remove("baseline.out");
}

static void measure(const Workload *workload, long bytes, size_t rounds) {
    static double seconds[CONTENDERS][MOST_ROUNDS];
    long peak = 0;
    for (size_t round = 0; round < rounds; round++) {
        for (size_t turn = 0; turn < CONTENDERS; turn++) {
            /* Each takes its turn at going first. */
            const Contender who = (Contender)((turn + round) % CONTENDERS);
            const Cost cost = run_contender(who, workload, "/dev/null");
            seconds[who][round] = cost.seconds;
            if (is_stonegame(who) && cost.kibibytes > peak)
                peak = cost.kibibytes;
        }
    }
    printf(" %4.2f | %3.1f | %4.2fx | %4.2fx | %4.2fx | %4.2fx |\n",
           (double)bytes / 1e9 / median(seconds[BEST], NULL, rounds), (double)peak / 1024,
           median(seconds[WC], seconds[BEST], rounds),
           median(seconds[BASELINE], seconds[BEST], rounds),
           median(seconds[BASELINE], seconds[PORTABLE], rounds),
           median(seconds[PIPED_WC], seconds[PIPED], rounds));
}

static void print_row(const Workload *workload, long size, size_t rounds) {
    printf("| %-17s |", workload->name);
    fflush(stdout); /* A failure then shows beside its workload. */
    const long bytes = workload_write(workload, size);
    require(bytes > 0, "writing the input");
    check_answers(workload);
    measure(workload, bytes, rounds);
}

static void measure_start(void) {
    static double seconds[2][MOST_ROUNDS];
    unsetenv("STONEGAME_SIMD");
    for (size_t i = 0; i < MOST_ROUNDS; i++) {
        seconds[0][i] = run("stonegame alternating 7 6", "/dev/null", false, "/dev/null").seconds;
        seconds[1][i] = run("/bin/true", "/dev/null", false, "/dev/null").seconds;
    }
    printf("\nOne game from operands takes %.2fx the time of /bin/true.\n",
           median(seconds[0], seconds[1], MOST_ROUNDS));
}

int main(int argc, char **argv) {
    const long megabytes = argc > 1 ? strtol(argv[1], NULL, 10) : 100;
    const size_t rounds = argc > 2 ? strtoul(argv[2], NULL, 10) : 17;
    const char *const wanted = argc > 3 ? argv[3] : "";
    require(megabytes > 0 && rounds > 0 && rounds <= MOST_ROUNDS, "reading the arguments");
    puts("| Workload | GB/s | MiB | Over `wc -l` | Over baseline | Portable over baseline | "
         "Piped over `wc -l` |\n|---|--:|--:|--:|--:|--:|--:|");
    bool found = false;
    for (size_t i = 0; i < workload_count; i++) {
        if (strstr(workloads[i].name, wanted)) {
            print_row(&workloads[i], megabytes * 1000000, rounds);
            found = true;
        }
    }
    require(found, "finding the workload");
    measure_start();
    return 0;
}
