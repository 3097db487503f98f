#include "play.h"

#include <inttypes.h>

enum { MOVES_AT_END = 10 };

static int width_of(const char *title, uint64_t largest) {
    return (int)most(strlen(title), (uint64_t)decimal_width(largest));
}

static int move_width(const Play *play) {
    return width_of("Move", play->moves);
}

static int column_width(const Play *play, size_t column) {
    return width_of(play->titles[column], play->largest[column]);
}

static void print_titles(const Play *play) {
    print("\n%*s  ", move_width(play), "Move");
    for (size_t i = 0; i < PLAY_COLUMNS; i++)
        print("%*s  ", column_width(play, i), play->titles[i]);
    print("Player\n");
}

void play_print_move(const Play *play, uint64_t move, const uint64_t cells[PLAY_COLUMNS]) {
    const uint64_t later = play->moves - move;
    if (move > MOVES_AT_END && later >= MOVES_AT_END) {
        /* The last move that is left out stands for them all. */
        const uint64_t left_out = move - MOVES_AT_END;
        if (later == MOVES_AT_END)
            print("%*s  %" PRIu64 " move%s left out\n", move_width(play), "...", left_out,
                  plural(left_out));
        return;
    }
    if (move == 1)
        print_titles(play);
    print("%*" PRIu64 "  ", move_width(play), move);
    for (size_t i = 0; i < PLAY_COLUMNS; i++)
        print("%*" PRIu64 "  ", column_width(play, i), cells[i]);
    print_line(play->names[player_of(move)]);
}

uint64_t play_next_shown(const Play *play, uint64_t move) {
    const bool skips_middle = move == MOVES_AT_END && play->moves > 2 * MOVES_AT_END;
    return skips_middle ? play->moves - MOVES_AT_END : move + 1;
}
