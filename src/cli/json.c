/* An object a game, without printf, which is four times slower. Each put function stores at `end`,
 * and returns the new end. */
#include "answer.h"

#include <stdio.h>

enum { KEYS_AND_NUMBERS = 400 }; /* An object has no more bytes, beside its strings. */

static char *put(char *end, const char *text) {
    const Slice slice = slice_of(text);
    return (char *)memcpy(end, slice.bytes, slice.length) + slice.length;
}

/* Each step halves all the parts of a word at once, down to a digit in each byte. It divides by a
 * multiplication: 10486 is 2^20 / 100, and 103 is 2^10 / 10, rounded up. */
static char *put_group(char *end, uint64_t group, bool padded) {
    const uint64_t fours = group / 10000 | (group % 10000) << 32;
    const uint64_t hundreds = (fours * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = (twos * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    const uint64_t digits = tens | (twos - 10 * tens) << 8;
    const int zeros = padded ? 0 : __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    uint64_t text = (digits | UINT64_C(0x3030303030303030)) >> 8 * zeros;
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        text = __builtin_bswap64(text);
    return (char *)memcpy(end, &text, 8) + 8 - zeros;
}

static char *put_number(char *end, const char *lead, uint64_t value) {
    enum { GROUP = 100000000 };
    const uint64_t high = value / GROUP;
    end = put(end, lead);
    if (high >= GROUP)
        end = put_group(end, high / GROUP, false);
    if (high >= 10) {
        end = put_group(end, high % GROUP, high >= GROUP);
    } else { /* Nine digits or fewer take no branch. */
        *end = (char)('0' + high);
        end += high > 0;
    }
    return put_group(end, value % GROUP, high > 0);
}

/* JSON cannot hold a byte outside UTF-8, and spells a character above U+FFFF as two surrogates. */
static char *put_string(char *end, Slice text) {
    *end++ = '"';
    while (text.length) {
        const uint32_t code = utf8_take(&text);
        if (code == '"' || code == '\\')
            *end++ = '\\';
        if (unicode_is_visible(code))
            end = utf8_put(end, code);
        else if (code <= 0xFFFF || code >= UTF8_STRAY)
            end += sprintf(end, "\\u%04" PRIx32, code <= 0xFFFF ? code : 0xFFFD);
        else
            end += sprintf(end, "\\u%04" PRIx32 "\\u%04" PRIx32, 0xD7C0 + (code >> 10),
                           0xDC00 + (code & 0x3FF));
    }
    return put(end, "\"");
}

static char *put_alternating(char *end, const uint64_t *budgets, Slice winner) {
    const stonegame_alternating_analysis analysis =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    end = put_number(end, "\"game\":\"alternating\",\"a\":", budgets[0]);
    end = put_number(end, ",\"b\":", budgets[1]);
    end = put_string(put(end, ",\"winner\":"), winner);
    end = put_number(end, ",\"moves\":", analysis.moves);
    end = put_number(end, ",\"taken\":[", analysis.taken[0]);
    end = put_number(end, ",", analysis.taken[1]);
    end = put(end, "],\"budget_to_win\":");
    return analysis.has_budget_to_win ? put_number(end, "", analysis.budget_to_win)
                                      : put(end, "null");
}

static char *put_piles(char *end, const Game *game, stonegame_play play, Slice winner) {
    const stonegame_piles_analysis analysis =
        stonegame_piles_analyze(game->numbers, (size_t)game->count, play);
    end = put_number(end, "\"game\":\"piles\",\"count\":", game->count);
    end = put(end, play == STONEGAME_MISERE ? ",\"misere\":true" : ",\"misere\":false");
    end = put_string(put(end, ",\"winner\":"), winner);
    end = put_number(end, ",\"nim_value\":", analysis.nim_value);
    if (!analysis.has_move)
        return put(end, ",\"move\":null");
    end = put_number(end, ",\"move\":{\"pile\":", analysis.pile + 1);
    return put(put_number(end, ",\"take\":", analysis.take), "}");
}

__attribute__((flatten, noinline)) void print_json(const Run *run) {
    const Settings *settings = run->settings;
    const Slice winner = run->names[run->winner];
    const Slice file =
        slice_of(run->has_origin && settings->inputs.count > 1 ? run->input.name : "");
    char *end =
        put(output_room(KEYS_AND_NUMBERS + strlen("\\u0000") * (winner.length + file.length)), "{");
    if (file.length)
        end = put(put_string(put(end, "\"file\":"), file), ",");
    if (settings->given[OPTION_LINE_NUMBER])
        end = put(put_number(end, "\"line\":", run->game->line), ",");
    end = settings->format.pairs ? put_alternating(end, run->game->numbers, winner)
                                 : put_piles(end, run->game, settings->play, winner);
    output_commit(put(end, "}\n"));
}
