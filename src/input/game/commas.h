/* The commas that may be part of a number: 1,500 is a thousand and a half to one writer, one and a
 * half to another, and two numbers to a third. Whether a comma parts two numbers is decided here;
 * number.c only reads the commas that quotes put inside a number. */
#pragma once

#include "input/lex/lexer.h"
#include "progress.h"

/* What parts a number from the one before it. */
typedef enum { NO_JOINT, BARE_COMMA, SPACED_COMMA, NO_COMMA, JOINTS } Joint;

/* What is known of a plain line's commas. It starts from zeros. */
typedef struct {
    bool has_joint[JOINTS];
    bool after_leading_zero; /* The last number was written as 007 is. */
    uint64_t groups;         /* how many numbers may be the groups of one: 3 after 1,500,000 */
    Place between_groups;    /* the first comma between such groups; or line 0 */
} Commas;

/* Refuses the lexer's number if the joint before it leaves open what it is. */
void commas_check(Commas *commas, const Progress *progress, const Lexer *lexer, Joint joint);

/* Returns whether plain numbers after more of the same joint would change nothing here. */
bool commas_are_settled(const Commas *commas);

/* At a line's end: with no layout, 2,500,750 may be one number, so the game must not end there. */
void commas_doubt_groups(const Commas *commas, Progress *progress);

/* After a game's first pile: "2,500" may be two piles, so the game must not end there. */
void commas_doubt_quoted(Progress *progress, const Token *pile);

/* Refuses two numbers that are the halves of 2,050: nobody writes 050 beside a plain 2. */
void commas_check_halves(const Source *source, Slice left, Slice right);

/* Returns whether a cell's text is a list of piles, and not one number. One comma alone may mark
 * decimals, so the caller says whether that is enough. */
bool is_list_in_cell(Slice text, bool is_one_comma_enough);
