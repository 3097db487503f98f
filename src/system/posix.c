#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* After a failed read or write, returns whether to try again. It waits for `events` if need be. */
static bool should_retry(int descriptor, short events) {
    /* Whoever shares the descriptor may have made it non-blocking. */
    struct pollfd wanted = {.fd = descriptor, .events = events};
    if (errno == EAGAIN && poll(&wanted, 1, -1) >= 0)
        return true;
    return errno == EINTR;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows writes through both */
bool system_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    return true;
}

bool system_open(File *file, const char *path) {
    const int descriptor = path ? open(path, O_RDONLY) : STDIN_FILENO;
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return false;
    *file = (File){.descriptor = descriptor,
                   .may_block = !S_ISREG(status.st_mode),
                   .device = (uint64_t)status.st_dev,
                   .number = status.st_ino};
    return true;
}

void system_close(const File *file) {
    if (file->descriptor != STDIN_FILENO)
        close(file->descriptor);
}

ptrdiff_t system_read(const File *file, char *buffer, size_t size) {
    for (;;) {
        const ptrdiff_t count = read(file->descriptor, buffer, size);
        if (count >= 0 || !should_retry(file->descriptor, POLLIN))
            return count;
    }
}

bool system_write(const char *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        const ptrdiff_t written = write(STDOUT_FILENO, bytes + done, count - done);
        if (written >= 0)
            done += (size_t)written;
        else if (!should_retry(STDOUT_FILENO, POLLOUT))
            return false;
    }
    return true;
}

void system_write_error(const char *line) {
    (void)fputs(line, stderr);
}

bool system_close_output(void) {
    return close(STDOUT_FILENO) == 0 || errno == EBADF || errno == EINTR;
}

bool system_input_is_terminal(void) {
    return isatty(STDIN_FILENO);
}

bool system_output_is_terminal(void) {
    return isatty(STDOUT_FILENO);
}
