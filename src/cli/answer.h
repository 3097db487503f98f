/* A game with its winner, and the three ways to print that. */
#pragma once

#include "input.h"
#include "options.h"
#include "output/digits.h"
#include "output/output.h"

typedef struct {
    const Settings *settings;
    const Input *input; /* the game's file; not open if the game is in the operands */
    const Game *game;
    stonegame_player winner;
} Answer;

/* Returns whether each answer names its file, as it does if there are several. */
static inline bool shows_file(const Settings *settings) {
    return !settings->format.operands && settings->inputs.count > 1;
}

/* What is prepared for the answers to one file. */
typedef struct {
    Slice file;    /* It is empty if no file is shown. */
    bool has_line; /* -n */

    /* The next answer's line mostly differs from the last one's only in its last digit. */
    uint64_t tens;
    char digits[NUMBER_ROOM];
    size_t width;

    const Slice *names;
    bool is_bare;              /* An answer is only a short name and a line end: */
    char lines[2][SHORT_TEXT]; /* one of these, */
    size_t lengths[2];         /* which have these lengths, or 0 if the names are too long. */
} Printer;

Printer printer_for(const Settings *settings, const Input *input);

/* Prints what the answer for a game on this line starts with, if anything: "games.txt:2: ". */
void print_origin(Printer *printer, uint64_t line);

/* Prints a line with the game's origin and its winner. */
void print_winner(Printer *printer, uint64_t line, stonegame_player winner);

/* json.c: prints a game with its analysis, as an object on one line. */
void print_json(const Answer *answer);

/* explain.c: prints the winner, the reason and the play, below a rule unless it is the first. */
void print_explanation(const Answer *answer, bool is_first);
