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

Words system_arguments(Words arguments) {
    return arguments;
}

Words system_expand(Words paths) {
    return paths;
}

/* A file must not take the place of a standard stream that was closed. */
static int open_apart(const char *path) {
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0 || descriptor > STDERR_FILENO)
        return descriptor;
    const int moved = fcntl(descriptor, F_DUPFD, STDERR_FILENO + 1);
    close(descriptor);
    return moved;
}

bool system_open(File *file, const char *path) {
    const int descriptor = path ? open_apart(path) : STDIN_FILENO;
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return false;
    *file = (File){descriptor, !S_ISREG(status.st_mode), (uint64_t)status.st_dev, status.st_ino};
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
