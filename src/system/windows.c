/* Windows' own calls, not the C runtime's, which would translate line ends and code pages. */
#include "system.h"

#include <errno.h>
#include <shlwapi.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

/* Sets errno if a call failed, and passes on its result. */
static bool check(bool succeeded) {
    static const int meanings[] = {[ERROR_FILE_NOT_FOUND] = ENOENT,
                                   [ERROR_PATH_NOT_FOUND] = ENOENT,
                                   [ERROR_INVALID_NAME] = ENOENT,
                                   [ERROR_ACCESS_DENIED] = EACCES,
                                   [ERROR_SHARING_VIOLATION] = EACCES,
                                   [ERROR_BROKEN_PIPE] = EPIPE,
                                   [ERROR_NO_DATA] = EPIPE,
                                   [ERROR_PIPE_NOT_CONNECTED] = EPIPE,
                                   [ERROR_INVALID_FUNCTION] = EISDIR,
                                   [ERROR_DISK_FULL] = ENOSPC,
                                   [ERROR_INVALID_HANDLE] = EBADF};
    const DWORD error = GetLastError();
    if (!succeeded)
        errno = error < ARRAYSIZE(meanings) && meanings[error] ? meanings[error] : EIO;
    return succeeded;
}

/* Returns a text in UTF-16, to be freed; or NULL. */
static wchar_t *widen(Slice text) {
    wchar_t *wide = malloc((text.length + 1) * sizeof *wide);
    const int size = (int)text.length;
    if (wide)
        wide[MultiByteToWideChar(CP_UTF8, 0, text.bytes, size, wide, size)] = L'\0';
    return wide;
}

/* As in main's arguments, a NULL follows the last word. */
static bool append(Words *list, char *word) {
    char **words = realloc(list->words, (list->count + 2) * sizeof word);
    if (!words)
        return false;
    words[list->count++] = word;
    words[list->count] = NULL;
    list->words = words;
    return true;
}

/* Appends `lead` and then a text in UTF-8, as a word that lasts for the run. */
static bool append_narrowed(Words *list, Slice lead, const wchar_t *wide) {
    const size_t size = 3 * wcslen(wide) + 1;
    char *word = malloc(lead.length + size);
    if (!word || !append(list, word)) {
        free(word);
        return false;
    }
    memcpy(word, lead.bytes, lead.length);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, word + lead.length, (int)size, NULL, NULL);
    return true;
}

bool system_start(Words *arguments) {
    int count = 0;
    wchar_t **typed = CommandLineToArgvW(GetCommandLineW(), &count);
    *arguments = (Words){0};
    for (int i = 0; typed && i < count; i++)
        if (!append_narrowed(arguments, slice_of(""), typed[i]))
            return false;
    return check(typed != NULL);
}

/* Windows also finds a file by its short name, so that *.csv finds a.csvbak as A~1.CSV. And to it,
 * a name without an extension ends in a dot. */
static bool was_meant(const wchar_t *name, const wchar_t *pattern) {
    wchar_t dotted[MAX_PATH + 1];
    (void)swprintf(dotted, ARRAYSIZE(dotted), L"%ls%ls", name, wcschr(name, L'.') ? L"" : L".");
    return name[wcsspn(name, L".")] != L'\0' &&
           (PathMatchSpecExW(name, pattern, PMSF_DONT_STRIP_SPACES) == S_OK ||
            PathMatchSpecExW(dotted, pattern, PMSF_DONT_STRIP_SPACES) == S_OK);
}

/* The order of NTFS, which is also that of `dir`: by the capitals of the letters. */
static int compare_paths(const void *one, const void *other) {
    const char *left = *(char *const *)one;
    const char *right = *(char *const *)other;
    wchar_t *wide_left = widen(slice_of(left));
    wchar_t *wide_right = widen(slice_of(right));
    int order = 0;
    if (wide_left && wide_right)
        order = CompareStringOrdinal(wide_left, -1, wide_right, -1, TRUE) - CSTR_EQUAL;
    free(wide_left);
    free(wide_right);
    return order != 0 ? order : strcmp(left, right);
}

/* `folder` is the start of the pattern, and `own` is the rest of it. */
static bool append_found(Words *paths, const wchar_t *pattern, Slice folder, const wchar_t *own) {
    WIN32_FIND_DATAW file;
    HANDLE search = FindFirstFileW(pattern, &file);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    bool is_good = true;
    do {
        if (was_meant(file.cFileName, own))
            is_good = append_narrowed(paths, folder, file.cFileName);
    } while (is_good && check(FindNextFileW(search, &file)));
    is_good = is_good && GetLastError() == ERROR_NO_MORE_FILES;
    FindClose(search);
    return is_good;
}

