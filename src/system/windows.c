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

static wchar_t *widen(Slice text) {
    wchar_t *wide = resize(NULL, (text.length + 1) * sizeof *wide);
    const int size = (int)text.length;
    wide[MultiByteToWideChar(CP_UTF8, 0, text.bytes, size, wide, size)] = L'\0';
    return wide;
}

static char *narrow(Slice lead, const wchar_t *wide) {
    const size_t size = 3 * wcslen(wide) + 1;
    char *text = memcpy(resize(NULL, lead.length + size), lead.bytes, lead.length);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text + lead.length, (int)size, NULL, NULL);
    return text;
}

static void append(Words *list, char *word) {
    list->words = resize(list->words, (list->count + 2) * sizeof word);
    list->words[list->count++] = word;
    list->words[list->count] = NULL;
}

Words system_start(Words arguments) {
    int count = 0;
    wchar_t **typed = CommandLineToArgvW(GetCommandLineW(), &count);
    arguments = (Words){0};
    for (int i = 0; i < count; i++)
        append(&arguments, narrow(slice_of(""), typed[i]));
    return arguments;
}

/* Windows also finds a file by its short name, so that *.csv finds a.csvbak as A~1.CSV. And to it,
 * a name without an extension ends in a dot. */
static bool was_meant(const wchar_t *name, const wchar_t *pattern) {
    wchar_t dotted[MAX_PATH + 1];
    (void)swprintf(dotted, ARRAYSIZE(dotted), L"%ls%ls", name, wcschr(name, L'.') ? L"" : L".");
    return name[wcsspn(name, L".")] != L'\0' &&
           (PathMatchSpecExW(name, pattern, PMSF_NORMAL) == S_OK ||
            PathMatchSpecExW(dotted, pattern, PMSF_NORMAL) == S_OK);
}

static void append_matches(Words *paths, Slice pattern) {
    Slice folder = pattern;
    while (folder.length && !is_in(slice_last(folder), "\\/:"))
        folder.length--;
    WIN32_FIND_DATAW file;
    HANDLE search = FindFirstFileW(widen(pattern), &file);
    if (search == INVALID_HANDLE_VALUE)
        return;
    const wchar_t *own = widen(slice_from(pattern, folder.length));
    do {
        if (was_meant(file.cFileName, own))
            append(paths, narrow(folder, file.cFileName));
    } while (check(FindNextFileW(search, &file)));
    if (GetLastError() != ERROR_NO_MORE_FILES)
        fail("%s: cannot list: %s", quote(pattern).text, strerror(errno));
    FindClose(search);
}

/* A pattern that finds no file stays as it was typed, and so fails to open. */
Words system_expand(Words paths) {
    Words found = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const size_t before = found.count;
        if (strpbrk(paths.words[i], "*?"))
            append_matches(&found, slice_of(paths.words[i]));
        if (found.count == before)
            append(&found, paths.words[i]);
    }
    return found;
}

static HANDLE handle_of(Stream stream) {
    return GetStdHandle((DWORD[]){STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}[stream]);
}

bool system_is_terminal(Stream stream) {
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

bool system_write(Stream stream, Slice text) {
    DWORD written = 0;
    if (text.length && system_is_terminal(stream)) {
        wchar_t *wide = widen(text);
        const bool is_good =
            check(WriteConsoleW(handle_of(stream), wide, (DWORD)wcslen(wide), &written, NULL));
        free(wide);
        return is_good;
    }
    for (; text.length; cut(&text, written))
        if (!check(WriteFile(handle_of(stream), text.bytes, (DWORD)text.length, &written, NULL)))
            return false;
    return true;
}

/* With these flags it opens what POSIX would: a file that is being written, or a folder. */
bool system_open(File *file, const char *path) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle = path ? CreateFileW(widen(slice_of(path)), GENERIC_READ, sharing, NULL,
                                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL)
                         : handle_of(STANDARD_INPUT);
    if (!check(handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN))
        return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    if (GetFileType(handle) == FILE_TYPE_DISK)
        GetFileInformationByHandle(handle, &about);
    /* Handles fit in 32 bits. */
    *file = (File){HandleToLong(handle), about.dwVolumeSerialNumber,
                   (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return true;
}

void system_close(const File *file) {
    if (LongToHandle(file->descriptor) != GetStdHandle(STD_INPUT_HANDLE))
        CloseHandle(LongToHandle(file->descriptor));
}

ptrdiff_t system_read(const File *file, char *buffer, size_t size) {
    HANDLE handle = LongToHandle(file->descriptor);
    for (;;) {
        DWORD count = 0;
        SetLastError(ERROR_SUCCESS);
        if (!check(ReadFile(handle, buffer, (DWORD)size, &count, NULL)))
            return errno == EPIPE ? 0 : -1;
        if (count > 0)
            return count;
        /* An empty read is not the end after Ctrl+C at a console, or an empty write to a pipe. */
        const bool was_interrupted = GetLastError() == ERROR_OPERATION_ABORTED;
        if (!was_interrupted && !PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL))
            return 0;
    }
}

/* Windows reports a full disk at the write. */
bool system_close_output(void) {
    return true;
}
