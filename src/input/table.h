/* Tables: rows and their cells, the header and its names, and the titles above it. */
#pragma once

#include "layout.h"

/* The ways to split a row, the likeliest first. */
typedef enum {
    SPLIT_TAB,
    SPLIT_MARKDOWN,
    SPLIT_BAR,
    SPLIT_SEMICOLON,
    SPLIT_COMMA,
    SPLIT_WIDE,  /* at a tab, or two blanks or more */
    SPLIT_BLANK, /* at any blanks */
    SPLIT_ANY    /* at any separators, while the split is not known */
} Split;

typedef struct {
    Slice text;                    /* all of it, without its last line end */
    size_t count;                  /* at most one more than MOST_COLUMNS */
    bool is_broken;                /* The last cell's quote does not close where that cell ends. */
    Slice cells[MOST_COLUMNS + 1]; /* with their quotes, but without padding */
} Row;

/* One way to take a line as the header. */
typedef struct {
    Slice text; /* its part that has the names */
    Split split;
    bool has_index, adds_claim; /* It lacks a cell for the first column, or for the last. */
} Reading;

/* What a column's cells may hold. */
typedef enum {
    ROLE_GAME,
    ROLE_CLAIM,
    ROLE_NOTE,   /* anything */
    ROLE_LABEL,  /* anything but a list of piles */
    ROLE_FREE,   /* anything but a player's name */
    ROLE_WORDS,  /* neither that nor a number */
    ROLE_MERGED, /* more piles, under no name; or else words */
} Role;

typedef struct {
    Role role;
    uint32_t rank;      /* its index in Table.chosen, if any */
    uint64_t value;     /* its number in a quick row */
    uint64_t labels[2]; /* the fingerprints of its last even and odd row */
} Column;

#define NO_COLUMN SIZE_MAX

struct Table {
    Slice line; /* the header, whole */
    Reading reading;
    bool is_comment;
    bool is_plain;   /* It picks all its columns in order, so its rows are plain lines. */
    char quick_mark; /* Its rows may be split at this alone, unless it is 0. */
    Row names;
    Row row; /* the current one, or the first while the header is sought */
    Row scratch;
    uint64_t rows; /* how many were read */

    size_t named;                /* how many columns of the game the names pick */
    size_t chosen[MOST_COLUMNS]; /* those in the game's order, and then the merged ones */
    size_t claim;                /* its column, or NO_COLUMN */
    Column columns[MOST_COLUMNS];
    char text[LONGEST_LINE]; /* It keeps the header. */
};

/* row.c */

/* It is 0 for a split at blanks. */
char mark_of(Split split);

/* With a source, a quoted cell may go on into the lines below. */
void row_split(Row *row, Split split, Slice line, Source *more);
void split_names(Row *names, Reading reading);

/* Splits a line under the header, into Table.row. */
void split_row(Table *table, Slice line, Source *more);

/* Past the row's end, a cell is empty. */
Slice row_cell(const Row *row, size_t column);

/* Returns whether Table.row has the header's cells, with a game in the chosen ones. */
bool row_fits(const Table *table);

/* names.c */

/* It has no quotes, and is empty for a column with no name. */
Slice name_at(const Row *names, size_t column);
size_t find_name(const Row *names, Slice name, size_t from);

bool is_label(Slice name);
bool is_note(Slice name);
bool has_pile_word(Slice name);
bool starts_with_id(const Row *names);

/* Sets the chosen columns and the claim's, and returns whether the names give them. */
bool choose_columns(Table *table, const Format *format);

/* For advice, chooses the columns in which the row has numbers. */
void guess_columns(Table *table, const Format *format);
void check_no_twins(const Table *table, Place place);

typedef struct {
    char text[400];
} Advice;

/* Returns the option that would choose what is chosen: "--columns a,b". */
Advice spell_columns(const Table *table, const Format *format);

/* header.c and top.c */

/* What stands below a line that may be the header. Each part may be empty. */
typedef struct {
    Slice underline, row;
    bool has_comment;
} Below;

/* If the line at the cursor is the header, sets the table up and returns true. */
bool read_header(Reader *reader, Table *table, Slice line, const Below *below);

/* Passes the titles, comments and any header above the first game. */
void read_top(Reader *reader);

/* table.c and reader.c */

void read_row(Reader *reader);

/* Returns whether a cell that is not read changes nothing about its row. */
bool is_harmless(const Reader *reader, Role role, Slice cell);

/* Records a row's label, and returns whether the row may belong to the same game as the last. */
bool take_label(const Table *table, Column *column, Slice label);

/* If the line at the cursor is the header again, passes it and returns true. */
bool pass_header_again(Reader *reader, Slice line);

/* Fails if a line was cut for its length. */
void check_length(const Reader *reader, Slice line);
