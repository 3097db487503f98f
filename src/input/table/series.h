/* A series of names, such as p1, p2, p3, has a column for each pile. */
#pragma once

#include "header.h"

/* Chooses the series that starts furthest left, in the order of its numbers; or nothing, if there
 * is none. Returns false if it has a number twice. */
bool choose_series(Header *header);
