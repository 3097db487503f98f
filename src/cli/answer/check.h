/* Compares each winner with a claim, from --expect, --check or --compare. */
#pragma once

#include "solved.h"

/* Start with zeros. */
typedef struct {
    uint64_t failed;
    uint64_t missing; /* games after the last word; this and the rest are for --compare */
    Origin origin;
    Log log;
    Text words;
    Buffers buffers;
} Checker;

/* Before each file of games, and for each game. They complain and return false on an error. */
bool check_start(Checker *checker, const Solved *solved);
bool check_winner(Checker *checker, const Solved *solved);

/* After the last game: reports missing or surplus words, and prints the counts. */
Status check_finish(Checker *checker, const Solved *solved);
