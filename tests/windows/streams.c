/* Windows' own pipes and console, which no Unix shell can offer. stonegame.exe lies beside this. */
#include "test.h"

#include <wchar.h>
#include <windows.h>

typedef struct {
    HANDLE reader, writer;
} Pipe;

static Pipe make_pipe(void) {
    Pipe pipe;
    assert_true(CreatePipe(&pipe.reader, &pipe.writer, NULL, 0));
    return pipe;
}

/* The program inherits only these two streams, and prints its errors to the second. */
static HANDLE start(const wchar_t *arguments, HANDLE in, HANDLE out, DWORD flags) {
    wchar_t line[200];
    swprintf(line, LENGTH(line), L"stonegame.exe %ls", arguments);
    assert_true(SetHandleInformation(in, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    assert_true(SetHandleInformation(out, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = in,
                            .hStdOutput = out,
                            .hStdError = out};
    PROCESS_INFORMATION child;
    assert_true(CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &streams, &child));
    CloseHandle(in);
    CloseHandle(out);
    return child.hProcess;
}

static DWORD finish(HANDLE process) {
    DWORD status;
    assert_int_equal(WaitForSingleObject(process, 30000), WAIT_OBJECT_0);
    assert_true(GetExitCodeProcess(process, &status));
    return status;
}

static void tell(HANDLE pipe, const char *text) {
    DWORD count;
    assert_true(WriteFile(pipe, text, (DWORD)strlen(text), &count, NULL));
}

static const char *hear(HANDLE pipe) {
    static char text[200];
    DWORD count;
    assert_true(ReadFile(pipe, text, sizeof text - 1, &count, NULL));
    text[count] = '\0';
    return text;
}

static HANDLE make_named_pipe(const wchar_t *name, DWORD type) {
    return CreateNamedPipeW(name, PIPE_ACCESS_OUTBOUND, type, 1, 100, 100, 0, NULL);
}

TEST(a_dialogue_does_not_stall) {
    const Pipe in = make_pipe();
    const Pipe out = make_pipe();
    HANDLE process = start(L"alternating", in.reader, out.writer, 0);
    tell(in.writer, "9 11\r\n");
    assert_string_equal(hear(out.reader), "X\n");
    tell(in.writer, "9 12\n");
    assert_string_equal(hear(out.reader), "Y\n");
    CloseHandle(in.writer);
    assert_int_equal(finish(process), 0);
}

TEST(a_closed_pipe_is_status_2) {
    const Pipe out = make_pipe();
    HANDLE process = start(L"gen piles --count 1e18", make_pipe().reader, out.writer, 0);
    hear(out.reader);
    CloseHandle(out.reader);
    assert_int_equal(finish(process), 2);
}

TEST(two_pipes_differ_and_an_empty_write_ends_neither) {
    HANDLE claims = make_named_pipe(L"\\\\.\\pipe\\claims", PIPE_TYPE_MESSAGE);
    const Pipe in = make_pipe();
    const Pipe out = make_pipe();
    HANDLE process = start(L"piles --compare \\\\.\\pipe\\claims", in.reader, out.writer, 0);
    assert_true(ConnectNamedPipe(claims, NULL) || GetLastError() == ERROR_PIPE_CONNECTED);
    tell(in.writer, "");
    tell(in.writer, "1 2\n");
    CloseHandle(in.writer);
    tell(claims, "");
    Sleep(500); /* so that the empty write is read alone */
    tell(claims, "B\n");
    FlushFileBuffers(claims);
    CloseHandle(claims);
    assert_string_equal(hear(out.reader), "1 checked, 0 failed\n");
    assert_int_equal(finish(process), 0);
}

static void set_not_to_wait(HANDLE pipe) {
    assert_true(SetNamedPipeHandleState(pipe, &(DWORD){PIPE_NOWAIT}, NULL, NULL));
}

TEST(an_empty_pipe_that_does_not_wait_has_not_ended) {
    const Pipe in = make_pipe();
    const Pipe out = make_pipe();
    set_not_to_wait(in.reader);
    HANDLE process = start(L"piles", in.reader, out.writer, 0);
    tell(in.writer, "1 ");
    assert_int_equal(WaitForSingleObject(process, 1500), WAIT_TIMEOUT);
    tell(in.writer, "5");
    CloseHandle(in.writer);
    assert_string_equal(hear(out.reader), "B\n");
    assert_int_equal(finish(process), 0);
}

TEST(a_full_pipe_that_does_not_wait_loses_nothing) {
    const Pipe out = make_pipe();
    set_not_to_wait(out.writer);
    HANDLE process =
        start(L"gen alternating --count 1e5 --max 1", make_pipe().reader, out.writer, 0);
    assert_int_equal(WaitForSingleObject(process, 1500), WAIT_TIMEOUT);
    static char text[1 << 16];
    size_t total = 0;
    for (DWORD count; ReadFile(out.reader, text, sizeof text, &count, NULL);)
        total += count;
    assert_int_equal(total, 100000 * strlen("1 1\n"));
    assert_int_equal(finish(process), 0);
}

static HANDLE open_console(const wchar_t *name) {
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

static void assert_shows(const wchar_t *arguments, DWORD status, const wchar_t *expected) {
    HANDLE screen = open_console(L"CONOUT$");
    const COORD corner = {0, 0};
    assert_true(SetConsoleCursorPosition(screen, corner));
    HANDLE process = start(arguments, open_console(L"CONIN$"), open_console(L"CONOUT$"), 0);
    assert_int_equal(finish(process), status);
    wchar_t seen[80] = {0};
    DWORD count;
    assert_true(ReadConsoleOutputCharacterW(screen, seen, (DWORD)wcslen(expected), corner, &count));
    assert_true(wcscmp(seen, expected) == 0);
    CloseHandle(screen);
}

TEST(a_console_shows_any_letter_and_gets_the_usage) {
    /* AllocConsole needs a display. This borrows the hidden console of a run that waits for input.
     */
    const Pipe in = make_pipe();
    const Pipe out = make_pipe();
    HANDLE host = start(L"alternating", in.reader, out.writer, CREATE_NO_WINDOW);
    tell(in.writer, "1 1\n");
    hear(out.reader);
    FreeConsole();
    assert_true(AttachConsole(GetProcessId(host)));
    assert_shows(L"piles 1 --names ZoëЖук,b", 0, L"ZoëЖук");
    assert_shows(L"piles -f Ωé", 2, L"stonegame: Ωé: cannot open");
    assert_shows(L"piles", 2, L"stonegame: no game given");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dialogue_does_not_stall),
        cmocka_unit_test(a_closed_pipe_is_status_2),
        cmocka_unit_test(two_pipes_differ_and_an_empty_write_ends_neither),
        cmocka_unit_test(an_empty_pipe_that_does_not_wait_has_not_ended),
        cmocka_unit_test(a_full_pipe_that_does_not_wait_loses_nothing),
        cmocka_unit_test(a_console_shows_any_letter_and_gets_the_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
