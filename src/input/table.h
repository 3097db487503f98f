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
    SPLIT_WIDE, /* at a tab, or two blanks or more */
    SPLIT_BLANK,
    SPLIT_ANY /* while the split is not known */
} Split;

typedef struct {
    Slice text;
    size_t count;
    bool is_broken;                /* The last cell's quote does not close where it ends. */
    Slice cells[MOST_COLUMNS + 1]; /* with quotes, but without padding */
} Row;

/* One way to take a line as the header. */
typedef struct {
    Slice text; /* its part that has the names */
    Split split;
    bool has_index, adds_claim; /* It lacks a name for the first column, or for the last. */
} Reading;

/* What a column's cells may hold. */
typedef enum {
    ROLE_GAME,
    ROLE_CLAIM,
    ROLE_MERGED, /* more piles, under no name; or words */
    ROLE_LABEL,  /* anything but a list of piles */
    ROLE_NOTE,   /* anything */
    ROLE_FREE,   /* anything but a player's name */
    ROLE_WORDS,  /* neither that nor a number */
} Role;

typedef struct {
    Role role;
    uint32_t rank;      /* its index in Table.chosen, if any */
    uint64_t value;     /* its number in a quick row */
    uint64_t labels[2]; /* the fingerprints of its last even and odd row */
} Column;

#define NO_COLUMN SIZE_MAX

struct Table {
    Reader *reader;
    const Format *format;
    Slice line;                 /* the header, or the line that is tried as one */
    Slice underline, first_row; /* what stands below that line, while it is tried */
    bool is_comment, has_comment_below;
    Reading reading;
    char quick_mark; /* Its rows may be split at this alone, unless it is 0. */
    Row names, row, scratch;
    uint64_t rows;

    size_t named;                /* how many columns of the game the names pick */
    size_t chosen[MOST_COLUMNS]; /* those in the game's order, then the merged ones */
    size_t claim;
    Column columns[MOST_COLUMNS];
    char text[LONGEST_LINE]; /* keeps the header */
};

/* row.c. A split at blanks has the mark 0. */
char mark_of(Split split);

/* With a source, a quoted cell may go on into the lines below. */
void row_split(Row *row, Split split, Slice line, Source *more);
void split_names(Row *names, Reading reading);
void split_row(Table *table, Slice line, Source *more);

/* These concern Table.row. Past its end, a cell is empty. It fits if it has the header's cells,
 * with a game in the chosen ones. */
Slice cell_at(const Table *table, size_t column);
bool may_be_chosen(const Table *table, Slice cell);
bool row_fits(const Table *table);

/* names.c. A name has no quotes, and may be empty. */
Slice name_at(const Row *names, size_t column);
size_t find_name(const Row *names, Slice name, size_t from);

bool is_label(Slice name);
bool is_note(Slice name);
bool has_pile_word(Slice name);
bool starts_with_id(const Row *names);

/* These set the chosen columns and the claim: by the names; or for advice, by the row. */
bool choose_columns(Table *table);
void guess_columns(Table *table);
void check_no_twins(const Table *table);

/* Returns "--columns a,b" for what is chosen. */
const char *spell_columns(const Table *table);

/* header.c. If Table.line is the header, this sets the table up. */
bool read_header(Table *table);

/* top.c. Passes the titles, comments and any header above the first game. */
void read_top(Reader *reader);

/* table.c and reader.c */

void read_row(Table *table);

/* Returns whether a cell that is not read changes nothing. */
bool is_harmless(const Format *format, Role role, Slice cell);

/* Records a label, and returns whether its row may continue the game above. */
bool take_label(const Table *table, Column *column, Slice label);

bool pass_header_again(Table *table, Slice line);
void check_length(const Reader *reader, Slice line);
