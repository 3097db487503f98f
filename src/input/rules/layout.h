/* The last of the rules: it builds games from tokens, by the layout. */
#pragma once

#include "counts.h"
#include "input/text/quote.h"

/* How the game that is being read is written. It is all zeros before the game's first token. */
typedef struct {
    Place place;            /* the place of that token */
    bool opened, closed;    /* Its list has had this bracket. */
    bool on_this_line;      /* The current line has a number of it. */
    bool has_earlier_line;  /* An earlier line has a number of it. */
    bool wide;              /* Outside a list, some line has several numbers. */
    bool has_claim;         /* Its winner was read. */
    uint64_t groups;        /* Token.groups of its last number */
    BudgetName first_name;  /* the name of its first number */
    bool first_may_be_list; /* That number is quoted, and may as well be two: "2,500". */
    Quote first_text;       /* that number, if so */
} Draft;

typedef struct {
    Tally tally;
    bool has_header;
    Counts counts;
    Draft draft;
} Builder;

void layout_init(Builder *builder, const Format *format, Log *log, bool has_header);
void layout_free(Builder *builder);

/* Takes the next token. Returns whether that ends a good game, which is then in the tally. */
bool layout_take(Builder *builder, const Token *token);

/* Returns whether a game has had a token, and is not whole yet. */
static inline bool layout_in_game(const Builder *builder) {
    return is_somewhere(builder->draft.place);
}
