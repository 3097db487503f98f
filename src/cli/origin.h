/* Where input comes from: a file, standard input or the operands; and how to name a place in it. */
#ifndef CLI_ORIGIN_H
#define CLI_ORIGIN_H

#include "input/text.h"
#include "options.h"
#include "output.h"

#include <sys/stat.h>

enum { LABEL_SIZE = 4096 };

typedef struct {
    int descriptor;
    struct stat status;
    Output *pending;        /* flushed before each read, if a read may block */
    char *const *operands;  /* those not yet begun, */
    size_t operand_count;   /* how many they are, */
    Slice operand;          /* and the rest of the current one */
    char label[LABEL_SIZE]; /* empty for operands */
} Origin;

/* Each complains and returns false if it cannot. The path "-" is standard input. */
bool origin_open_file(Origin *origin, const char *path, Output *pending);
bool origin_open_operands(Origin *origin, const Options *options);

/* Whether both would read the same file or pipe. */
bool origin_is_same(const Origin *first, const Origin *second);

Source origin_source(Origin *origin);

/* Prints an error or a note with its place, on standard error. Returns false. */
bool origin_report(const Origin *origin, const Message *message);

/* If an operand is no number but names a file, complains of that and returns true. */
bool origin_suggest_file(const Options *options);

#endif
