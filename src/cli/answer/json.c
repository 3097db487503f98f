/* An object a game. It is several times as long as the game, so printf would be too slow. */
#include "answer.h"

#include "input/text/utf8.h"

#include <inttypes.h>
#include <stdio.h>

static inline char *put(char *end, const char *text) {
    const Slice slice = slice_of(text);
    return (char *)memcpy(end, slice.bytes, slice.length) + slice.length;
}

/* The digits of a number below 1e8, from 0 to 9 in a byte each, the first lowest. Each step halves
 * the groups, dividing by a multiplication that is exact in this range. */
static inline uint64_t split_digits(uint64_t value) {
    const uint64_t fours = value / 10000 | value % 10000 << 32;
    const uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    return tens | (twos - 10 * tens) << 8;
}

static inline char *put_digits(char *end, uint64_t value, bool padded) {
    uint64_t digits = split_digits(value);
    const int zeros = padded ? 0 : __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    digits = (digits | UINT64_C(0x3030303030303030)) >> 8 * zeros;
    digits = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(digits) : digits;
    return (char *)memcpy(end, &digits, 8) + 8 - zeros;
}

static inline char *put_number(char *end, uint64_t value) {
    const uint64_t group = 100000000;
    if (value < 10 * group) { /* contests' numbers take no branch on their length */
        *end = (char)('0' + value / group);
        return put_digits(end + (value >= group), value % group, value >= group);
    }
    if (value >= group * group)
        end = put_digits(end, value / group / group, false);
    end = put_digits(end, value / group % group, value >= group * group);
    return put_digits(end, value % group, true);
}

/* A file's name may hold any bytes. JSON cannot hold those outside UTF-8, so they become U+FFFD. */
static char *put_string(char *end, Slice text) {
    while (text.length > 0) {
        const uint32_t code = utf8_take(&text);
        if (code < ' ' || code >= UTF8_STRAY)
            end += sprintf(end, "\\u%04" PRIx32, code < ' ' ? code : 0xFFFD);
        else
            end = utf8_put(code == '"' || code == '\\' ? put(end, "\\") : end, code);
    }
    return end;
}

static char *put_alternating(char *end, const uint64_t budgets[2], Slice winner) {
    const stonegame_alternating_analysis analysis =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    end = put_number(put(end, "\"game\":\"alternating\",\"a\":"), budgets[0]);
    end = put_number(put(end, ",\"b\":"), budgets[1]);
    end = put_string(put(end, ",\"winner\":\""), winner);
    end = put_number(put(end, "\",\"moves\":"), analysis.moves);
    end = put_number(put(end, ",\"taken\":["), analysis.taken[0]);
    end = put_number(put(end, ","), analysis.taken[1]);
    end = put(end, "],\"budget_to_win\":");
    return analysis.has_budget_to_win ? put_number(end, analysis.budget_to_win) : put(end, "null");
}

static char *put_piles(char *end, const Game *game, stonegame_play play, Slice winner) {
    const stonegame_piles_analysis analysis =
        stonegame_piles_analyze(game_piles(game), (size_t)game->count, play);
    end = put_number(put(end, "\"game\":\"piles\",\"count\":"), game->count);
    end = play == STONEGAME_MISERE ? put(end, ",\"misere\":true") : put(end, ",\"misere\":false");
    end = put_string(put(end, ",\"winner\":\""), winner);
    end = put_number(put(end, "\",\"nim_value\":"), analysis.nim_value);
    if (!analysis.has_move)
        return put(end, ",\"move\":null");
    end = put_number(put(end, ",\"move\":{\"pile\":"), analysis.pile + 1);
    return put(put_number(put(end, ",\"take\":"), analysis.take), "}");
}

void print_json(const Solved *solved) {
    const Settings *settings = solved->settings;
    const Slice winner = settings->format.names[solved->winner];
    char *end = put(output_room(solved->out), "{");
    if (solved->names_file)
        end = put(put_string(put(end, "\"file\":\""), slice_of(solved->origin->name)), "\",");
    end = settings->format.pairs ? put_alternating(end, solved->game->head, winner)
                                 : put_piles(end, solved->game, settings->play, winner);
    solved->out->length = (size_t)(put(end, "}\n") - solved->out->buffer);
}
