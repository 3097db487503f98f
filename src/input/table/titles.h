/* What stands before the first game: titles, comments, and perhaps the header. */
#pragma once

#include "header.h"

/* Consumes it. Returns whether the next line, though it was not skipped, may be a title too. */
bool titles_skip(Header *header);
