#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whoever shares the descriptor may have made it non-blocking, so this may wait. */
static bool should_retry(int descriptor, short events) {
    struct pollfd wanted = {.fd = descriptor, .events = events};
    return (errno == EAGAIN && poll(&wanted, 1, -1) >= 0) || errno == EINTR;
}

/* No file may take the place of a closed standard input, so one that cannot be read does. */
bool system_start(Words *arguments) {
    (void)arguments;
    if (fcntl(STDIN_FILENO, F_GETFD) < 0)
        (void)open("/dev/null", O_WRONLY);
    return true;
}

bool system_expand(Words *paths) {
    (void)paths;
    return true;
}

bool system_open(File *file, const char *path) {
    file->descriptor = path ? open(path, O_RDONLY) : STDIN_FILENO;
    return file->descriptor >= 0;
}

void system_close(File file) {
    if (file.descriptor != STDIN_FILENO)
        close(file.descriptor);
}

bool system_is_same_file(File one, File other) {
    if (one.descriptor == other.descriptor)
        return true;
    struct stat first;
    struct stat second;
    if (fstat(one.descriptor, &first) != 0 || fstat(other.descriptor, &second) != 0)
        return false;
    /* Some systems give every pipe the number 0. */
    return first.st_ino != 0 && first.st_ino == second.st_ino && first.st_dev == second.st_dev;
}

ptrdiff_t system_read(File file, char *buffer, size_t size) {
    for (;;) {
        const ptrdiff_t count = read(file.descriptor, buffer, size);
        if (count >= 0 || !should_retry(file.descriptor, POLLIN))
            return count;
    }
}

bool system_write(Stream stream, Slice text) {
    while (text.length) {
        const ptrdiff_t count = write((int)stream, text.bytes, text.length);
        if (count >= 0)
            cut(&text, (size_t)count);
        else if (!should_retry((int)stream, POLLOUT))
            return false;
    }
    return true;
}

bool system_is_terminal(Stream stream) {
    return isatty((int)stream);
}

/* An output that was closed from the start is no fault, if nothing had to be written to it. */
bool system_close_output(void) {
    return close(STDOUT_FILENO) == 0 || errno == EBADF || errno == EINTR;
}
