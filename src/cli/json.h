/* What --json prints. */
#pragma once

#include "answer.h"

/* Prints a game with its analysis, as an object on one line. */
void print_json(const Answer *answer);
