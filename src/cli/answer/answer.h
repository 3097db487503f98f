/* A batch of games with their winners, and all that can become of one. */
#pragma once

#include "cli/origin.h"
#include "cli/settings.h"

typedef struct {
    const Settings *settings;
    Output *out;
    Origin origin;    /* of the games */
    uint64_t earlier; /* how many games came before these, in all files */
    const Batch *batch;
    uint8_t winners[BATCH_GAMES]; /* each a stonegame_player */
    size_t tag_length;            /* 0 unless there are several files; */
    char tag[1 << 15];            /* then each answer names its own with these bytes */
} Solved;

/* Fills in the winners, by the chosen method. */
void find_winners(Solved *solved);

void print_winners(const Solved *solved);
void print_json(const Solved *solved);
void print_explanations(const Solved *solved);

/* Makes the tag a member of a JSON object, and returns its length. */
size_t tag_json(Solved *solved);

/* Compares each winner with a claim, from --expect, --check or --compare. Start from zeros. */
typedef struct {
    uint64_t failed;
    uint64_t missing; /* games after the last word; this and the rest are for --compare */
    Origin origin;
    Log log;
    Text words;
    Buffers buffers;
} Checker;

/* Before each file of games, and for each batch. They complain and return false on an error. */
bool check_start(Checker *checker, const Solved *solved);
bool check_batch(Checker *checker, const Solved *solved);

/* After the last game: reports missing or surplus words, and prints the counts. */
Status check_finish(Checker *checker, const Solved *solved);
