/* What --json prints. printf would be four times slower. Each put function stores at `end`, and
 * returns the new end. */
#include "answer.h"

#include "output/digits.h"
#include "output/output.h"
#include "stonegame/alternating.h"

#include <stdio.h>

enum { KEYS_AND_NUMBERS = 400 }; /* An object has no more bytes, beside its strings. */

static char *put(char *end, const char *text) {
    return put_text(end, slice_of(text));
}

static char *put_value(char *end, const char *lead, uint64_t value) {
    return put_number(put(end, lead), value);
}

/* JSON cannot hold a byte outside UTF-8, and spells a character above U+FFFF as two surrogates. */
static char *put_escaped(char *end, uint32_t code) {
    if (code >= UTF8_STRAY)
        return put(end, "\\ufffd");
    if (code <= 0xFFFF)
        return end + sprintf(end, "\\u%04" PRIx32, code);
    const uint32_t high = 0xD800 + ((code - 0x10000) >> 10);
    const uint32_t low = 0xDC00 + (code & 0x3FF);
    return end + sprintf(end, "\\u%04" PRIx32 "\\u%04" PRIx32, high, low);
}

static char *put_string(char *end, Slice text) {
    end = put(end, "\"");
    while (text.length) {
        /* The usual names are letters, which need no decoding. */
        if (starts_in(text, LETTERS | DIGITS)) {
            end = put_text(end, cut(&text, 1));
            continue;
        }
        const uint32_t code = utf8_take(&text);
        if (code == '"' || code == '\\')
            end = put(end, "\\");
        end = unicode_is_visible(code) ? utf8_put(end, code) : put_escaped(end, code);
    }
    return put(end, "\"");
}

static char *put_alternating(char *end, const uint64_t *budgets, Slice winner) {
    end = put_value(end, "\"game\":\"alternating\",\"a\":", budgets[0]);
    end = put_value(end, ",\"b\":", budgets[1]);
    end = put_string(put(end, ",\"winner\":"), winner);
    /* Its roots are taken while the budgets are printed, so its branch on them costs less here. */
    const stonegame_alternating_analysis analysis =
        stonegame_alternating_analyze(budgets[0], budgets[1]);
    end = put_value(end, ",\"moves\":", analysis.moves);
    end = put_value(end, ",\"taken\":[", analysis.taken[0]);
    end = put_value(end, ",", analysis.taken[1]);
    end = put(end, "],\"budget_to_win\":");
    return analysis.has_budget_to_win ? put_value(end, "", analysis.budget_to_win)
                                      : put(end, "null");
}

static char *put_piles(char *end, const Game *game, stonegame_play play, Slice winner) {
    const stonegame_piles_analysis analysis =
        stonegame_piles_analyze(game->numbers, (size_t)game->count, play);
    end = put_value(end, "\"game\":\"piles\",\"count\":", game->count);
    end = put(end, play == STONEGAME_MISERE ? ",\"misere\":true" : ",\"misere\":false");
    end = put_string(put(end, ",\"winner\":"), winner);
    end = put_value(end, ",\"nim_value\":", analysis.nim_value);
    if (!analysis.has_move)
        return put(end, ",\"move\":null");
    end = put_value(end, ",\"move\":{\"pile\":", analysis.pile + 1);
    return put(put_value(end, ",\"take\":", analysis.take), "}");
}

/* With its calls inlined, each key is a store of known length. */
FLATTENED void print_json(const Answer *answer) {
    const Settings *settings = answer->settings;
    const Slice winner = settings->format.names[answer->winner];
    const Slice file = slice_of(shows_file(settings) ? answer->input->name : "");
    char *end = output_room(KEYS_AND_NUMBERS + strlen("\\u0000") * (winner.length + file.length));
    end = put(end, "{");
    if (file.length)
        end = put(put_string(put(end, "\"file\":"), file), ",");
    if (settings->given[OPTION_LINE_NUMBER])
        end = put(put_value(end, "\"line\":", answer->game->line), ",");
    if (settings->format.pairs)
        end = put_alternating(end, answer->game->numbers, winner);
    else
        end = put_piles(end, answer->game, settings->play, winner);
    output_commit(put(end, "}\n"));
}
