#define _XOPEN_SOURCE 700 /* NOLINT: the standard's own switch, for pseudo-terminals */
#include "support/shell.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

TEST(unreadable_input_is_an_error) {
    REFUSES("stonegame piles -f absent", "absent: cannot open: No such file*");
    REFUSES("stonegame piles -f $(yes folder | head -n 320 | join_lines /)",
            "folder/*/folder: cannot open: *");
    REFUSES("stonegame piles -f ''", "the file name is empty*");
    REFUSES("stonegame piles -f /", "/: cannot read: Is a directory");
    PRINTS("echo 5 >g", "");
    REFUSES("stonegame piles <&-", "<stdin>: cannot read: Bad file descriptor");
    assert_shell("stonegame piles <&- -f g -", 2, "g: A\n", "*<stdin>: cannot read: Bad file*");
    REFUSES("stonegame piles <&- -f g --compare -", "<stdin>: cannot read: Bad file descriptor");
    REFUSES("stonegame piles </dev/zero", "<stdin>:1:1: *NUL*");
}

TEST(lost_output_is_an_error) {
    REFUSES("stonegame piles 1 >&-", "cannot write*");
    REFUSES("FULL_DISK=1 stonegame-flaky piles 1 >answer",
            "cannot write*: No space left on device");
}

TEST(a_closed_pipe_ends_the_run_quietly) {
    PRINTS("yes '1 1' | stonegame alternating | head -n 1", "X\n");
    PRINTS("trap '' PIPE; yes '1 1' 2>/dev/null | stonegame alternating | head -n 1; echo "
           "${PIPESTATUS[1]}",
           "X\n2\n");
}

TEST(interrupted_and_short_calls_lose_nothing) {
    PRINTS("seq 2000 | paste - - >g; stonegame alternating -f g >plain; "
           "cat g | stonegame-flaky alternating | cmp - plain && count_lines <plain",
           "1000\n");
}

TEST(running_out_of_memory_is_an_error) {
    REFUSES("seq 200000 >g; stonegame-flaky piles --method scan <g", "<stdin>:*: out of memory*");
    PRINTS("seq 200000 | stonegame-flaky piles", "B\n");
    REFUSES("printf '%0999999d' 0 | tr 0 a | stonegame-flaky piles", "out of memory*");
    REFUSES("echo 1 1e15 1 | stonegame-flaky piles --contest --method scan", "*too few numbers*");
}

/* `ask TEXT` sends the text to the program, and prints the line that comes back. */
#define DIALOGUE(arguments)                                                                        \
    "rm -f in out; mkfifo in out; stonegame " arguments " <in >out & exec 3>in 4<out\n"            \
    "ask() { printf \"$1\" >&3; read -r -t 20 answer <&4; echo \"$answer\"; }\n"

TEST(a_script_can_hold_a_dialogue) {
    PRINTS(DIALOGUE("alternating") "ask '9 11\\n'; ask '9 12\\r'; ask '\\n1 1\\r\\n'", "X\nY\nX\n");
    PRINTS(DIALOGUE("alternating") "ask 'a=9 b=11\\n'", "X\n");
    PRINTS(DIALOGUE("alternating -n") "ask '0 1\\n'; ask '0,1\\n'", "1: Y\n2: Y\n");
    PRINTS(DIALOGUE("piles --contest") "ask '2\\n1\\n4\\n'; ask '2\\n1 4\\n'", "A\nB\n");
}

/* Returns the side that a person would sit at. $TERMINAL names the other. */
static int open_terminal(void) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    setenv("TERMINAL", ptsname(terminal), 1);
    return terminal;
}

TEST(a_terminal_gets_a_hint_not_a_wait) {
    const int terminal = open_terminal();
    REFUSES("stonegame piles <$TERMINAL", "no game given*operands*pipe*");
    close(terminal);
}

TEST(a_terminal_shows_only_the_first_missing_word) {
    const char *script = "printf '1\\n2\\n3\\n4\\n' >g; echo B | stonegame piles --lines -f g "
                         "--compare - >$TERMINAL";
    if (is_skipped(script))
        skip();
    const int terminal = open_terminal();
    /* While this is open, the terminal keeps what was written to it. */
    const int keeper = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    assert_shell(script, 1, "", "*after 1 game of 4*");
    char screen[1000] = "";
    for (size_t length = 0; !strstr(screen, "failed");) {
        const ssize_t count = read(terminal, screen + length, sizeof screen - 1 - length);
        assert_true(count > 0);
        length += (size_t)count;
    }
    assert_string_equal(screen, "g:1: 1: winner is A, not B\r\n"
                                "g:2: 2: winner is A, but its word is missing from <stdin>\r\n"
                                "4 checked, 4 failed\r\n");
    close(keeper);
    close(terminal);
}

TEST(a_full_disk_is_an_error_and_ends_the_run) {
    NEEDS("[ -c /dev/full ]", "the device /dev/full");
    REFUSES("stonegame piles 1 >/dev/full", "cannot write*: No space left on device");
    REFUSES("stonegame --help >/dev/full", "cannot write*");
    REFUSES("stonegame piles 1 --expect A >/dev/full", "cannot write*");
    REFUSES("yes '1 1' | stonegame alternating >/dev/full", "cannot write*device");
    REFUSES("stonegame gen piles --count 18446744073709551615 >/dev/full", "cannot write*");
    REFUSES("stonegame gen piles --count 1 --sum 1e19 --length 1e19 --random --max 1 >/dev/full",
            "cannot write*");
}

TEST(a_small_stack_is_enough) {
    PRINTS(
        "printf 'Title\\nid,n\\n7,1\\n8,5\\n' >g; echo B >w; ulimit -s 256\n"
        "stonegame piles --columns n -f g --compare w; stonegame piles -f g --explain | head -n 1\n"
        "stonegame gen alternating --answers | stonegame alternating --check -",
        "1 checked, 0 failed\nB is the winner\n1000 checked, 0 failed\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unreadable_input_is_an_error),
        cmocka_unit_test(lost_output_is_an_error),
        cmocka_unit_test(a_closed_pipe_ends_the_run_quietly),
        cmocka_unit_test(interrupted_and_short_calls_lose_nothing),
        cmocka_unit_test(running_out_of_memory_is_an_error),
        cmocka_unit_test(a_script_can_hold_a_dialogue),
        cmocka_unit_test(a_terminal_gets_a_hint_not_a_wait),
        cmocka_unit_test(a_terminal_shows_only_the_first_missing_word),
        cmocka_unit_test(a_full_disk_is_an_error_and_ends_the_run),
        cmocka_unit_test(a_small_stack_is_enough),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
