/* Where input comes from: a file, standard input or the operands; and how to name a place in it. */
#pragma once

#include "input/text/text.h"
#include "settings.h"
#include "system/system.h"

typedef struct {
    /* These are for a file. */
    File file;
    Output *pending;  /* It is flushed before a read that may block. */
    const char *name; /* the path, or <stdin> */
    char label[4096]; /* the same, safe to show */

    /* These are for operands, and else NULL. */
    Slice operand;               /* the rest of the current one */
    const char *const *operands; /* those that are not yet begun, up to a NULL */
} Origin;

/* Complains and returns false if it cannot. The path "-" is standard input. */
bool origin_open_file(Origin *origin, const char *path, const Settings *settings, Output *pending);

/* There is at least one operand, and a NULL after the last. */
void origin_open_operands(Origin *origin, const char *const *operands);

Source origin_source(Origin *origin);

/* Each prints a message with its place on standard error. */
void origin_tell_note(const Origin *origin, const Message *note);
void origin_tell_error(const Origin *origin, const Message *error);
