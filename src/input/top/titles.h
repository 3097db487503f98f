/* The lines of words above the header or the first game. They are skipped only if that cannot
 * change a game. */
#pragma once

#include "below.h"
#include "input/table/header.h"

enum { MAX_TITLES = 100 };

typedef struct {
    Place place;
    Slice text; /* a copy of its start */
    bool may_be_data;
} Title;

/* It starts from zeros. */
typedef struct {
    Title titles[MAX_TITLES + 1];
    size_t count;
    Place unfit_comment; /* one with the names of --columns, whose row does not fit; or line 0 */
} Titles;

/* Keeps a title, until what follows the titles is known. */
void keep_title(Titles *titles, Slice text, Place place);

/* With a header below them, at `place`: refuses a title that would pass as one of its rows, or as
 * the true header. */
void check_titles_above_header(const Titles *titles, const Format *format, const Header *header,
                               Place place);

/* With none: refuses a title that may be a header or data. `game` is the line after the titles. */
void check_titles(const Titles *titles, const Format *format, Slice game);

/* Frees the titles' memory. */
void titles_free(Titles *titles);
