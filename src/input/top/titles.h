/* The lines of words above the header or the first game. They are skipped only if that cannot
 * change a game. */
#pragma once

#include "below.h"
#include "input/table/header.h"

enum { MOST_TITLES = 100 };

typedef struct {
    Place place;
    Slice text; /* a copy of its start */
    bool may_be_data;
} Title;

/* It starts from zeros. */
typedef struct {
    Title titles[MOST_TITLES + 1];
    size_t count;
} Titles;

/* Keeps a title, until what follows the titles is known. */
void keep_title(Titles *titles, Slice text, Place place);

/* With a header below them: refuses a title that would pass as one of its rows. */
void check_no_row_above(const Titles *titles, const Format *format, const Header *header);

/* With none: refuses a title that may be a header or data. `game` is the line after the titles. */
void check_titles(const Titles *titles, const Format *format, Slice game);

/* Refuses a line that keeps a header from its rows, as "pcs,pcs" does below "a,b". */
_Noreturn void refuse_row_of_words(Place place, Slice row, Slice header);

/* Frees the titles' memory. */
void titles_free(Titles *titles);
