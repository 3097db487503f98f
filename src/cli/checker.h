/* Compares each winner with a claim, from --expect, --check or --compare. */
#ifndef CLI_CHECKER_H
#define CLI_CHECKER_H

#include "input/reader.h"
#include "input/words.h"
#include "names.h"
#include "origin.h"

typedef struct {
    Output *out;
    const Names *names;
    const Origin *games;
    const char *expected; /* for --expect */
    Words *words;         /* for --compare, */
    Origin origin;        /* with their origin */
    uint64_t checked, failed;
} Checker;

/* The first three fields are set. Complains and returns false on an error. */
bool checker_open(Checker *checker, const Options *options);
void checker_close(Checker *checker);

/* Checks the game just read. An unknown claim in its line becomes the reader's error. Returns
 * false, having complained, if the compared words cannot be read. */
bool checker_judge(Checker *checker, Reader *reader, stonegame_player winner);

/* After the last game: looks for surplus words, and prints the counts. */
Status checker_finish(Checker *checker);

#endif
