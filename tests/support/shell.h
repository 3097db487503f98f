/* Runs bash scripts against the real program, in a scratch folder.
 *
 * The program is on the PATH: the one in $STONEGAME_DIR if that is set, else the one just built.
 * $SOURCE is the project's root. Standard input is empty.
 * An assertion is skipped if its script contains a line of the file $STONEGAME_SKIP. */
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

bool is_skipped(const char *script);

Result shell(const char *script);

/* In the patterns, * is any text, ? any byte, and [[] a bracket. */
void assert_shell(const char *script, int status, const char *out, const char *err);

#define PRINTS(script, out) assert_shell(script, 0, out, "")
#define REFUSES(script, err) assert_shell(script, 2, "", "stonegame: " err "\n")

#endif
