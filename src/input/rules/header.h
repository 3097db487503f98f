/* The line that says which columns to read, and to which the rows below it are held. */
#pragma once

#include "columns.h"

typedef struct {
    Text *text;
    const Format *format;
    uint64_t line; /* 0 until it is found */
    Split split;
    size_t width;      /* in cells, */
    size_t filled;     /* and up to the last that has text here or in the first row */
    bool unclear;      /* the last line tried is none, but looks like one */
    bool has_table;    /* if not, the rows are plain lines */
    bool wide;         /* gaps of two blanks or more part all its names */
    bool commented;    /* it is a comment, so any other is one too */
    bool has_comments; /* a line that is plainly no row may be one */
    bool may_repeat;   /* it is no good row itself */
    Slice own, rule;   /* its text and the rule under it, which may come again */
    Columns columns;
    Column *sorted[MOST_COLUMNS]; /* from left to right */
    char own_bytes[TEXT_REACH], rule_bytes[TEXT_REACH];
} Header;

void header_start(Header *header, Text *text, const Format *format);

/* Each consumes the record at the cursor if it is the header. It ends at `limit`, if not before. */
bool header_take(Header *header, size_t limit);
bool header_take_comment(Header *header);

/* The length of the record at the cursor, by the separator that makes it longest. */
size_t header_length(Text *text);

/* Remembers the rule at the cursor, as one that may come again. */
void header_keep_rule(Header *header);

/* After a header: consumes and remembers the rule, if one is next. */
void header_take_rule(Header *header);

/* At a line's start: consumes it, if it is a comment, or only repeats the header or its rule. */
bool header_skip_repeat(Header *header);
