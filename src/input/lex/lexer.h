/* The tokens of a plain line, one at a time, so that the line may have any length.
 *
 *     p = [1, "2,500"] A # why     OPEN NUMBER NUMBER CLOSE CLAIM COMMENT
 *     b=6 a=7                      NUMBER NUMBER END, each number with its budget's name
 */
#pragma once

#include "input/format.h"
#include "source.h"
#include "token.h"

/* The most bytes of code, such as "int p[] =", before a list or a budget. */
enum { LONGEST_PREFIX = 256 };

/* The separators before a token. It may be longer than the window, so only facts are kept. */
typedef struct {
    uint64_t width;      /* in bytes */
    Classes classes;     /* of those bytes */
    uint64_t empty_cell; /* how far before its end the first empty cell is, or 0 */
} Gap;

typedef struct {
    Source *source;
    const Format *format;
    bool has_comments;  /* Operands and cells have none. */
    bool has_claims;    /* A cell has none. */
    Classes cell_marks; /* Two of these in a row enclose an empty cell. */

    Token token; /* It lasts until the next, and the cursor stands after it. */
    Gap gap;
    size_t prefix_length; /* of any code between the gap and the token */
    char budget_name;     /* 'a' or 'b' if the token is written so, or else 0 */
    bool is_first;        /* The token is the first of its line. */
    bool in_quotes;       /* The quotes around a whole game are open. */
    bool in_brackets;     /* A bracket is open, of those on this line. */
} Lexer;

/* Returns a lexer for the line at the cursor. */
Lexer lexer_for_line(Source *source, const Format *format);

/* Returns a lexer for a line within a cell. */
Lexer lexer_for_cell(Source *source, const Format *format);

/* Reads the next token. Returns false if that is a comment or the end of the line. */
bool lexer_next(Lexer *lexer);

/* Returns the token and what follows it on its line, up to FIELD_REACH bytes. */
Slice lexer_rest(const Lexer *lexer);

/* Returns the place so many bytes before the end of the gap. */
Place lexer_place(const Lexer *lexer, uint64_t back);
