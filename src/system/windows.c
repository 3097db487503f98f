/* Windows' own calls, not the C runtime's, which would translate line ends and code pages. */
#include "system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* After a failure, sets errno. A wildcard that matched nothing is an invalid name. */
static bool check(bool succeeded) {
    static const DWORD causes[][2] = {{ERROR_FILE_NOT_FOUND, ENOENT},
                                      {ERROR_PATH_NOT_FOUND, ENOENT},
                                      {ERROR_INVALID_NAME, ENOENT},
                                      {ERROR_ACCESS_DENIED, EACCES},
                                      {ERROR_SHARING_VIOLATION, EACCES},
                                      {ERROR_BROKEN_PIPE, EPIPE},
                                      {ERROR_NO_DATA, EPIPE},
                                      {ERROR_PIPE_NOT_CONNECTED, EPIPE},
                                      {ERROR_INVALID_FUNCTION, EISDIR},
                                      {ERROR_DISK_FULL, ENOSPC}};
    size_t i = 0;
    while (i < ARRAYSIZE(causes) && causes[i][0] != GetLastError())
        i++;
    if (!succeeded)
        errno = i < ARRAYSIZE(causes) ? (int)causes[i][1] : EIO;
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

bool system_open(File *file, const char *path) {
    /* With these flags it opens what POSIX would: a file that is being written, or a folder. */
    HANDLE handle = path ? CreateFileW(widen(path), GENERIC_READ,
                                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL)
                         : GetStdHandle(STD_INPUT_HANDLE);
    if (!check(handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN))
        return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    const bool is_file = GetFileType(handle) == FILE_TYPE_DISK;
    if (is_file)
        GetFileInformationByHandle(handle, &about);
    /* Handles fit in 32 bits. */
    *file = (File){HandleToLong(handle), !is_file, about.dwVolumeSerialNumber,
                   (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow};
    return true;
}

void system_close(const File *file) {
    if (LongToHandle(file->descriptor) != GetStdHandle(STD_INPUT_HANDLE))
        CloseHandle(LongToHandle(file->descriptor));
}

ptrdiff_t system_read(const File *file, char *buffer, size_t size) {
    HANDLE handle = LongToHandle(file->descriptor);
    /* An empty read is not the end if it is an empty write to a pipe, or Ctrl+C at a console. */
    DWORD count;
    do {
        SetLastError(ERROR_SUCCESS);
        if (!check(ReadFile(handle, buffer, (DWORD)size, &count, NULL)))
            return errno == EPIPE ? 0 : -1;
    } while (count == 0 && (GetLastError() == ERROR_OPERATION_ABORTED ||
                            PeekNamedPipe(handle, NULL, 0, NULL, NULL, NULL)));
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

bool system_output_is_terminal(void) {
    return is_console(GetStdHandle(STD_OUTPUT_HANDLE));
}
