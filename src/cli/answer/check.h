/* Compares each winner with a claim, from --expect, --check or --compare. */
#pragma once

#include "answer.h"
#include "cli/origin.h"

/* Start from zeros. */
typedef struct {
    uint64_t failed;
    Origin origin; /* the rest is for --compare */
    Log log;
    Text words;
    Buffers buffers;
} Checker;

/* Each complains and returns false if the compared words cannot be read. */
bool check_open_words(Checker *checker, const Origin *games, const char *path, Output *out);
bool check_batch(Checker *checker, const Solved *solved);

/* After the last game: looks for surplus words, and prints the counts. */
Status check_finish(Checker *checker, const Solved *solved);
