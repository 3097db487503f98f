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
    assert_true(examples >= 6);
}

TEST(the_options_and_limits_of_the_judges_validate_a_file) {
    PRINTS("grep '^| .* --names ' \"$SOURCE/README.md\" | cut -d '`' -f 2,4 | tr '`' ' ' | while "
           "read -r c; do\n"
           "  case $c in piles*contest*) g='1\\n2\\n1 5';; *contest*) g='1\\n1 5';; *) g='1 5';; "
           "esac\n"
           "  printf \"$g\\n\" | stonegame $c --exact; done",
           "Second\nBob\nVladik\nBob\n");
}

/* Runs each example of a page, and prints "holds", or else what it gave. An example is a file, and
 * then lines such as "=> piles --lines: (1 5) error, some words". */
#define EXAMPLES_IN(page)                                                                          \
    "sed -n '/^.Bd -literal -offset indent/,/^.Ed/p' \"$SOURCE/src/package/" page "\" |\n"         \
    "while IFS= read -r line; do case $line in\n"                                                  \
    "  .Bd* | .Ed | '') : >input ;;\n"                                                             \
    "  '=> '*) line=${line#=> } said=${line#*: }\n"                                                \
    "    seen=$(outcome ${line%%: *}) games=${said%%error, *}\n"                                   \
    "    if [[ $said == *'error, '* ]]; then [[ $seen == \"$games\"[0-9]*\"${said#*error, }\"* "   \
    "]]\n"                                                                                         \
    "    else [ \"$seen\" = \"$said\" ]; fi && echo holds || echo \"$line gave $seen\" ;;\n"       \
    "  *) printf '%s\\n' \"${line//<tab>/$'\\t'}\" >>input ;;\n"                                   \
    "esac; done | tally"

TEST(the_examples_in_the_manual_read_as_it_says) {
    PRINTS(EXAMPLES_IN("stonegame.1"), "8 holds\n");
    PRINTS(EXAMPLES_IN("stonegame.5"), "35 holds\n");
}

#define OPTIONS                                                                                    \
    "options() { tr -c 'a-z-' '\\n' | grep '^--[a-z]' | sort -u; }; cd \"$SOURCE/src/package\"\n"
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
    /* Before bash 4, an option and its value are one word. */
    PRINTS(OPTIONS ". completions/stonegame.bash\n"
                   "offer() { COMP_WORDS=(stonegame \"$@\"); COMP_CWORD=$#; _stonegame; echo "
                   "\"${COMPREPLY[@]}\"; }\n"
                   "offer piles --method=st; offer piles --file=ins; offer piles --check=a ins; "
                   "offer piles -nf ins",
           "stream\ninstall.cmake\ninstall.cmake\ninstall.cmake\n");
}

/* Each shortcut is written out in awk, and must give the wrong winner that the README names. */
TEST(the_shortcuts_in_the_readme_are_wrong_as_it_says) {
    PRINTS("said() { tr '\\n' ' ' <\"$SOURCE/README.md\" | sed \"s/.*$1[^.]* gives \\(.\\) for "
           "[^\\`]*\\`\\([0-9 ]*\\)\\`, where \\(.\\) wins.*/\\1 \\3 \\2/\"; }\n"
           "read -r wrong right game <<<\"$(said 'extra turn')\"\n"
           "echo $wrong $(echo $game | awk '{ x = int(sqrt($1)); x += (x * x == $1)\n"
           "  print (x * (x + 1) > $2 ? \"X\" : \"Y\") }') $right $(stonegame alternating $game)\n"
           "read -r wrong right game <<<\"$(said 'empty pile as')\"\n"
           "echo $wrong $(echo $game | awk '{ for (i = NF; i; i--) w = $i > 1 || !w\n"
           "  print (w ? \"A\" : \"B\") }') $right $(stonegame piles $game)",
           "X X Y Y\nB B A A\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_in_the_readme_hold),
        cmocka_unit_test(the_options_and_limits_of_the_judges_validate_a_file),
        cmocka_unit_test(the_examples_in_the_manual_read_as_it_says),
        cmocka_unit_test(the_manual_and_the_completions_have_the_options_of_the_help),
        cmocka_unit_test(bash_offers_each_command_its_own_options),
        cmocka_unit_test(the_shortcuts_in_the_readme_are_wrong_as_it_says),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