/* Windows gives the matches in no set order, but --compare pairs its words with the files'. */
static bool append_matches(Words *paths, Slice pattern) {
    Slice folder = pattern;
    while (folder.length && !is_in(slice_last(folder), BACKSLASH | SLASH | COLON))
        folder.length--;
    wchar_t *whole = widen(pattern);
    wchar_t *own = widen(slice_from(pattern, folder.length));
    const size_t before = paths->count;
    const bool is_good = whole && own && append_found(paths, whole, folder, own);
    if (paths->count > before)
        qsort(paths->words + before, paths->count - before, sizeof *paths->words, compare_paths);
    free(whole);
    free(own);
    return is_good;
}

/* A pattern that finds no file stays as it was typed, and so fails to open. */
bool system_expand(Words *paths) {
    const Words typed = *paths;
    *paths = (Words){0};
    for (size_t i = 0; i < typed.count; i++) {
        const size_t before = paths->count;
        if (strpbrk(typed.words[i], "*?") && !append_matches(paths, slice_of(typed.words[i])))
            return false;
        if (paths->count == before && !append(paths, typed.words[i]))
            return false;
    }
    return true;
}

static HANDLE handle_of(Stream stream) {
    static const DWORD numbers[] = {[STANDARD_INPUT] = STD_INPUT_HANDLE,
                                    [STANDARD_OUTPUT] = STD_OUTPUT_HANDLE,
                                    [STANDARD_ERROR] = STD_ERROR_HANDLE};
    return GetStdHandle(numbers[stream]);
}

bool system_is_terminal(Stream stream) {
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

/* Whoever shares a pipe may have set it to PIPE_NOWAIT, and Windows has no call to wait on that. */
static void wait_for_pipe(void) {
    Sleep(10);
}

static bool write_to_console(HANDLE console, Slice text) {
    wchar_t *wide = widen(text);
    const bool is_good =
        wide && check(WriteConsoleW(console, wide, (DWORD)wcslen(wide), &(DWORD){0}, NULL));
    free(wide);
    return is_good;
}

bool system_write(Stream stream, Slice text) {
    if (text.length && system_is_terminal(stream))
        return write_to_console(handle_of(stream), text);
    for (size_t size = text.length; text.length;) {
        const Slice part = slice_head(text, size);
        DWORD written = 0;
        if (!check(WriteFile(handle_of(stream), part.bytes, (DWORD)part.length, &written, NULL)))
            return false;
        cut(&text, written);
        /* A pipe that does not wait may take nothing of a text that is larger than its room. */
        if (written > 0)
            size = 2 * (size_t)written;
        else if (size > 1)
            size /= 2;
        else
            wait_for_pipe();
    }
    return true;
}

/* With these flags it opens what POSIX would: a file that is being written, or a folder. */
static HANDLE open_path(const char *path) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    wchar_t *wide = widen(slice_of(path));
    if (!wide)
        return INVALID_HANDLE_VALUE;
    HANDLE handle = CreateFileW(wide, GENERIC_READ, sharing, NULL, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, NULL);
    check(handle != INVALID_HANDLE_VALUE);
    free(wide);
    return handle;
}

bool system_open(File *file, const char *path) {
    HANDLE handle = path ? open_path(path) : handle_of(STANDARD_INPUT);
    if (path && handle == INVALID_HANDLE_VALUE)
        return false;
    file->descriptor = HandleToLong(handle); /* Handles fit in 32 bits. */
    return check(GetFileType(handle) != FILE_TYPE_UNKNOWN);
}

void system_close(File file) {
    if (LongToHandle(file.descriptor) != handle_of(STANDARD_INPUT))
        CloseHandle(LongToHandle(file.descriptor));
}

/* Returns whether the file has an ID. Both 0 and all ones stand for none. */
static bool identify(File file, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE handle = LongToHandle(file.descriptor);
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, about))
        return false;
    const uint64_t id = (uint64_t)about->nFileIndexHigh << 32 | about->nFileIndexLow;
    return id != 0 && id != UINT64_MAX;
}

/* On ReFS two files may have one ID, so their sizes and times must agree as well. */
bool system_is_same_file(File one, File other) {
    if (one.descriptor == other.descriptor)
        return true;
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (!identify(one, &first) || !identify(other, &second))
        return false;
    first.ftLastAccessTime = second.ftLastAccessTime; /* Reading changes only this. */
    return memcmp(&first, &second, sizeof first) == 0;
}

ptrdiff_t system_read(File file, char *buffer, size_t size) {
    HANDLE handle = LongToHandle(file.descriptor);
    for (;;) {
        DWORD count = 0;
        SetLastError(ERROR_SUCCESS);
        const bool is_read = check(ReadFile(handle, buffer, (DWORD)size, &count, NULL));
        const DWORD error = GetLastError();
        if (count > 0)
            return count;
        if (!is_read && error != ERROR_NO_DATA)
            return errno == EPIPE ? 0 : -1;
        /* To read nothing is not the end after Ctrl+C at a console, nor while a pipe is open. */
        if (error != ERROR_OPERATION_ABORTED && !PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL))
            return 0;
        if (error == ERROR_NO_DATA)
            wait_for_pipe();
    }
}

/* Windows reports a full disk at the write. */
bool system_close_output(void) {
    return true;
}
