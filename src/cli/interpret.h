/* Turns the options' texts into settings. */
#pragma once

#include "options.h"

/* Complains and returns false if a value cannot serve. */
bool interpret(const Options *options, Settings *settings);

/* The scanning path that STONEGAME_SIMD asks for. Complains and returns NULL if it is none. */
const Scanner *choose_scanner(void);
