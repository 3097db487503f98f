/* From the arguments to settings. */
#pragma once

#include "arguments.h"
#include "settings.h"

/* Complains and returns false if a value is wrong, or if the values cannot serve together. */
bool interpret(const Arguments *arguments, Settings *settings);
