/* A game with its winner, and all that can become of one. */
#pragma once

#include "settings.h"
#include "system/system.h"

/* An open file of games, or of the words of --compare. */
typedef struct {
    File file;
    const char *name; /* its path, or <stdin> */
    char label[4096]; /* the same, safe to show */
} Input;

/* The path "-" is standard input. */
void input_open(Input *input, const char *path, const Settings *settings);
Source input_source(Input *input, Window *window);

typedef struct {
    const Settings *settings;
    Input input; /* where the game comes from, unless that is the operands */
    const Game *game;
    stonegame_player winner;
    uint64_t games; /* how many there were so far, in all files */
} Solved;

/* Prints what an answer starts with, if anything: "games.txt: ". */
void print_origin(const Solved *solved);

void print_json(const Solved *solved);
void print_explanation(const Solved *solved);

/* Compares each winner with a claim, from --expect, --check or --compare. It starts as zeros. */
typedef struct {
    uint64_t failed;

    /* The rest is for --compare. */
    uint64_t missing;  /* how many games came after the last word */
    bool told_case;    /* A word in another case has had its note. */
    bool has_given_up; /* A word was too long, and no more are read. */
    Input input;
    Source words;
    Window window;
} Checker;

/* Call these before each file of games, for each game, and after the last. */
void check_start(Checker *checker, const Solved *solved);
void check_winner(Checker *checker, const Solved *solved);
Status check_finish(Checker *checker, const Solved *solved);
