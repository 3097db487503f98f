/* The error for a field of a plain line that is no good number. */
#pragma once

#include "input/game/progress.h"
#include "input/lex/lexer.h"

/* Refuses the lexer's token. The cause is often not in that, but in what its line was meant to be.
 */
_Noreturn void refuse_word(const Lexer *lexer, Progress *progress);
