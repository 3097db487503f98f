/* Whether a field names a player. */
#pragma once

#include "field.h"
#include "format.h"
#include "output/error.h"

/* The two names, and the first byte at which they differ. Claims are as good as random, so the name
 * to compare is chosen by that byte, and not by a branch. */
typedef struct {
    Slice names[2];
    size_t offset;
    uint8_t by_byte[UINT8_MAX + 1]; /* the player that each byte there points to */
} Players;

Players players_of(const Format *format);

/* Returns whether a text in a source's window starts with a player's name, in any ASCII case. It
 * sets `name` to that start, and `player`. */
static inline bool match_name(const Players *players, const char *at, Slice *name,
                              stonegame_player *player) {
    *player = players->by_byte[(uint8_t)at[players->offset]];
    *name = (Slice){at, players->names[*player].length};
    return slice_matches(*name, players->names[*player]);
}

/* Returns whether the field is a player's name, and sets `player` if so. Padding and quotes do not
 * matter either. */
bool find_player(const Format *format, Slice field, stonegame_player *player);

/* The same, where it does not matter which player. */
bool is_player(const Format *format, Slice field);

/* Returns the end of a message that shows the form of a line, if that needs a claim. */
Advice advise_claim(const Format *format);

/* Returns why a claim that names no player is wrong: the rest of a sentence that starts with it. */
Advice advise_names(const Format *format);

/* Refuses a file's first field if it is a player's name. The file would be refused anyway. */
void check_is_no_winner(const Format *format, Place place, Slice field);
