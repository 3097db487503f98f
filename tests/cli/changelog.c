/* Each example in the changelog's tables has the outcome that it says, before and after its step.
 */
#include "support/shell.h"

/* `rows TITLE` prints the examples of that part, with a % between their cells. `solve` runs one. */
#define EXAMPLES                                                                                   \
    "rows() { sed -n \"/^### $1/,/^### /s/^| .* | .\\(.*\\). | .\\(.*\\). | .\\(.*\\). | "         \
    "\\(.*\\) |$/\\1%\\2%\\3%\\4/p\" \"$SOURCE/src/package/CHANGELOG.md\" | sed '1d; "             \
    "s/\\\\|/|/g'; }\n"                                                                            \
    "solve() { local text=${2// \\/ /$'\\n'}; text=${text//␉/$'\\t'}; printf %s "                \
    "\"${text//␍/$'\\r'}\" | stonegame $1; }\n"                                                  \
    "follow() { case $3 in --*) solve \"$1 $3\" \"$2\" ;; 'piles '* | 'alternating '*) solve "     \
    "\"$3\" \"$2\" ;; *) solve \"$1\" \"$3\" ;; esac 2>&1 | "                                      \
    "join_lines ' '; }\n"

/* Runs `check` on each example of a part, and prints "holds" if its step leads to its answer. */
#define FOLLOWED(title, check)                                                                     \
    EXAMPLES "rows '" title "' | while IFS=% read -r command file step answer; do\n" check         \
             "  [ \"$(follow \"$command\" \"$file\" \"$step\")\" = \"$answer\" ] && echo holds "   \
             "|| echo \"$file\"\n"                                                                 \
             "done | tally"

#define REFUSED(title)                                                                             \
    FOLLOWED(title,                                                                                \
             "  solve \"$command\" \"$file\" &>/dev/null; [ $? = 2 ] || echo \"read: $file\"\n")

#define READ_OTHERWISE(title)                                                                      \
    FOLLOWED(title, "  now=$(solve \"$command\" \"$file\" 2>&1 | join_lines ' ')\n"                \
                    "  [ \"$now\" = \"$answer\" ] && echo \"the same: $file\"\n")

TEST(each_refused_file_has_a_step_to_its_answer) {
    PRINTS(REFUSED("Files that 3.0 refuses"), "50 holds\n");
    PRINTS(REFUSED("Files that 2.1 refuses"), "32 holds\n");
    PRINTS(REFUSED("Files that 2.0 refuses"), "32 holds\n");
}

TEST(each_file_that_is_read_otherwise_has_a_step_to_its_old_answer) {
    PRINTS(READ_OTHERWISE("Files that 3.0 reads otherwise"), "4 holds\n");
    PRINTS(READ_OTHERWISE("Files that 2.1 reads otherwise"), "5 holds\n");
    PRINTS(READ_OTHERWISE("Files that 2.0 reads otherwise"), "9 holds\n");
}

TEST(a_table_that_is_too_wide_is_read_without_its_header) {
    REFUSES("{ seq 16385 | sed s/^/p/ | join_lines ,; seq 16385 | join_lines ,; } >g; stonegame "
            "piles -f g",
            "*16,384*--header");
    PRINTS("stonegame piles -f g --header", "B\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refused_file_has_a_step_to_its_answer),
        cmocka_unit_test(each_file_that_is_read_otherwise_has_a_step_to_its_old_answer),
        cmocka_unit_test(a_table_that_is_too_wide_is_read_without_its_header),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
