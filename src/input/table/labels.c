#include "labels.h"

#include "input/lex/field.h"

Label label_of(const Token *cell) {
    if (cell->kind == TOKEN_EMPTY)
        return (Label){0};
    const Slice text = unquote(cell->text);
    const bool has_value = cell->fault == NUMBER_GOOD;
    if (has_value && is_plain_number(text))
        return label_of_number(cell->value);
    return (Label){cell->kind, has_value, cell->value, fingerprint(text)};
}

void refuse_label(const Source *source, const Column *column, Slice label, LabelFault fault) {
    const Quote name = quote(column->name);
    switch (fault) {
    case LABEL_MISSING:
        fail_at(source_place(source, label.bytes),
                "this row has no label under '%s', so it may be a total or another game; remove "
                "it, or if it is one more pile, use --one",
                name.text);
    case LABEL_IS_WORD:
        refuse(source, label,
               "is no number, unlike the label above it under '%s', so its row may be a total; "
               "remove the row, or if it is one more pile, use --one",
               name.text);
    case LABEL_FALLS:
        refuse(source, label,
               "is out of order under '%s', and the order of the piles decides the game; sort the "
               "rows, or to read them as they stand, use --one",
               name.text);
    default:
        refuse(source, label,
               "repeats the label above it under '%s', so there may be several games; if all the "
               "rows are one game, use --one",
               name.text);
    }
}
