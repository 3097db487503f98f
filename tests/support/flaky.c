/* Linked over libc with --wrap: reads and writes are interrupted, put off and cut short in turn,
 * and memory runs out at a megabyte. */
#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

ssize_t real_read(int descriptor, void *buffer, size_t size) __asm__("__real_read");
ssize_t real_write(int descriptor, const void *buffer, size_t size) __asm__("__real_write");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
ssize_t flaky_read(int descriptor, void *buffer, size_t size) __asm__("__wrap_read");
ssize_t flaky_write(int descriptor, const void *buffer, size_t size) __asm__("__wrap_write");
void *flaky_realloc(void *block, size_t size) __asm__("__wrap_realloc");

static bool fails(unsigned *calls) {
    errno = *calls % 3 == 0 ? EINTR : EAGAIN;
    return ++*calls % 3 != 0;
}

ssize_t flaky_read(int descriptor, void *buffer, size_t size) {
    static unsigned calls;
    return fails(&calls) ? -1 : real_read(descriptor, buffer, size < 101 ? size : 101);
}

ssize_t flaky_write(int descriptor, const void *buffer, size_t size) {
    static unsigned calls;
    return fails(&calls) ? -1 : real_write(descriptor, buffer, size < 3 ? size : 3);
}

void *flaky_realloc(void *block, size_t size) {
    return size > 1000000 ? NULL : real_realloc(block, size);
}
