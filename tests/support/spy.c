/* Stands in for the solvers. Each method says on standard error that it ran. */
#include "stonegame/stonegame.h"

#include <stdio.h>

static stonegame_player report(const char *method) {
    fprintf(stderr, "%s\n", method);
    return STONEGAME_FIRST;
}

#define UNUSED __attribute__((unused))

stonegame_player spy_loop(UNUSED uint64_t a, UNUSED uint64_t b) {
    return report("loop");
}

stonegame_player spy_sqrt(UNUSED uint64_t a, UNUSED uint64_t b) {
    return report("sqrt");
}

stonegame_player spy_scan(UNUSED const uint64_t *piles, UNUSED size_t count,
                          UNUSED stonegame_play play) {
    return report("scan");
}

stonegame_player spy_stream(UNUSED const stonegame_piles_stream *stream,
                            UNUSED stonegame_play play) {
    return report("stream");
}
