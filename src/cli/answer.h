/* A game with its winner, and all that can become of one. */
#pragma once

#include "cli.h"

typedef struct {
    File file;
    const char *name; /* its path, or <stdin> */
    char label[4096]; /* the same, safe to show */
    Window window;
} Input;

typedef struct {
    const Settings *settings;
    const Slice *names;
    bool is_slow;    /* The method is loop or scan. */
    bool has_origin; /* Each answer starts with its file or its line. */
    Input input;
    const Game *game;
    stonegame_player winner;
    uint64_t games; /* so far, in all files */

    bool checks; /* Only then does the rest matter. */
    stonegame_player expected;
    uint64_t failed;
    uint64_t missing;  /* how many games came after the last word */
    bool told_case;    /* A word in another case has had its note. */
    bool has_given_up; /* A word was too long. */
    Input claims;
    Source words;
} Run;

/* The path "-" is standard input. */
void input_open(Input *input, const char *path, const Format *format);
Source input_source(Input *input);

/* Prints what an answer starts with, if anything: "games.txt:2: ". */
void print_origin(const Run *run);

void print_json(const Run *run);
void print_explanation(const Run *run);

/* Call these before each file of games, for each game, and after the last. */
void check_start(Run *run);
void check_winner(Run *run);
Status check_finish(Run *run);
