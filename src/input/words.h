/* Text as words between blanks and line ends: a judge's answers, or a program's output. */
#pragma once

#include "text/text.h"

/* Consumes the next word, and returns it, valid until the next call. It is cut if it is longer than
 * any name, and empty at the end or on an error. */
Slice words_next(Text *text);

/* Consumes a line end and `word`, if the buffer has just those next, before another line end. */
static inline bool words_take(Text *text, Slice word) {
    const char *at = text->at + (*text->at == '\r');
    if (text->end - at < (ptrdiff_t)word.length + 2 || *at++ != '\n' ||
        !ends_line(at[word.length] & 0xFF))
        return false;
    for (size_t i = 0; i < word.length; i++)
        if (at[i] != word.bytes[i])
            return false;
    text->at = at + word.length;
    text->place = (Place){text->place.line + 1, word.length + 1};
    return true;
}
