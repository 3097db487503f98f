#include "answer.h"

void find_winners(Solved *solved) {
    const Settings settings = *solved->settings;
    const uint64_t *budgets = solved->batch->numbers;
    const Piles *piles = solved->batch->piles;
    uint8_t *winner = solved->winners;
    const uint8_t *const end = winner + solved->batch->count;
    if (settings.format.pairs && settings.slow_method)
        for (; winner < end; budgets += 2)
            *winner++ = (uint8_t)stonegame_alternating_loop(budgets[0], budgets[1]);
    else if (settings.format.pairs)
        for (; winner < end; budgets += 2)
            *winner++ = (uint8_t)stonegame_alternating_sqrt(budgets[0], budgets[1]);
    else if (settings.slow_method)
        for (; winner < end; piles++)
            *winner++ =
                (uint8_t)stonegame_piles_scan(piles->values, (size_t)piles->count, settings.play);
    else
        for (; winner < end; piles++)
            *winner++ = (uint8_t)stonegame_piles_winner(
                &(stonegame_piles_stream){piles->opening.ones, piles->opening.larger},
                settings.play);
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

static char *put_letters(char *restrict end, const uint8_t *winners, size_t count, char first,
                         char second) {
    for (size_t i = 0; i < count; i++) {
        *end++ = (char)(winners[i] ? second : first);
        *end++ = '\n';
    }
    return end;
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
    const bool letters = lengths[0] == 2 && lengths[1] == 2;
    if (letters) /* compilers make vector code of this */
        end = put_letters(end, solved->winners, count, lines[0][0], lines[1][0]);
    for (size_t i = 0; i < count && !letters; i++) {
        const uint8_t winner = solved->winners[i];
        end = (char *)memcpy(end, lines[winner], SHORT) + lengths[winner];
    }
    output_keep(solved->out, end);
}
