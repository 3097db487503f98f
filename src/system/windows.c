/* Windows' own calls, not the C runtime's, which would translate line ends and code pages. */
#include "system.h"

#include <errno.h>
#include <shlwapi.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

/* A wildcard that matched nothing is an invalid name. */
static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_INVALID_FUNCTION:
        return EISDIR;
    case ERROR_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

/* Passes on the result of a call to Windows, and sets errno if that failed. */
static bool check(bool succeeded) {
    if (!succeeded)
        errno = errno_of(GetLastError());
    return succeeded;
}

/* These convert between UTF-8 and UTF-16, into memory of their own that ends in a NUL. */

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

/* NOLINTNEXTLINE: the C runtime's parser of command lines, which no header declares */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand, int *mode);

Words system_arguments(Words arguments) {
    int count = 0;
    int mode = 0;
    wchar_t **typed = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &typed, &environment, false, &mode);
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
    while (folder.length > 0 && !is_in(slice_last(folder), "\\/:"))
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

static bool is_console(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

static bool write_all(HANDLE handle, Slice text) {
    DWORD written = 0;
    if (text.length > 0 && is_console(handle)) {
        wchar_t *wide = widen(text);
        const bool is_good =
            check(WriteConsoleW(handle, wide, (DWORD)wcslen(wide), &written, NULL));
        free(wide);
        return is_good;
    }
    for (; text.length > 0; cut(&text, written))
        if (!check(WriteFile(handle, text.bytes, (DWORD)text.length, &written, NULL)))
            return false;
    return true;
}

/* With these flags it opens what POSIX would: a file that is being written, or a folder. */
static HANDLE open_path(const char *path) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileW(widen(slice_of(path)), GENERIC_READ, sharing, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool system_open(File *file, const char *path) {
    HANDLE handle = path ? open_path(path) : GetStdHandle(STD_INPUT_HANDLE);
    if (!check(handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN))
        return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    const bool is_on_disk = GetFileType(handle) == FILE_TYPE_DISK;
    if (is_on_disk)
        GetFileInformationByHandle(handle, &about);
    /* Handles fit in 32 bits. */
    *file = (File){HandleToLong(handle), !is_on_disk, about.dwVolumeSerialNumber,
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

bool system_write(const char *bytes, size_t count) {
    return write_all(GetStdHandle(STD_OUTPUT_HANDLE), (Slice){bytes, count});
}

void system_write_error(const char *line) {
    write_all(GetStdHandle(STD_ERROR_HANDLE), slice_of(line));
}

/* Windows reports a full disk at the write. */
bool system_close_output(void) {
    return true;
}

bool system_input_is_terminal(void) {
    return is_console(GetStdHandle(STD_INPUT_HANDLE));
}

bool system_output_is_terminal(void) {
    return is_console(GetStdHandle(STD_OUTPUT_HANDLE));
}
