/* Windows' own calls, not the C runtime's, which would translate line ends and code pages. */
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* NOLINTNEXTLINE: the C runtime's parser of command lines, which no header declares */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand, int *mode);

static int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: /* as a wildcard that matched nothing is */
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

static bool check(bool succeeded) {
    if (!succeeded)
        errno = last_errno();
    return succeeded;
}

/* Paths have at most 32,767 characters. The result lasts until the next call. */
static const wchar_t *widen(const char *path) {
    static wchar_t wide[32768];
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, ARRAYSIZE(wide)) ? wide : L"";
}

static bool is_console(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

static bool write_console(HANDLE console, const char *bytes, size_t count) {
    wchar_t *wide = calloc(count, sizeof *wide);
    if (!wide)
        return false;
    DWORD length = (DWORD)MultiByteToWideChar(CP_UTF8, 0, bytes, (int)count, wide, (int)count);
    const bool written = check(WriteConsoleW(console, wide, length, &length, NULL));
    free(wide);
    return written;
}

static bool write_all(HANDLE handle, const char *bytes, size_t count) {
    if (count > 0 && is_console(handle))
        return write_console(handle, bytes, count);
    for (DWORD done = 0, written; done < count; done += written)
        if (!check(WriteFile(handle, bytes + done, (DWORD)count - done, &written, NULL)))
            return false;
    return true;
}

bool system_start(int *argc, char ***argv) {
    wchar_t **wide;
    wchar_t **environment;
    if (__wgetmainargs(argc, &wide, &environment, true, &(int){0}) != 0 ||
        (*argv = calloc((size_t)*argc + 1, sizeof **argv)) == NULL)
        return false;
    for (int i = 0; i < *argc; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        if (((*argv)[i] = malloc((size_t)size)) == NULL)
            return false;
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, (*argv)[i], size, NULL, NULL);
    }
    return true;
}

bool system_open(File *file, const char *path) {
    /* With these flags it opens what POSIX would: a file that is being written, or a folder. */
    HANDLE handle = path ? CreateFileW(widen(path), GENERIC_READ,
                                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL)
                         : GetStdHandle(STD_INPUT_HANDLE);
    if (!check(handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN))
        return false;
    /* A pipe has no number of its own, so its handle stands for it. Handles fit in 32 bits. */
    const int descriptor = HandleToLong(handle);
    *file = (File){descriptor, GetFileType(handle) != FILE_TYPE_DISK, {(uint64_t)descriptor, 0}};
    BY_HANDLE_FILE_INFORMATION about;
    if (!file->may_block && GetFileInformationByHandle(handle, &about)) {
        file->identity[0] = about.dwVolumeSerialNumber;
        file->identity[1] = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow;
    }
    return true;
}

void system_close(const File *file) {
    if (LongToHandle(file->descriptor) != GetStdHandle(STD_INPUT_HANDLE))
        CloseHandle(LongToHandle(file->descriptor));
}

ptrdiff_t system_read(const File *file, char *buffer, size_t size) {
    HANDLE handle = LongToHandle(file->descriptor);
    /* A pipe ends with an error. While it is open, an empty read is only an empty write. */
    DWORD count;
    do
        if (!check(ReadFile(handle, buffer, (DWORD)size, &count, NULL)))
            return errno == EPIPE ? 0 : -1;
    while (count == 0 && PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL));
    return count;
}

bool system_write(const char *bytes, size_t count) {
    return write_all(GetStdHandle(STD_OUTPUT_HANDLE), bytes, count);
}

void system_write_error(const char *line) {
    write_all(GetStdHandle(STD_ERROR_HANDLE), line, strlen(line));
}

/* Windows reports a full disk at the write. */
bool system_close_output(void) {
    return true;
}

bool system_input_is_terminal(void) {
    return is_console(GetStdHandle(STD_INPUT_HANDLE));
}
