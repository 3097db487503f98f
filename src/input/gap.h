/* The rules for the gaps of a plain line: which separators may stand between its tokens. */
#pragma once

#include "layout.h"

/* What is known of a line so far. A line is refused if it has one of the first four facts, and also
 * the one that is CLASH bits above that. So one test serves for all the rules on gaps. */
typedef uint32_t Facts;

enum {
    BARE_COMMA = 1 << 0,  /* A comma with no blank parts two numbers. */
    GROUP_COMMA = 1 << 1, /* Three digits follow the first of some such commas. */
    LINE_NUMBER = 1 << 2, /* The first gap is one that nl, cat -n or paste may have added. */
    EMPTY_CELL = 1 << 3,  /* Such a cell may only follow the last value. */
    CLASH = 4,
    NO_COMMA = BARE_COMMA << CLASH,      /* A gap has no comma. */
    SPACED_COMMA = GROUP_COMMA << CLASH, /* A gap has a comma, and more. */
    NO_CELL_END = LINE_NUMBER << CLASH,  /* A gap has no tab, bar or semicolon. */
    HAS_VALUE = EMPTY_CELL << CLASH,     /* A number or a list has begun. */

    AFTER_NUMBER = 1 << 8,      /* The last token is a number, */
    AFTER_CELL = 1 << 9,        /* or anything else after which a delimiter ends no empty cell. */
    AFTER_BARE_COMMA = 1 << 10, /* That number has one before it. */
    HAS_GAP = 1 << 11,          /* A gap has parted two numbers. */
    PADDED_START = 1 << 12,     /* The first number is written as 007 is. */
    IN_QUOTES = 1 << 13,        /* The quotes around a whole game are open. */
    IN_CELL = 1 << 14,          /* The line is a list in a row, and so has no comment or claim. */
    AT_COMMENT = 1 << 15,       /* The line ends in one. */
    HAS_SPELLED = 1 << 16,      /* Some number is not plain. */
    AFTER_ANY = AFTER_NUMBER | AFTER_CELL | AFTER_BARE_COMMA
};

enum { GROUP_DIGITS = 3 };

/* The separators before a token. */
typedef struct {
    Slice text;
    Classes classes;
    Classes repeated; /* those that it has twice */
} Gap;

INLINED Gap find_gap(const char *start) {
    Classes classes = class_of(*start);
    if (!(classes & SEPARATORS))
        return (Gap){{start, 0}, 0, 0};
    Classes repeated = 0;
    const char *at = start + 1;
    for (Classes class; UNLIKELY(((class = class_of(*at)) & SEPARATORS) != 0); classes |= class) {
        repeated |= classes & class;
        /* Padding has any width, which a mask finds with no branch. */
        at = classes == SPACE && class == SPACE ? pass_spaces(at) : at + 1;
    }
    return (Gap){slice_between(start, at), classes, repeated};
}

/* Two delimiters enclose an empty cell, and so does one at the start of a line or a list. But the
 * bar that starts a row of Markdown has no cell before it. */
INLINED bool has_empty_cell(Facts facts, Gap gap) {
    const Classes delimiters = gap.classes & DELIMITERS;
    return delimiters && ((gap.repeated & DELIMITERS) || (delimiters & (delimiters - 1)) ||
                          (!(facts & AFTER_ANY) && delimiters != BAR));
}

/* word.c: refuses the gap before a token, for the first of its facts that clashes. */
FAILS void refuse_gap(const Source *source, Facts facts, const char *gap, Slice token);

/* Returns what the gap between two numbers adds to the facts. 1,500 is a thousand and a half to one
 * writer, one and a half to another, and two numbers to a third. */
INLINED Facts judge_gap(const Progress *progress, Facts facts, Gap gap, size_t digits) {
    if (LIKELY(gap.classes == SPACE))
        return NO_COMMA | NO_CELL_END;
    if (gap.text.length == 1 && gap.classes == COMMA) {
        const bool may_group = digits == GROUP_DIGITS && !(facts & AFTER_BARE_COMMA);
        return BARE_COMMA | AFTER_BARE_COMMA | NO_CELL_END | (may_group ? GROUP_COMMA : 0);
    }
    if (gap.classes & COMMA)
        return SPACED_COMMA | (gap.classes & (TAB | BAR | SEMICOLON) ? 0 : NO_CELL_END);
    if (facts & HAS_GAP)
        return NO_COMMA;
    const bool may_be_numbered = progress->format.layout == LAYOUT_LINES &&
                                 progress->draft.list == NO_LIST && !progress->draft.has_names;
    return NO_COMMA | (may_be_numbered ? LINE_NUMBER : 0);
}

/* Returns the facts after the gap before a value. A number starts with so many digits, and a
 * bracket, a quote or code with none. */
INLINED Facts check_gap(const Progress *progress, Facts facts, Gap gap, Slice value,
                        size_t digits) {
    Facts next = (facts & ~(Facts)AFTER_ANY) | HAS_VALUE;
    if (UNLIKELY(has_empty_cell(facts, gap)))
        next |= EMPTY_CELL;
    if (facts & AFTER_NUMBER)
        next |= judge_gap(progress, facts, gap, digits) | HAS_GAP;
    if (UNLIKELY(next & next >> CLASH & ((1 << CLASH) - 1)))
        refuse_gap(progress->source, next, gap.text.bytes, value);
    return next;
}
