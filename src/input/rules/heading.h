/* What stands before the first game: titles, comments, and perhaps the header. */
#pragma once

#include "table.h"

/* Consumes it. Returns the next line's number if that may be a title too, else 0. */
uint64_t heading_skip(Table *table);
