/* A bad system. Reads and writes are interrupted, put off and cut short in turn, and memory runs
 * out at a megabyte. With $FULL_DISK the output fails as it is closed, and with $NO_INODES no file
 * has a number. Brackets around a name reach libc's function. */
#include "flaky.h"

#include <errno.h>
#include <stdbool.h>

static bool fails(unsigned *calls) {
    errno = *calls % 3 == 0 ? EINTR : EAGAIN;
    return ++*calls % 3 != 0;
}

ssize_t flaky_read(int descriptor, void *buffer, size_t size) {
    static unsigned calls;
    return fails(&calls) ? -1 : (read)(descriptor, buffer, size < 101 ? size : 101);
}

ssize_t flaky_write(int descriptor, const void *buffer, size_t size) {
    static unsigned calls;
    return fails(&calls) ? -1 : (write)(descriptor, buffer, size < 3 ? size : 3);
}

int flaky_close(int descriptor) {
    errno = ENOSPC;
    return descriptor == STDOUT_FILENO && getenv("FULL_DISK") ? -1 : (close)(descriptor);
}

void *flaky_realloc(void *block, size_t size) {
    return size > 1000000 ? NULL : (realloc)(block, size);
}

int flaky_fstat(int descriptor, struct stat *status) {
    const int result = (fstat)(descriptor, status);
    if (getenv("NO_INODES"))
        status->st_ino = 0;
    return result;
}
