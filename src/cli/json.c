/* An object a game. It is several times as long as the game, so printf would be too slow. Each put_
 * function stores at `end`, and returns the new end. */
#include "answer.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    GROUP = 100000000,     /* Numbers are written in groups of eight digits. */
    KEYS_AND_NUMBERS = 400 /* An object has no more bytes than this, beside its strings. */
};

static inline char *put(char *end, const char *text) {
    const Slice slice = slice_of(text);
    memcpy(end, slice.bytes, slice.length);
    return end + slice.length;
}

/* Returns the eight digits of a group, from 0 to 9 in a byte each, with the first lowest. Each step
 * halves all the parts at once. It divides by a multiplication that is exact in this range: 10486
 * is 2^20 / 100, and 103 is 2^10 / 10, both rounded up. */
static inline uint64_t split_digits(uint64_t group) {
    const uint64_t fours = group / 10000 | (group % 10000) << 32;
    const uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    return tens | (twos - 10 * tens) << 8;
}

/* It always stores eight bytes, but keeps leading zeros only if `padded`. */
static inline char *put_group(char *end, uint64_t group, bool padded) {
    const uint64_t digits = split_digits(group);
    const uint64_t last_digit = UINT64_C(1) << 56; /* That one is kept even if it is 0. */
    const int zeros = padded ? 0 : __builtin_ctzll(digits | last_digit) / 8;
    uint64_t text = (digits | UINT64_C(0x3030303030303030)) >> (8 * zeros);
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        text = __builtin_bswap64(text);
    memcpy(end, &text, sizeof text);
    return end + sizeof text - zeros;
}

static inline char *put_number(char *end, uint64_t value) {
    const uint64_t high = value / GROUP;
    if (high < 10) {
        /* A contest's numbers have up to nine digits, and take no branch on their length: the ninth
         * is stored in any case, and overwritten if it is 0. */
        const bool has_ninth = high > 0;
        *end = (char)('0' + high);
        return put_group(end + has_ninth, value % GROUP, has_ninth);
    }
    const bool has_third_group = high >= GROUP;
    if (has_third_group)
        end = put_group(end, high / GROUP, false);
    end = put_group(end, high % GROUP, has_third_group);
    return put_group(end, value % GROUP, true);
}

/* `lead` is all that stands between the last value and this one. */
static inline char *put_value(char *end, const char *lead, uint64_t value) {
    return put_number(put(end, lead), value);
}

/* A file's name may hold any bytes. JSON cannot hold those outside UTF-8, so they become U+FFFD. */
static char *put_string(char *end, Slice text) {
    *end++ = '"';
    while (text.length > 0) {
        const uint32_t code = utf8_take(&text);
        if (code == '"' || code == '\\')
            *end++ = '\\';
        if (code < ' ')
            end += sprintf(end, "\\u%04" PRIx32, code);
        else if (code >= UTF8_STRAY)
            end = put(end, "\\ufffd");
        else
            end = utf8_put(end, code);
    }
    *end++ = '"';
    return end;
}

static char *put_alternating(char *end, const Game *game, Slice winner) {
    const uint64_t a = game->numbers[STONEGAME_FIRST];
    const uint64_t b = game->numbers[STONEGAME_SECOND];
    const stonegame_alternating_analysis analysis = stonegame_alternating_analyze(a, b);
    end = put_value(end, "\"game\":\"alternating\",\"a\":", a);
    end = put_value(end, ",\"b\":", b);
    end = put(end, ",\"winner\":");
    end = put_string(end, winner);
    end = put_value(end, ",\"moves\":", analysis.moves);
    end = put_value(end, ",\"taken\":[", analysis.taken[0]);
    end = put_value(end, ",", analysis.taken[1]);
    end = put(end, "],\"budget_to_win\":");
    return analysis.has_budget_to_win ? put_number(end, analysis.budget_to_win) : put(end, "null");
}

static char *put_piles(char *end, const Game *game, stonegame_play play, Slice winner) {
    const stonegame_piles_analysis analysis =
        stonegame_piles_analyze(game->numbers, (size_t)game->count, play);
    end = put_value(end, "\"game\":\"piles\",\"count\":", game->count);
    end = put(end, play == STONEGAME_MISERE ? ",\"misere\":true" : ",\"misere\":false");
    end = put(end, ",\"winner\":");
    end = put_string(end, winner);
    end = put_value(end, ",\"nim_value\":", analysis.nim_value);
    if (!analysis.has_move)
        return put(end, ",\"move\":null");
    end = put_value(end, ",\"move\":{\"pile\":", analysis.pile + 1);
    end = put_value(end, ",\"take\":", analysis.take);
    return put(end, "}");
}

void print_json(const Solved *solved) {
    const Settings *settings = solved->settings;
    const Slice winner = settings->format.names[solved->winner];
    const Slice file = slice_of(settings->names_files ? solved->input.name : "");
    char *end =
        put(output_room(KEYS_AND_NUMBERS + strlen("\\u0000") * (winner.length + file.length)), "{");
    if (settings->names_files) {
        end = put(end, "\"file\":");
        end = put_string(end, file);
        end = put(end, ",");
    }
    if (settings->format.pairs)
        end = put_alternating(end, solved->game, winner);
    else
        end = put_piles(end, solved->game, settings->play, winner);
    output_commit(put(end, "}\n"));
}
