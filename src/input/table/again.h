/* A header may come again, as cat leaves it when it joins files. */
#pragma once

#include "header.h"

/* Returns whether a line or a row is the same header again. It fails if that is a second header,
 * with the columns elsewhere. `scratch` is for its cells. */
bool is_header_again(const Header *header, const Source *source, Slice line, Row *scratch);
