#include "game.h"

#include <stdlib.h>
#include <string.h>

/* The text is the plain path's: good numbers, with a gap between each two. */
static uint64_t convert_number(const char *text, size_t index) {
    static const char digits[] = "0123456789";
    for (size_t i = 0; i < index; i++) {
        text += strspn(text, digits);
        text += strcspn(text, digits);
    }
    return strtoull(text, NULL, 10);
}

uint64_t game_number(const Game *game, size_t index) {
    if (game->digits != NULL)
        return convert_number(game->digits, index);
    return game->held != NULL ? game->held[index] : game->head[index];
}

uint64_t game_budget(const Game *game, stonegame_player player) {
    return game->head[player];
}

const uint64_t *game_piles(const Game *game) {
    return game->held;
}
