#define _DEFAULT_SOURCE /* NOLINT: glibc's own switch, for wait4 */
#include "process.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WORDS = 31 };

void require(bool holds, const char *what) {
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

/* Closes `in` and `out`. */
static pid_t start(const char *command, int in, int out) {
    require(in >= 0 && out >= 0, "open");
    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        char *words[MOST_WORDS + 1] = {strtok(strdup(command), " ")};
        for (size_t i = 1; i < MOST_WORDS; i++)
            words[i] = strtok(NULL, " ");
        if (words[0] && dup2(in, STDIN_FILENO) >= 0 && dup2(out, STDOUT_FILENO) >= 0)
            execvp(words[0], words);
        _exit(127);
    }
    close(in);
    close(out);
    return child;
}

/* Returns the end of a pipe that cat fills from `file`. */
static int through_cat(int file) {
    int ends[2];
    /* If cat kept the reading end, it would wait for ever on a command that failed. */
    require(pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0, "pipe");
    start("cat", file, ends[1]);
    return ends[0];
}

Cost run(const char *command, const char *input, bool piped, const char *output) {
    const int file = open(input, O_RDONLY);
    const int out = open(output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    const double begin = now();
    const pid_t child = start(command, piped ? through_cat(file) : file, out);
    int status = 1;
    struct rusage usage;
    require(wait4(child, &status, 0, &usage) > 0 && status == 0, command);
    const Cost cost = {now() - begin, usage.ru_maxrss};
    wait(NULL);
    return cost;
}
