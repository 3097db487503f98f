/* Runs the cases in tests/cases through the program. Those files have three kinds of line:
 *
 *     # A comment.
 *     piles --lines                        the arguments of the cases below, as a shell takes them
 *         '1 2\n' 3*'5 ' => (1 2)(5 5 5)   an input, and what the program must make of it
 *
 * An input is pieces in quotes, each perhaps repeated, with \n, \r, \t, \\ and \xNN. The outcome is
 * each game as (1 2), or with its claim as (1 2=B), and then any error from its place on. There, a
 * star stands for any text. */
#include "support/shell.h"

#include <fnmatch.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 8192 };

static char unescape(const char **text) {
    const char first = *(*text)++;
    if (first != '\\')
        return first;
    const char letter = *(*text)++;
    if (letter != 'x')
        return "\n\r\t\\"[strcspn("nrt", (char[]){letter, '\0'})];
    const char digits[] = {(*text)[0], (*text)[1], '\0'};
    *text += 2;
    return (char)strtol(digits, NULL, 16);
}

/* Writes the file `input`, and returns the outcome that follows it. */
static const char *write_input(const char *text) {
    FILE *input = fopen("input", "wb");
    assert_non_null(input);
    for (text += strspn(text, " "); *text != '='; text += 2) {
        unsigned long times = *text == '\'' ? 1 : strtoul(text, NULL, 10);
        char piece[SIZE];
        size_t length = 0;
        for (text = strchr(text, '\'') + 1; *text != '\''; length++)
            piece[length] = unescape(&text);
        for (; times > 0; times--)
            fwrite(piece, 1, length, input);
    }
    fclose(input);
    return text + strlen("=> ");
}

static bool holds(const char *arguments, const char *pattern) {
    char script[SIZE];
    snprintf(script, sizeof script, "outcome %s", arguments);
    const Result seen = shell(script);
    if (seen.status == 0 && *seen.err == '\0' && fnmatch(pattern, seen.out, FNM_NOESCAPE) == 0)
        return true;
    fprintf(stderr, "gave %.1000s\n%.1000s", seen.out, seen.err);
    return false;
}

/* Returns how many of the file's cases fail, and counts them all in `cases`. */
static size_t run_file(const char *path, size_t *cases) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char arguments[SIZE] = "";
    char line[SIZE];
    size_t failures = 0;
    for (size_t number = 1; fgets(line, sizeof line, file) != NULL; number++) {
        line[strcspn(line, "\n")] = '\0';
        if (line[0] == '#' || line[0] == '\0')
            continue;
        if (line[0] != ' ') {
            memcpy(arguments, line, sizeof line);
            continue;
        }
        ++*cases;
        if (!holds(arguments, write_input(line))) {
            fprintf(stderr, "  at %s:%zu: %s\n%s\n", path, number, arguments, line);
            failures++;
        }
    }
    fclose(file);
    return failures;
}

TEST(each_case_has_its_outcome) {
    char pattern[SIZE];
    snprintf(pattern, sizeof pattern, "%s/tests/cases/*.txt", getenv("SOURCE"));
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    size_t cases = 0;
    size_t failures = 0;
    for (size_t i = 0; i < files.gl_pathc; i++)
        failures += run_file(files.gl_pathv[i], &cases);
    globfree(&files);
    assert_int_equal(failures, 0);
    assert_true(cases > 700);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_has_its_outcome),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
