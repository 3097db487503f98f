/* Text as words between blanks and line ends: a judge's answers, or a program's output. */
#pragma once

#include "text/text.h"

/* Consumes the next word, and returns it, valid until the next call. It is cut if it is longer than
 * any name, and empty at the end or on an error. */
Slice words_next(Text *text);
