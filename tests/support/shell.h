/* Runs bash scripts against the real program, in a scratch folder.
 *
 * The program is on the PATH: the one in $STONEGAME_DIR if that is set, else the one just built.
 * The functions of tools.bash are defined, and $SOURCE is the project's root. Standard input is
 * empty. Scripts keep to bash 3.2 and to POSIX options, as macOS and the BSDs have no more. An
 * assertion is skipped if its script contains a line of the file $STONEGAME_SKIP. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include "test.h"

#include <stdbool.h>

typedef struct {
    int status;
    const char *out, *err; /* valid until the next run */
} Result;

/* A group's setup and teardown. */
int enter_scratch(void **state);
int leave_scratch(void **state);

/* Returns whether the script `probe` succeeds. If not, it says that `test` needs `what`, which on
 * Linux in CI is a failure. */
bool system_has(const char *test, const char *probe, const char *what);

/* Skips the rest of a test on a system that lacks something. */
#define NEEDS(probe, what)                                                                         \
    do {                                                                                           \
        if (!system_has(__func__, probe, what))                                                    \
            skip();                                                                                \
    } while (0)

/* Returns whether $STONEGAME_SKIP lists a piece of the script. */
bool is_skipped(const char *script);

Result shell(const char *script);

/* In the patterns, * is any text, ? any byte, and [[] a bracket. */
void assert_shell(const char *script, int status, const char *out, const char *err);

#define PRINTS(script, out) assert_shell(script, 0, out, "")
#define REFUSES(script, err) assert_shell(script, 2, "", "stonegame: " err "\n")

#endif
