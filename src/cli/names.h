/* The words for the two players. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "input/slice.h"
#include "options.h"
#include "output.h"
#include "stonegame/player.h"

#include <stdint.h>

/* The arguments that print a Slice as "%.*s". */
#define SLICE(slice) (int)(slice).length, (slice).bytes

typedef struct {
    Slice of[2]; /* by stonegame_player */
} Names;

/* Takes --names, or the game's own. Complains and returns false if they cannot serve. */
bool names_read(Names *names, const Options *options);

/* Prints each stonegame_player as a line. */
void print_winners(Output *out, const Names *names, const uint8_t *winners, size_t count);

/* Whether two words are the same, ignoring ASCII case. */
bool same_word(Slice first, Slice second);

static inline stonegame_player opponent(stonegame_player player) {
    return player == STONEGAME_FIRST ? STONEGAME_SECOND : STONEGAME_FIRST;
}

#endif
