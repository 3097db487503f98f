#include "token.h"

#include "field.h"

/* Returns whether a text has only numbers, in brackets or not. */
static bool has_only_numbers(Slice text) {
    if (starts_in(text, OPENERS) && is_in(slice_last(text), CLOSERS))
        text = (Slice){text.bytes + 1, text.length - 2};
    for (Slice field = take_field(&text); field.length; field = take_field(&text))
        if (!has_only(field, DIGITS) && number_read(field, &(uint64_t){0}) == NOT_A_NUMBER)
            return false;
    return true;
}

/* Returns the kind of a field that is not one number. */
static TokenKind kind_of_other(Slice field) {
    const Slice text = unquote(field);
    if (!text.length)
        return TOKEN_EMPTY;
    if (!starts_as_number(text))
        return TOKEN_WORD;
    return has_only_numbers(text) ? TOKEN_NUMBERS : TOKEN_NUMERIC;
}

Token token_of(Slice text) {
    if (!text.length)
        return (Token){text, TOKEN_EMPTY, NOT_A_NUMBER, 0};
    /* Most fields are a word or a few digits, which need none of number_read's work. */
    if (starts_in(text, LETTERS))
        return (Token){text, TOKEN_WORD, NOT_A_NUMBER, 0};
    Slice rest = text;
    Token token = take_digits(&rest);
    if (!rest.length)
        return token;
    token.text = text;
    token.fault = number_read(text, &token.value);
    if (token.fault == NOT_A_NUMBER)
        token.kind = kind_of_other(text);
    return token;
}
