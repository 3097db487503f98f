/* The tokens of a plain line other than a plain number: brackets, quotes, code, a number in another
 * spelling, the claim and the comment. */
#pragma once

#include "gap.h"

/* The most bytes of code, such as "int p[] =", before a list or a budget. */
enum { LONGEST_CODE = 256 };

typedef struct {
    Progress *progress;
    Facts facts;
    Gap gap;
    Slice text; /* from the token on, as far as a field may reach */
} Token;

/* Takes the token, and returns its end. At a comment, it sets AT_COMMENT and takes nothing. */
const char *take_token(Token *token);

/* word.c: refuses a field that is no good number. The cause is often not in that, but in what its
 * line was meant to be. */
FAILS void refuse_word(const Token *token, Slice word);

/* Returns whether only separators and a comment stand from here to the line's end. */
INLINED bool ends_line(const Source *source, const char *at) {
    while (UNLIKELY(is_in(*at, SEPARATORS)))
        at++;
    return LIKELY(is_in(*at, LINE_ENDS)) ||
           starts_comment(slice_between(at, source->end), is_in(at[-1], BLANKS));
}

/* Takes a player's name as the claim, if it is the last field, outside any list or cell. */
INLINED bool take_claim(Progress *progress, Facts facts, Gap gap, Slice name,
                        stonegame_player player) {
    if ((facts & IN_CELL) || progress->draft.list == OPEN_LIST ||
        !ends_line(progress->source, slice_end(name)))
        return false;
    if (UNLIKELY(facts & LINE_NUMBER) && !(gap.classes & (TAB | BAR | SEMICOLON)))
        refuse_gap(progress->source, LINE_NUMBER | NO_CELL_END, gap.text.bytes, name);
    layout_claim(progress, name, player);
    return true;
}
