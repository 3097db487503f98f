/* What both games share: the two players. */
#ifndef STONEGAME_PLAYER_H
#define STONEGAME_PLAYER_H

/* The first player is X in alternating and A in piles. The values may index an array of two. */
typedef enum { STONEGAME_FIRST = 0, STONEGAME_SECOND = 1 } stonegame_player;

#endif
