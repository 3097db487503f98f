#include "error.h"

#include <stdlib.h>

void *try_resize(void *block, size_t size) {
    return realloc(block, size);
}

void *resize(void *block, size_t size) {
    block = try_resize(block, size);
    if (!block)
        fail("out of memory; allow the program a few MiB more");
    return block;
}

void release(void *block) {
    free(block);
}
