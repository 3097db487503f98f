/* Exact solvers for two stone games.
 *
 * No function does I/O, allocates, keeps global state or can fail, and each is right for every
 * 64-bit argument. */
#ifndef STONEGAME_STONEGAME_H
#define STONEGAME_STONEGAME_H

#define STONEGAME_VERSION_MAJOR 3
#define STONEGAME_VERSION_MINOR 0
#define STONEGAME_VERSION_PATCH 0

#include "alternating.h"
#include "piles.h"

#endif
