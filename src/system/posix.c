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
Words system_start(Words arguments) {
    if (fcntl(STDIN_FILENO, F_GETFD) < 0)
        (void)open("/dev/null", O_WRONLY);
    return arguments;
}

Words system_expand(Words paths) {
    return paths;
}

bool system_open(File *file, const char *path) {
    const int descriptor = path ? open(path, O_RDONLY) : STDIN_FILENO;
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return false;
    *file = (File){descriptor, (uint64_t)status.st_dev, status.st_ino};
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

bool system_close_output(void) {
    return close(STDOUT_FILENO) == 0 || errno == EBADF || errno == EINTR;
}
