/* Numbers into games, by the layout and its counts. The rules for lines and rows report here what
 * they have read. */
#pragma once

#include "input/lex/token.h"
#include "progress.h"

/* Returns the progress at the start of an input. */
Progress layout_start(const Format *format, const Source *source, Receiver *receive, void *context);

/* Says that the game under way starts on this line, unless it has begun. */
void layout_begin(Progress *progress, uint64_t line);

/* Takes a good number: as a count if one is due, and else as a budget or a pile. */
void layout_number(Progress *progress, const Token *number);

/* Gives the last number the name that it was written with: 'a' or 'b'. */
void layout_name_budget(Progress *progress, const Token *number, char name);

/* Starts the list that is to be the game. `text` is its bracket, or else its first number. */
void layout_open_list(Progress *progress, Slice text);

/* Ends that list. */
void layout_close_list(Progress *progress);

/* Takes a field as the game's winner. */
void layout_claim(Progress *progress, Slice field);

/* Refuses a claim that has no game before it. */
_Noreturn void refuse_lone_claim(Place place, Slice claim);

/* Ends a line or a row. This may hand over a game, so all of the line must have been found good. */
void layout_end_line(Progress *progress);

/* Ends the lines whose piles the quick loop has added to the game under way. */
void layout_pass_lines(Progress *progress);

/* Ends the input: hands over any last game, and frees the progress's memory. */
void layout_end_input(Progress *progress);

/* Hands over whole games that the caller has checked. `piles` is how many numbers they have. */
void layout_deliver(Progress *progress, const Game *games, size_t count, uint64_t piles);

/* Returns whether the next number is a count. */
bool layout_needs_count(const Progress *progress);

/* Returns whether the game under way has all the numbers that a layout with counts gives it. */
bool layout_is_counted_out(const Progress *progress);

/* Returns how many piles may be added to the game under way, on any lines, without coming here. A
 * counted game's last pile must come here, as it ends the game. */
uint64_t layout_room(const Progress *progress);
