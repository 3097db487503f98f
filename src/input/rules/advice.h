/* Advice that several messages share. It fits the options that were given, so that following it
 * brings no second refusal. */
#pragma once

#include "input/format.h"

/* Returns how to name a table's columns, in words that follow "use" or "with": "--columns". */
const char *advice_columns(const Format *format);

/* Returns how to get rid of a title: "drop it with --header". That option drops only the first line
 * that is not blank, so the caller says whether the title is that one. */
const char *advice_drop(const Format *format, bool is_first_line);
