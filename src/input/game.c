#include "game.h"

#include <stdlib.h>

uint64_t game_number(const Game *game, size_t index) {
    if (game->digits.length == 0)
        return game->piles ? game->piles[index] : game->head[index];
    const char *at = game->digits.bytes;
    for (; index > 0; index--) {
        at += strspn(at, DIGITS);
        at += strcspn(at, DIGITS);
    }
    return strtoull(at, NULL, 10);
}
