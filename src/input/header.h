/* A header is a line whose names show which columns to read. It is judged by itself alone. */
#pragma once

#include "cells.h"
#include "format.h"
#include "names.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    Slice name; /* without its quotes */
    Role role;
} Column;

/* It starts from zeros, which are no header. */
typedef struct {
    Slice line;  /* a copy */
    Slice text;  /* the same, without its padding */
    Slice names; /* the same, without the lead of a comment */
    Place place;
    bool is_comment;
    Split split;
    Column *columns;
    size_t count;
    size_t *game; /* the columns to read, in their order */
    size_t game_count;
    size_t claim; /* its column, or NO_COLUMN */
} Header;

/* Returns whether the line at the cursor is a header, and sets `header` if so. */
bool read_header(const Source *source, const Format *format, Slice line, Header *header);

/* Returns whether a header names only the game, in order, and then any claim. The lines below it
 * are then plain. */
bool says_nothing(const Header *header, const Format *format);

/* Refuses a header that has rows, if --check needs a claim and it has no column for that. */
void check_has_claim(const Header *header, const Format *format);

/* Refuses a line below the header if it is another header. A comment may be one that says nothing,
 * if the first does too. */
void check_no_second_header(const Source *source, const Format *format, Slice line,
                            bool may_say_nothing);

static inline bool is_header_again(const Header *header, Slice line) {
    line = trim(line);
    return line.length == header->text.length && slice_is_same(line, header->text);
}

/* Returns whether a header has a column of this role. */
bool has_role(const Header *header, Role role);

void header_free(Header *header);

/* columns.c chooses the columns of the game, and sets their roles. It may find none. */
void choose_budgets(Header *header);
void choose_piles(Header *header);

/* The same for --columns, with the claim's. */
void choose_given_columns(Header *header, const Format *format);

/* Returns the names in a value of --columns, which is split as a row of CSV is. */
ColumnNames read_column_names(const char *text);

void column_names_free(ColumnNames *columns);

/* Returns the names in a line, split as it seems to be: 'id', 'left', 'right'. */
Advice list_names(Slice line);

/* Returns how to use --columns. It chooses no columns, as a guess that is pasted may be wrong. */
Advice advise_columns(const Format *format);
