/* A table's header: its names, and what each column holds. Once found, it never changes. */
#pragma once

#include "input/format.h"
#include "input/lex/row.h"

/* One way to take a line as the header. */
typedef struct {
    size_t start, length; /* the part of the line that has the names */
    Split split;
    bool has_index;  /* It lacks a name for the first column, */
    bool adds_claim; /* or for the last. */
} Reading;

/* What a column's cells may hold. */
typedef enum {
    ROLE_GAME,     /* a budget, a pile, or a list of piles */
    ROLE_CLAIM,    /* the winner */
    ROLE_MERGED,   /* more piles, under no name; or words */
    ROLE_LABEL,    /* anything but a list of piles */
    ROLE_NOTE,     /* anything */
    ROLE_FREE,     /* anything but a player's name */
    ROLE_WORDS,    /* neither that nor a number */
    ROLE_UNDECIDED /* only while the columns are being chosen */
} Role;

/* What a label tells apart. */
typedef enum { LABELS_ROWS, LABELS_PILES, LABELS_GAMES } LabelKind;

typedef struct {
    Slice name; /* It may be empty. */
    Role role;
    LabelKind label_kind; /* if it is a label */
    size_t rank;          /* its index in Header.chosen, if it is there */
} Column;

#define NO_COLUMN SIZE_MAX

/* An entry of the index that finds a column by its name. */
typedef struct {
    Slice name;
    size_t column;
} NamedColumn;

typedef struct {
    Slice line; /* All its slices point into this, which must outlast it. */
    bool is_comment;
    Reading reading;
    Row names;       /* its cells, and those that the reading adds */
    Column *columns; /* as many */
    NamedColumn *by_name;

    size_t *chosen;      /* the columns of the game, in its order; and then the merged ones */
    size_t chosen_count; /* how many of those the names pick */
    size_t claim;        /* the winner's column, or NO_COLUMN */

    bool has_rows;       /* If not, it picks all its columns in order, and leaves plain lines. */
    size_t before_notes; /* how many columns there are, without the notes at the end */
} Header;

/* Splits a line into names by a reading, with the cells that this adds. */
void split_names(Row *names, Slice line, Reading reading);

/* Returns how many names a line has itself, of those that split_names gave. */
size_t count_written(const Row *names, Reading reading);

/* Starts a header, which takes over `names`. Its labels and notes are known, but none is chosen. */
Header header_start(const Format *format, Slice line, Reading reading, Row names);

/* Returns the first column with this name, or NO_COLUMN. */
size_t find_column(const Header *header, Slice name);

/* Returns whether a later column has the same name as this one. */
bool has_twin(const Header *header, size_t column);

/* Returns whether bars part the cells. */
static inline bool has_bars(const Header *header) {
    return mark_of(header->reading.split) == '|';
}

/* Returns whether the game's first column is named by a number, as only --columns allows. */
static inline bool has_number_for_first_name(const Header *header) {
    return header->names.cells[header->chosen[0]].kind == TOKEN_NUMBER;
}

/* Splits a row as the header's rows are split. */
void split_under(const Header *header, Row *row, Slice text);

/* Returns whether a cell may stand in a column of the game. */
bool may_be_chosen(const Header *header, const Token *cell);

/* Returns whether a row has the header's cells, with a game in the chosen ones. */
bool row_fits(const Header *header, const Row *row);

/* Refuses a line that keeps a header from its rows, as "pcs,pcs" does below "a,b". */
_Noreturn void refuse_row_of_words(Place place, Slice row, Slice header);

/* Frees the header's memory. */
void header_free(Header *header);
