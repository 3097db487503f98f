/* The lines among a table's rows that are no rows: comments, underlines, and the header again, as
 * files that were joined have it. Each function starts at a line's start, and returns whether it
 * consumed that line. `row` is its room to split the line in. */
#pragma once

#include "header.h"

/* Consumes a comment, a border, or the underline again. It also consumes any byte-order mark, and
 * refuses a footer or a border of = signs. */
bool nonrow_skip_line(Header *header, Row *row);

/* Consumes the header, if it comes again in `row`, which the caller has split. */
bool nonrow_skip_header_row(Header *header, const Row *row);

/* Consumes the header, if it comes again among rows that are free text. */
bool nonrow_skip_header_line(Header *header, Row *row);
