/* The documents must say what the program does. */
#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Runs the "$ command" at `example`, and compares the lines below it. Returns their end. */
static const char *run_example(const char *example) {
    const char *output = strchr(example, '\n') + 1;
    const char *end = output;
    while (strncmp(end, "$ ", 2) != 0 && strncmp(end, "```", 3) != 0)
        end = strchr(end, '\n') + 1;
    char script[1000];
    char expected[4000];
    snprintf(script, sizeof script, "exec 2>&1; %.*s", (int)(output - example - 2), example + 2);
    snprintf(expected, sizeof expected, "%.*s", (int)(end - output), output);
    assert_string_equal(shell(script).out, expected);
    return end;
}

TEST(the_examples_in_the_readme_hold) {
    char *readme = strdup(shell("cat \"$SOURCE/README.md\"").out);
    int examples = 0;
    for (const char *at = readme; (at = strstr(at, "```console\n")) != NULL;)
        for (at = strchr(at, '\n') + 1; *at == '$'; examples++)
            at = run_example(at);
    free(readme);
    assert_true(examples >= 10);
}

TEST(the_commands_for_judges_run) {
    PRINTS("grep -o '`stonegame .* --names [A-Za-z,]*`' \"$SOURCE/README.md\" | tr -d '`' | while "
           "read -r c; do\n"
           "  case $c in *piles*contest*) g='1 2 1 5';; *contest*) g='1 1 5';; *) g='1 5';; esac\n"
           "  echo $g | $c; done",
           "Second\nVladik\nBob\nBob\n");
}

#define OPTIONS "options() { grep -oE -- '--[a-z]+' | sort -u; }; cd \"$SOURCE/src/package\"\n"
#define LIKE_HELP " | options | diff - <(stonegame --help | options)"

TEST(the_manual_and_the_completions_have_the_options_of_the_help) {
    PRINTS(OPTIONS "stonegame --help | options | grep -c -e --file -e --version", "2\n");
    PRINTS(OPTIONS "grep '^.It Fl' stonegame.1 | sed 's/ -/ --/'" LIKE_HELP, "");
    PRINTS(OPTIONS "cat completions/stonegame.bash" LIKE_HELP, "");
    PRINTS(OPTIONS "cat completions/_stonegame" LIKE_HELP, "");
    PRINTS(OPTIONS "sed -n 's/^complete.* -l /--/p' completions/stonegame.fish" LIKE_HELP, "");
}

TEST(bash_offers_each_command_its_own_options) {
    PRINTS(OPTIONS ". completions/stonegame.bash\n"
                   "offer() { COMP_WORDS=(stonegame \"$@\"); COMP_CWORD=$#; _stonegame; echo "
                   "\"${COMPREPLY[@]}\"; }\n"
                   "for c in alternating piles table 'gen alternating' 'gen piles'; do\n"
                   "  offer $c -- | options | diff - <(stonegame $c --help | options | grep -v "
                   "version); done\n"
                   "offer p; offer gen a; offer piles --method = s; offer piles -f install.",
           "piles\nalternating\nscan stream\ninstall.cmake\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_in_the_readme_hold),
        cmocka_unit_test(the_commands_for_judges_run),
        cmocka_unit_test(the_manual_and_the_completions_have_the_options_of_the_help),
        cmocka_unit_test(bash_offers_each_command_its_own_options),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
