/* How large a game and a file may become: by the layout, the counts, the header and the bounds.
 * The rules and the quick loop both ask here. */
#pragma once

#include "progress.h"

/* Returns whether a contest has had all the games that it counts. */
bool is_contest_over(const Progress *progress);

/* Returns how many more games the file may have. */
uint64_t games_left(const Progress *progress);

/* Returns how many more piles --sum allows, counting those of the game under way as to come. */
uint64_t piles_left(const Progress *progress);

/* Returns how many numbers the game under way, or else the next one, may have in all. */
uint64_t most_in_game(const Progress *progress);

/* Returns how many of them may stand on the current line. */
uint64_t most_on_line(const Progress *progress);

/* Refuses a number for which the game or the line has no room, and tells which limit it meets. */
void check_room(const Progress *progress, Slice number);

/* Refuses a budget or a pile that is outside --min and --max. */
void check_value(const Progress *progress, Slice number, uint64_t value);

/* Fails unless the bounds allow the file so many games, the last of them with so many piles. */
void check_sizes(const Progress *progress, Place place, uint64_t games, uint64_t length);

/* Fails for a list that has more or fewer piles than its count. */
_Noreturn void refuse_list_length(const Progress *progress);

/* Returns the place for an error that concerns the whole game under way. */
Place game_place(const Progress *progress);
