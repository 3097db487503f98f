/* What stands before the first game: titles, headings, or the header of a table. */
#ifndef INPUT_HEADING_H
#define INPUT_HEADING_H

#include "format.h"
#include "table.h"

/* Consumes it. Opens `table` if the games are in named columns; `note` is for what was
 * skipped unasked, and for what the table has to say later. */
void heading_skip(Text *text, const Format *format, Table *table, Message *note);

#endif
