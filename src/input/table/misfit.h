/* Why a row does not fit its header. Each function records an error. */
#pragma once

#include "header.h"
#include "input/rules/number.h"

/* The row's last cell has broken quotes, or lies beyond the header's last. */
void misfit_last_cell(const Header *header, const Row *row);

/* The cell in this column should hold a number, but has this fault. */
void misfit_number(const Header *header, const Row *row, size_t column, Fault fault);

/* The cell of the claim has text that names no player. */
void misfit_claim(const Header *header, const Row *row);
