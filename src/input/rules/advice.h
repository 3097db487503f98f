/* Advice that several messages share. It fits the options that were given, so that following it
 * brings no second refusal. */
#pragma once

#include "input/format.h"

/* This follows a quoted word that stands where a number should. */
extern const char advice_word[];

/* This says why a # that touches other text starts no comment. */
extern const char advice_hash[];

/* Returns how to name a table's columns, in words that follow "use" or "with": "--columns". */
const char *advice_columns(const Format *format);

/* Returns how to get rid of a title: "drop it with --header". That option drops only the first line
 * that is not blank, so the caller says whether the title is that one. */
const char *advice_drop(const Format *format, bool is_first_line);

/* Returns the layouts that may be meant by several rows and columns. */
const char *advice_layouts(const Format *format);

/* Returns how to give several lists as several games. */
const char *advice_lists(const Format *format);

/* Returns what to do about a third budget, which may stand on a later line than the first. */
const char *advice_third_budget(const Format *format, bool on_later_line);

/* Returns what to do about a game with one budget. */
const char *advice_lone_budget(const Format *format, bool is_first_game);
