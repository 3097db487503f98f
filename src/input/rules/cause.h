/* Why a field of free text is no number. The cause is often not in the field, but in what the line
 * was meant to be. */
#pragma once

#include "line.h"
#include "number.h"

/* Records the error for the `length` bytes at the cursor, which have this fault as a number.
 * `is_named` says that a budget's name came before them. */
void cause_refuse_field(const Line *line, size_t length, Fault fault, bool is_named);
