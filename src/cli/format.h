/* The options that solving and gen share: the layout, the names and the bounds. */
#pragma once

#include "options.h"

/* Checks the options, and sets Settings.format and Settings.play from them. */
void set_format(Settings *settings);

/* Reads the number that an option gives. It leaves `value` as it is if the option is absent. */
void read_option(const Settings *settings, Option option, uint64_t *value);
