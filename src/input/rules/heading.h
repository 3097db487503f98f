/* What stands before the first game: titles, comments, and perhaps the header. */
#pragma once

#include "table.h"

/* Consumes it. Returns what to say of a word on the next line, if that may be a heading too. */
const char *heading_skip(Table *table);
