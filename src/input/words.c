#include "words.h"

static bool is_in_word(int c) {
    return !is_blank(c) && !ends_line(c);
}

Slice words_next(Text *text) {
    while (text->place.column > 1 && is_in_word(text_peek(text, 0)))
        text_skip(text, 1); /* the rest of a word that was cut */
    for (int c; (c = text_peek(text, 0)) != TEXT_END && !is_in_word(c);) {
        if (is_blank(c))
            text_skip(text, 1);
        else
            text_next_line(text, 0);
    }
    size_t length = 0;
    while (length < TEXT_REACH && is_in_word(text_peek(text, length)))
        length++;
    const Slice word = text_slice(text, 0, log_failed(text->log) ? 0 : length);
    text_skip(text, length);
    return word;
}
