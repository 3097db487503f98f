#include "words.h"

static bool is_in_word(int c) {
    return !is_blank(c) && !ends_line(c);
}

bool words_next(Words *words) {
    Text *text = &words->text;
    while (words->word.length > 0 && is_in_word(text_peek(text, 0)))
        text_skip(text, 1);
    for (int c; (c = text_peek(text, 0)) != TEXT_END && !is_in_word(c);) {
        if (is_blank(c))
            text_skip(text, 1);
        else
            text_next_line(text);
    }
    size_t length = 0;
    while (length < TEXT_REACH && is_in_word(text_peek(text, length)))
        length++;
    words->word = text_slice(text, 0, length);
    return length > 0 && !text_failed(text);
}
