/* When a comma between two numbers may be part of one. It is the same in a line and in a row. */
#pragma once

#include "input/text/log.h"
#include "input/text/slice.h"

/* What parts a number from the one before it. */
typedef enum {
    JOINT_NONE,         /* No number comes right before it. */
    JOINT_SPACED_COMMA, /* 1, 2 */
    JOINT_BARE_COMMA,   /* 1,2 */
    JOINT_NO_COMMA,     /* 1 2 or 1;2 */
    JOINT_KINDS
} JointKind;

typedef struct {
    JointKind kind;
    Place place;
    bool may_be_decimal; /* The game would be whole even if this were the decimal comma of 2,5e9. */
} Joint;

/* What the numbers of a line have shown so far. It is all zeros at the line's start. */
typedef struct {
    bool seen[JOINT_KINDS];
    bool padded;     /* The last number has a zero that it does not need. */
    uint64_t groups; /* how many of the last numbers may be the groups of one: 3 after 1,500,000 */
    Place grouped;   /* the first comma between such groups, or NOWHERE */
} Commas;

/* Takes the line's next number, and the joint before it. Returns false on an error. */
bool comma_check(Commas *commas, Log *log, Joint joint, Slice number);
