#include "game.h"

#include <stdlib.h>

uint64_t game_number(const Game *game, size_t index) {
    if (!game->digits)
        return game->piles ? game->piles[index] : game->head[index];
    const char *at = game->digits;
    for (; index > 0; index--) {
        at += strspn(at, "0123456789");
        at += strcspn(at, "0123456789");
    }
    return strtoull(at, NULL, 10);
}
