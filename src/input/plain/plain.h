/* The plain path. It takes plain text that is already in the buffer, and adds to the builder just
 * what the rules would add. It keeps no state and reports no error: all else is for the rules. */
#pragma once

#include "input/rules/layout.h"
#include "input/table/header.h"
#include "scan.h"

/* Between games: takes a whole one, and returns whether it did. */
bool plain_take_game(Text *text, const Header *header, Builder *builder);

/* After a row of a table that is all one game: takes more rows. */
void plain_take_rows(Text *text, const Header *header, Builder *builder);

/* After a number: takes more piles along its line or down its column, if the gap `before` it comes
 * again. Returns the gap after it, to be passed with the next number. */
Gap plain_take_run(Text *text, const Token *number, Gap before, Builder *builder);
