#include "prefix.h"

#include "comment.h"
#include "input/text/utf8.h"
#include "syntax.h"

/* Looks for an = on this line, before any comment and within a prefix's length of `offset`. */
static bool find_equals(Text *text, size_t offset, size_t *equals) {
    bool after_blank = false;
    for (size_t at = offset; at < offset + PREFIX_MAX_LENGTH; at++) {
        const int c = text_peek(text, at);
        if (c == '=') {
            *equals = at;
            return true;
        }
        if (ends_line(c) || comment_starts_at(text, at, after_blank))
            return false;
        after_blank = is_blank(c);
    }
    return false;
}

size_t prefix_skip_to_list(Text *text, size_t offset) {
    size_t equals = 0;
    if (is_digit(text_peek(text, offset)) || !find_equals(text, offset, &equals))
        return offset;
    Slice prefix = text_slice(text, offset, equals + 1);
    if (!utf8_is_letter(utf8_take(&prefix)))
        return offset;
    const size_t list = text_span(text, equals + 1, is_blank);
    return is_opener(text_peek(text, list)) ? list : offset;
}

static bool is_in_identifier(int c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

static BudgetName budget_named(Slice word) {
    if (slice_equals(word, slice_of("a")))
        return BUDGET_A;
    return slice_equals(word, slice_of("b")) ? BUDGET_B : BUDGET_UNNAMED;
}

BudgetPrefix prefix_of_budget(Text *text) {
    BudgetName last_word = BUDGET_UNNAMED;
    size_t at = 0;
    while (at < PREFIX_MAX_LENGTH && is_letter(text_peek(text, at))) {
        const size_t end = text_span(text, at, is_in_identifier);
        last_word = budget_named(text_slice(text, at, end));
        at = text_span_of(text, end, " \t:");
    }
    if (last_word == BUDGET_UNNAMED || at >= PREFIX_MAX_LENGTH || text_peek(text, at) != '=')
        return (BudgetPrefix){.name = BUDGET_UNNAMED, .length = 0};
    return (BudgetPrefix){.name = last_word, .length = text_span(text, at + 1, is_blank)};
}
