#include "stonegame/piles.h"

stonegame_piles_analysis stonegame_piles_analyze(const uint64_t *piles, size_t count,
                                                 stonegame_play play) {
    /* With no piles left, the player to move has lost in normal play, and won in misere play. */
    stonegame_piles_analysis result = {.nim_value = play == STONEGAME_MISERE ? 1 : 0};
    for (size_t i = count; i-- > 0;) {
        const uint64_t pile = piles[i];
        if (pile == 0)
            continue;
        /* Hand the later piles to the opponent if they are lost, and else keep them. */
        result.pile = i;
        result.take = result.nim_value == 0 ? pile : pile - 1;
        result.nim_value = pile <= result.nim_value ? pile - 1 : pile;
    }
    result.winner = result.nim_value != 0 ? STONEGAME_FIRST : STONEGAME_SECOND;
    result.has_move = result.take != 0;
    return result;
}

stonegame_player stonegame_piles_scan(const uint64_t *piles, size_t count, stonegame_play play) {
    return stonegame_piles_analyze(piles, count, play).winner;
}

void stonegame_piles_add(stonegame_piles_stream *stream, uint64_t pile) {
    /* Before any larger pile, this one is 0 or 1. Neither line branches, as piles are random. */
    stream->larger |= pile > 1;
    stream->ones += stream->larger ? 0 : pile;
}

stonegame_player stonegame_piles_winner(const stonegame_piles_stream *stream, stonegame_play play) {
    /* The leading 1s are forced moves. What matters is who is to move after them. */
    const bool first_moves = stream->ones % 2 == 0;
    const bool mover_wins = stream->larger || play == STONEGAME_MISERE;
    return first_moves == mover_wins ? STONEGAME_FIRST : STONEGAME_SECOND;
}
