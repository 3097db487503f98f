/* The code that may stand before a list or a budget, up to its =. Nothing here consumes text. */
#pragma once

#include "input/text/text.h"

enum { PREFIX_MAX_LENGTH = 256 };

typedef enum { BUDGET_UNNAMED, BUDGET_A, BUDGET_B } BudgetName;

typedef struct {
    BudgetName name;
    size_t length; /* 0 if there is no name */
} BudgetPrefix;

/* If "int p[] = " stands at `offset` and a list follows, returns the offset of that list's bracket.
 * Otherwise it returns `offset`. */
size_t prefix_skip_to_list(Text *text, size_t offset);

/* Returns the prefix at the cursor, if its last word is a or b: "a=", "long B = ", "Input: a =". */
BudgetPrefix prefix_of_budget(Text *text);
