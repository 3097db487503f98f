/* Text as words between blanks and line ends: a judge's answers, or a program's output. */
#ifndef INPUT_WORDS_H
#define INPUT_WORDS_H

#include "text.h"

typedef struct {
    Text text;
    Slice word; /* at the cursor; cut if it is longer than any name; empty at the end */
} Words;

/* Moves to the next word. Returns false at the end or on an error. Start with text_open. */
bool words_next(Words *words);

#endif
