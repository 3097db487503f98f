/* What --explain prints: the winner, the reason and the play. */
#pragma once

#include "answer.h"

/* Explains a game, below a rule unless it is the first. */
void print_explanation(const Answer *answer, bool is_first);
