/* What stands before the first game: titles, headings, or the header of a table. */
#pragma once

#include "table.h"

/* Consumes it. Opens `table` if the games are in named columns. */
void heading_skip(Table *table);
