/* Which columns a header's names pick, and what the others may hold. */
#pragma once

#include "header.h"

/* Chooses the columns of the game and the claim, by --columns or else by the names, and gives each
 * column its role. Returns false if the names do not give them. The first row may show the claim.
 */
bool choose_columns(Header *header, const Format *format, const Row *first_row);

/* Returns whether there may be a first row with which choose_columns would succeed. Of lone
 * columns, only one with a name for piles counts. */
bool may_choose_columns(Header *header, const Format *format);

typedef struct {
    char text[160];
} Advice;

/* Returns what --columns is to name, as the fix in a message. It chooses no columns: a guess that
 * is pasted would give a wrong winner. */
Advice advise_columns(const Format *format);
