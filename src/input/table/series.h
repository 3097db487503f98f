/* Numbered names, such as p1, p[2] or "Pile 3". Their stem is what precedes the number. */
#pragma once

#include "row.h"

typedef enum {
    SERIES_UNRELATED,
    SERIES_MEMBER,
    SERIES_STRAY, /* it seems to go on with the series: pn, p_3, ... */
    SERIES_PROSE  /* it describes the series: "Format:", "[p1", "etc." */
} Relation;

/* The stem that neighbouring names share. It is empty if there is none, or more than one. */
Slice series_find(const Row *names);

Relation series_relation(Slice name, Slice stem);

/* A member's digits, without leading zeros. */
Slice series_number(Slice name);
