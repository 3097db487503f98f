/* The numbers that R and pandas give to rows and columns, which must not pass for budgets or piles.
 */
#pragma once

#include "below.h"
#include "input/table/header.h"

/* Refuses a first row that has a row's name before the cells that the header names. This and
 * the others may read. */
void check_no_row_name(const Header *header, Source *source, const Below *below);

/* Under a title, this refuses a game at the cursor that starts the rows "1 5" and "2 7". */
void check_no_row_numbers(Source *source, Below *below);

/* Refuses a game at the cursor that may be pandas' header: 0,1,2. */
void check_no_column_numbers(const Format *format, Source *source, Below *below);
