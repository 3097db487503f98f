/* A plain line: line.c has its fields, and spacing.c what stands between them. */
#pragma once

#include "layout.h"

/* What parts a number from the one before it. */
typedef enum { NO_JOINT, BARE_COMMA, SPACED_COMMA, NO_COMMA, JOINTS } Joint;

typedef struct {
    Place place;
    Place empty_cell; /* Its line is 0 if there is none. */
    Joint joint;
    char gap; /* the only one, or 0 */
    bool has_mark, has_cell_mark, ends_in_blank;
} Spacing;

typedef struct {
    Reader *reader;
    bool has_comments, has_claims;
    bool is_enclosed; /* Quotes or a cell make its numbers a list. */
    bool in_quotes, is_started, after_number;
    bool after_padded; /* 007 */
    bool after_point;  /* the 1. of "1. 5 7" */
    bool has_joint[JOINTS];
    uint64_t groups;      /* how many numbers may be the groups of one: 3 after 1,500,000 */
    Place between_groups; /* the first such comma */
} Line;

Spacing skip_spacing(const Line *line);
void check_no_empty_cell(const Spacing *spacing, Slice next);

/* Refuses a spacing that leaves open what the next number is. */
void check_spacing(Line *line, const Spacing *spacing, Joint joint, Slice number);
