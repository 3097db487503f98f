/* What Windows' documents allow its calls to answer, though Wine never does. Those calls are
 * replaced here, and the system's layer is compiled over them. */
#include "test.h"

#include <shlwapi.h>
#include <wchar.h>
#include <windows.h>

static const wchar_t *const names[] = {L"c.in", L"a.in", L"B.in", L" lead.txt"};
static size_t next_name;

static BOOL find_next(WIN32_FIND_DATAW *file) {
    if (next_name == LENGTH(names)) {
        SetLastError(ERROR_NO_MORE_FILES);
        return FALSE;
    }
    wcsncpy(file->cFileName, names[next_name++], MAX_PATH - 1);
    return TRUE;
}

/* Wine strips the blanks that start a pattern, whatever the flags say. */
static HRESULT match(const wchar_t *name, const wchar_t *pattern, DWORD flags) {
    for (; (flags & PMSF_DONT_STRIP_SPACES) && *pattern == L' '; pattern++)
        if (*name++ != L' ')
            return S_FALSE;
    return PathMatchSpecExW(name, pattern, PMSF_NORMAL);
}

static BY_HANDLE_FILE_INFORMATION files[2];

static BOOL describe(HANDLE handle, BY_HANDLE_FILE_INFORMATION *about) {
    *about = files[HandleToLong(handle)];
    return TRUE;
}

/* The pipe is full until the writer has slept three times. */
static size_t writes;
static size_t sleeps;

static BOOL write_to_full_pipe(DWORD size, DWORD *written) {
    writes++;
    assert_true(writes < 100);
    *written = sleeps < 3 ? 0 : size;
    return TRUE;
}

#define FindFirstFileW(pattern, file) ((void)(pattern), find_next(file), (HANDLE)NULL)
#define FindNextFileW(search, file) find_next(file)
#define FindClose(search) (void)(search)
#define PathMatchSpecExW match
#define GetFileType(handle) FILE_TYPE_DISK
#define GetFileInformationByHandle describe
#define GetConsoleMode(handle, mode) ((void)(handle), FALSE)
#define WriteFile(handle, bytes, size, written, overlapped) write_to_full_pipe(size, written)
#define Sleep(time) sleeps++
#include "system/windows.c" /* NOLINT(bugprone-suspicious-include) */

TEST(the_matches_of_a_wildcard_are_sorted) {
    Words paths = {(char *[]){"z.in", "*.in"}, 2};
    assert_true(system_expand(&paths));
    assert_int_equal(paths.count, 4);
    const char *const sorted[] = {"z.in", "a.in", "B.in", "c.in"};
    for (size_t i = 0; i < LENGTH(sorted); i++)
        assert_string_equal(paths.words[i], sorted[i]);
}

TEST(a_leading_blank_is_a_part_of_a_pattern) {
    next_name = 0;
    Words paths = {(char *[]){" l*.txt"}, 1};
    assert_true(system_expand(&paths));
    assert_int_equal(paths.count, 1);
    assert_string_equal(paths.words[0], " lead.txt");
}

static bool are_same(DWORD id, DWORD other_creation_time) {
    files[0] = (BY_HANDLE_FILE_INFORMATION){.nFileIndexHigh = id, .nFileIndexLow = id};
    files[1] = files[0];
    files[1].ftCreationTime.dwLowDateTime = other_creation_time;
    files[1].ftLastAccessTime.dwLowDateTime = 1;
    return system_is_same_file((File){0}, (File){1});
}

TEST(an_id_alone_does_not_make_two_files_one) {
    assert_true(are_same(7, 0));
    assert_true(!are_same(7, 1));
    assert_true(!are_same(0, 0));
    assert_true(!are_same(MAXDWORD, 0));
}

TEST(a_full_pipe_is_waited_for_without_spinning) {
    assert_true(system_write(STANDARD_OUTPUT, slice_of("some answers")));
    assert_int_equal(sleeps, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matches_of_a_wildcard_are_sorted),
        cmocka_unit_test(a_leading_blank_is_a_part_of_a_pattern),
        cmocka_unit_test(an_id_alone_does_not_make_two_files_one),
        cmocka_unit_test(a_full_pipe_is_waited_for_without_spinning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
