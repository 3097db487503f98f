/* Windows' own calls, not the C runtime's, which would translate line ends and code pages. */
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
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
    size_t done = 0;
    while (done < count) {
        DWORD written = 0;
        if (!check(WriteFile(handle, bytes + done, (DWORD)(count - done), &written, NULL)))
            return false;
        done += written;
    }
    return true;
}

/* With these flags it opens what POSIX would: a file that is being written, or a folder. */
static HANDLE open_path(const char *path) {
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileW(widen(path), GENERIC_READ, sharing, NULL, OPEN_EXISTING,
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
    *file = (File){.descriptor = HandleToLong(handle),
                   .may_block = !is_on_disk,
                   .device = about.dwVolumeSerialNumber,
                   .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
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

bool system_output_is_terminal(void) {
    return is_console(GetStdHandle(STD_OUTPUT_HANDLE));
}
