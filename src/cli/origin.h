/* Where input comes from: a file, standard input or the operands; and how to name a place in it. */
#pragma once

#include "input/text/text.h"
#include "output.h"
#include "system/system.h"

typedef struct {
    File file;
    Output *pending;             /* flushed before a read that may block */
    const char *const *operands; /* those not yet begun, up to a NULL, */
    Slice operand;               /* and the rest of the current one */
    const char *name;            /* the path, or <stdin>; NULL for operands */
    char label[4096];            /* the same, safe to show; empty for operands */
} Origin;

/* Complains and returns false if it cannot. The path "-" is standard input. */
bool origin_open_file(Origin *origin, const char *path, Output *pending);

/* What reads it. */
ptrdiff_t origin_read(void *context, char *buffer, size_t size);

/* Prints a message with its place on standard error. `kind` is "note: ", or empty. */
void origin_tell(const Origin *origin, const char *kind, const Message *message);
