/* Free text as tokens. The rules for separators and brackets live here. */
#pragma once

#include "comma.h"
#include "input/format.h"
#include "token.h"

/* What a word on the first line may be, for the message that refuses it. */
typedef enum {
    HINT_NONE,
    HINT_FILE,       /* The operands may be a file's name. */
    HINT_TITLE,      /* The line may be a title or a header. */
    HINT_FIRST_TITLE /* It may be so, and only blank lines are above it. */
} Hint;

/* What the current line has had so far. It is all zeros at the line's start. */
typedef struct {
    bool started;   /* It has had a token. */
    bool quoted;    /* The cursor is inside the quotes around a whole game: "1 1 2",A */
    TokenKind last; /* the kind of its last token */
    Commas commas;
} LineState;

typedef struct {
    Text *text;
    const Format *format;
    bool has_comments; /* Comments and fences may stand in the text. */
    Hint hint;
    int closer;       /* the bracket that would close the open list, or 0 if none is open */
    Place opened;     /* the place of that list's first bracket */
    bool comma_error; /* The error puts the number before it in doubt too, as in 1,000k. */
    LineState now;
} Line;

void line_init(Line *line, Text *text, const Format *format, bool has_comments, Hint hint);

/* Consumes the next token. After an error, what it returns means nothing. */
Token line_next(Line *line);
