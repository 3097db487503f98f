/* With no layout, a table is one game with a pile a row. Its labels may show that it is not. */
#pragma once

#include "header.h"

/* What is kept of a label, to hold the next against it. All of it is 0 for an empty one. */
typedef struct {
    TokenKind kind;
    bool has_value;
    uint64_t value;
    uint64_t identity; /* Equal labels have the same. */
} Label;

typedef enum { LABEL_FOLLOWS, LABEL_MISSING, LABEL_REPEATS, LABEL_IS_WORD, LABEL_FALLS } LabelFault;

/* Returns the label of a plain number. */
static inline Label label_of_number(uint64_t value) {
    return (Label){TOKEN_NUMBER, true, value, value};
}

/* Returns the label in a cell. */
Label label_of(const Token *cell);

/* Returns why a label may not stand below another in one game, if there is a reason. */
static inline LabelFault judge_label(LabelKind label_kind, const Label *above, const Label *own) {
    if (above->kind == TOKEN_EMPTY)
        return LABEL_FOLLOWS;
    if (own->kind == TOKEN_EMPTY)
        return LABEL_MISSING;
    if (above->kind == TOKEN_NUMBER && own->kind != TOKEN_NUMBER)
        return LABEL_IS_WORD;
    if (own->identity == above->identity)
        return LABEL_REPEATS;
    if (label_kind == LABELS_PILES && above->has_value && own->has_value &&
        own->value <= above->value)
        return LABEL_FALLS;
    return LABEL_FOLLOWS;
}

/* Refuses a label for a fault. */
_Noreturn void refuse_label(const Source *source, const Column *column, Slice label,
                            LabelFault fault);
