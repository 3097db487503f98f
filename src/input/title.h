/* The lines of words above the first game or the header. They are judged when that comes. */
#pragma once

#include "header.h"

enum { MAX_TITLES = 100 };

typedef struct {
    Slice text; /* a copy, without a comment's lead, and without the separators or colon after it */
    Place place;
    bool is_comment;
    bool is_set_off; /* A colon or a blank line ends it. */
    bool may_drop;   /* A message may advise --header, which would drop it. */
} Title;

/* It starts from zeros. */
typedef struct {
    Title *titles;
    size_t count;
} Titles;

/* Returns whether a comment that is no header has bare names, and so is judged as a title. */
bool may_be_names(Slice comment, const Format *format);

/* Keeps the line at the cursor. One too many is an error. */
void add_title(Titles *titles, const Source *source, const Format *format, Slice line,
               bool may_drop);

/* Refuses a title that may be a row. */
void check_titles_above_header(const Titles *titles, const Header *header);

/* With no header, this refuses a title that may be data or a header, whatever stands below it.
 * `has_game` is false if nothing does. */
void check_titles(const Titles *titles, const Format *format, bool has_game);

/* Refuses a title that may name the cells of the first game's line. That has so many numbers
 * outside a list. */
void check_titles_above_game(const Titles *titles, const Format *format, uint64_t numbers);

void titles_free(Titles *titles);
