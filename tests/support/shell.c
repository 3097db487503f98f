#include "shell.h"

#include <fnmatch.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[] = VARIANT_DIR "/scratch-XXXXXX";
static char *out_text;
static char *err_text;

int enter_scratch(void **state) {
    (void)state;
    char path[16384];
    const char *program = getenv("STONEGAME_DIR");
    snprintf(path, sizeof path, "%s:%s:%s", program ? program : PROGRAM_DIR, VARIANT_DIR,
             getenv("PATH"));
    return !mkdtemp(scratch) || chdir(scratch) || setenv("PATH", path, 1) ||
           setenv("SOURCE", SOURCE_DIR, 1) || setenv("SCRATCH", scratch, 1) ||
           setenv("LC_ALL", "C", 1) ||
           setenv("BASH_ENV", SOURCE_DIR "/tests/support/tools.bash", 1);
}

/* Returns the exit status, or -1 for a signal. */
static int run(const char *script) {
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGPIPE, SIG_DFL); /* whatever the test runner chose */
        if (freopen("/dev/null", "r", stdin) && freopen(".out", "w", stdout) &&
            freopen(".err", "w", stderr))
            execlp("bash", "bash", "-c", script, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int leave_scratch(void **state) {
    (void)state;
    return run("rm -r \"$SCRATCH\"");
}

static const char *load(const char *path, char **text) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    free(*text);
    *text = calloc(size + 1, 1);
    assert_int_equal(fread(*text, 1, size, file), size);
    fclose(file);
    return *text;
}

Result shell(const char *script) {
    const int status = run(script);
    return (Result){status, load(".out", &out_text), load(".err", &err_text)};
}

static bool may_skip(void) {
#ifdef __linux__
    return getenv("CI") == NULL;
#else
    return true;
#endif
}

bool system_has(const char *test, const char *probe, const char *what) {
    if (shell(probe).status == 0)
        return true;
    if (!may_skip())
        fail_msg("%s needs %s, and is never skipped on Linux in CI", test, what);
    fprintf(stderr, "skipped: %s needs %s\n", test, what);
    return false;
}

bool is_skipped(const char *script) {
    const char *path = getenv("STONEGAME_SKIP");
    if (!path)
        return false;
    FILE *list = fopen(path, "r");
    assert_non_null(list);
    bool found = false;
    for (char line[200]; !found && fscanf(list, " %199[^\n]", line) == 1;)
        found = line[0] != '#' && strstr(script, line);
    fclose(list);
    return found;
}

void assert_shell(const char *script, int status, const char *out, const char *err) {
    if (is_skipped(script)) {
        fprintf(stderr, "skipped: %s\n", script);
        return;
    }
    const Result seen = shell(script);
    if (seen.status != status || fnmatch(out, seen.out, FNM_NOESCAPE) != 0 ||
        fnmatch(err, seen.err, FNM_NOESCAPE) != 0) {
        fprintf(stderr, "$ %s\n--- wanted status %d\n%s%s\n--- got status %d\n%.3000s%.3000s\n",
                script, status, out, err, seen.status, seen.out, seen.err);
        fail();
    }
}
