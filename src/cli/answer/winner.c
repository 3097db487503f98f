#include "answer.h"

static stonegame_player solve(const Batch *batch, size_t i, const Settings *settings) {
    const Piles *piles = &batch->piles[i];
    if (settings->format.pairs && settings->slow_method)
        return stonegame_alternating_loop(batch->numbers[2 * i], batch->numbers[2 * i + 1]);
    if (settings->format.pairs)
        return stonegame_alternating_sqrt(batch->numbers[2 * i], batch->numbers[2 * i + 1]);
    if (settings->slow_method)
        return stonegame_piles_scan(piles->values, (size_t)piles->count, settings->play);
    const stonegame_piles_stream opening = {piles->opening.ones, piles->opening.larger};
    return stonegame_piles_winner(&opening, settings->play);
}

void find_winners(Solved *solved) {
    const Batch *const batch = solved->batch;
    const Settings settings = *solved->settings;
    for (size_t i = 0, count = batch->count; i < count; i++)
        solved->winners[i] = (uint8_t)solve(batch, i, &settings);
}

static void print_long_lines(const Solved *solved) {
    const size_t tag = solved->tag_length;
    for (size_t i = 0; i < solved->batch->count; i++) {
        const Slice name = solved->settings->format.names[solved->winners[i]];
        char *end = (char *)memcpy(output_room(solved->out), solved->tag, tag) + tag;
        end = (char *)memcpy(end, name.bytes, name.length) + name.length;
        *end = '\n';
        output_keep(solved->out, end + 1);
    }
}

void print_winners(const Solved *solved) {
    enum { SHORT = 16 };
    const Slice *names = solved->settings->format.names;
    const size_t count = solved->batch->count;
    if (solved->tag_length > 0 || names[0].length >= SHORT || names[1].length >= SHORT) {
        print_long_lines(solved);
        return;
    }
    /* A copy of a fixed size is one instruction, and the next line overwrites its surplus. */
    char lines[2][SHORT];
    const size_t lengths[] = {names[0].length + 1, names[1].length + 1};
    for (size_t i = 0; i < 2; i++)
        memcpy(memset(lines[i], '\n', SHORT), names[i].bytes, names[i].length);
    char *end = output_room(solved->out);
    for (size_t i = 0; i < count; i++) {
        const uint8_t winner = solved->winners[i];
        end = (char *)memcpy(end, lines[winner], SHORT) + lengths[winner];
    }
    output_keep(solved->out, end);
}
