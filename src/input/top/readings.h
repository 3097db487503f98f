/* Whether a line is the header: each way to read it is held against the row below. */
#pragma once

#include "below.h"
#include "input/table/header.h"

/* Returns whether the line is the header, and sets `header` if so. It fails for a line that may be
 * the header but cannot be read as one. */
bool read_as_header(const Candidate *candidate, Header *header);

/* Returns whether a line may be a header, whatever row comes below it. */
bool may_name_columns(const Format *format, Slice line);
