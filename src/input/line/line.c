#include "line.h"

#include "input/game/commas.h"
#include "input/game/layout.h"
#include "input/game/room.h"
#include "input/game/run.h"
#include "word.h"

typedef struct {
    Lexer lexer;
    Progress *progress;
    const LineRules *rules;
    bool is_in_cell;
    Commas commas;
    bool after_number; /* The token before this one is a number. */
    bool after_first;  /* That is the line's first token, and has no name. */
    bool after_point;  /* It also ends in a point, as in "1. 5 7". */
    Place line_number; /* the gap after a first number that may only number the line; or line 0 */
} Line;

static void check_no_empty_cell(const Lexer *lexer) {
    if (lexer->gap.empty_cell > 0)
        fail_at(lexer_place(lexer, lexer->gap.empty_cell),
                "an empty cell stands before '%s'; write a number there, or remove the cell",
                quote(lexer->token.text).text);
}

/* nl, cat -n and paste put a number and a separator of their own before each line, and a typed list
 * has "1. ". Neither is a budget or a pile. */
static void check_not_numbered(Line *line) {
    const Lexer *lexer = &line->lexer;
    const bool is_number = lexer->token.kind == TOKEN_NUMBER;
    if (line->after_point && is_number && !(lexer->gap.classes & DELIMITERS) &&
        !slice_has(lexer->token.text, '.'))
        fail_at(lexer_place(lexer, lexer->gap.width),
                "this line may be numbered, as its first number ends in a point; remove that "
                "number, or if it is part of the game, only its point");
    const bool is_cell_gap = (lexer->gap.classes & (TAB | BAR | SEMICOLON)) != 0;
    if (line->line_number.line && !is_cell_gap)
        fail_at(line->line_number,
                "the number before this separator may be a line number, as a later gap is of "
                "another kind; use one separator throughout, or remove the line numbers");
    const bool may_end_line_number = is_cell_gap && !(lexer->gap.classes & COMMA);
    if (line->after_first && may_end_line_number &&
        line->progress->format->layout == LAYOUT_LINES && !line->is_in_cell)
        line->line_number = lexer_place(lexer, lexer->gap.width);
}

static Joint joint_before(const Line *line) {
    const Gap *gap = &line->lexer.gap;
    if (!line->after_number || line->lexer.budget_name)
        return NO_JOINT;
    if (!(gap->classes & COMMA))
        return NO_COMMA;
    return gap->width == 1 ? BARE_COMMA : SPACED_COMMA;
}

/* Once the rules have passed a gap, more of the same can tell them nothing new. */
static void continue_run(Line *line, Joint joint) {
    const Lexer *lexer = &line->lexer;
    if (joint != NO_JOINT && commas_are_settled(&line->commas) && lexer->gap.width <= VECTOR &&
        !starts_in(lexer->token.text, QUOTE)) {
        const size_t width = (size_t)lexer->gap.width;
        run_along_line(lexer->source, line->progress,
                       (Slice){lexer->token.text.bytes - width, width},
                       slice_has(lexer->token.text, '.'));
    }
}

static void take_number(Line *line) {
    const Lexer *lexer = &line->lexer;
    const Token *number = &lexer->token;
    Progress *progress = line->progress;
    if (number->fault != NUMBER_GOOD)
        refuse_word(lexer, progress);
    check_no_empty_cell(lexer);
    const Classes due = line->rules->joint;
    if (line->after_number && due && !(lexer->gap.classes & due))
        refuse(lexer->source, number->text,
               "is a second number in its cell; write one number there, or put the header's "
               "separator before it");
    const Joint joint = joint_before(line);
    commas_check(&line->commas, progress, lexer, joint);
    check_not_numbered(line);

    if ((line->is_in_cell || lexer->in_quotes) && progress->draft.list == NO_LIST)
        layout_open_list(progress, number->text);
    layout_number(progress, number);
    if (lexer->budget_name)
        layout_name_budget(progress, number, lexer->budget_name);
    commas_doubt_quoted(progress, number);
    continue_run(line, joint);
}

static char closer_of(char opener) {
    switch (opener) {
    case '(':
        return ')';
    case '[':
        return ']';
    default:
        return '}';
    }
}

static void open_list(const Lexer *lexer, Progress *progress) {
    const Slice bracket = lexer->token.text;
    Slice after = slice_head(slice_between(bracket.bytes, lexer->source->end), strlen("{\"a"));
    const bool is_object = slice_take(&after, "{\"") && starts_in(after, LETTERS);
    check_no_empty_cell(lexer);
    if (progress->draft.closer || is_object)
        refuse(lexer->source, bracket,
               "starts a JSON object or a list of lists; write each game as one list on a line of "
               "its own%s",
               progress->format->layout == LAYOUT_LINES ? "" : ", and use --lines");
    layout_open_list(progress, bracket);
    progress->draft.closer = closer_of(*bracket.bytes);
    progress->bracket = source_place(lexer->source, bracket.bytes);
}

static void close_list(const Lexer *lexer, Progress *progress) {
    if (progress->draft.closer != *lexer->token.text.bytes)
        refuse(lexer->source, lexer->token.text,
               "closes no such bracket; start the list with the matching one, or remove it");
    layout_close_list(progress);
}

void check_list_is_closed(const Progress *progress) {
    const char closer = progress->draft.closer;
    if (closer && progress->format->layout == LAYOUT_LINES)
        fail_at(progress->bracket,
                "this bracket is not closed on its line, but each line is a game; put each list "
                "on one line, and end it with '%c'",
                closer);
    if (closer)
        fail_at(progress->bracket, "this bracket is not closed; end the list with '%c'", closer);
}

static void take_quote(const Lexer *lexer, Progress *progress) {
    if (lexer->in_quotes) {
        check_no_empty_cell(lexer);
    } else {
        check_list_is_closed(progress);
        layout_close_list(progress);
    }
}

static void take_token(Line *line) {
    const Lexer *lexer = &line->lexer;
    switch (lexer->token.kind) {
    case TOKEN_NUMBER:
        take_number(line);
        break;
    case TOKEN_OPEN:
        open_list(lexer, line->progress);
        break;
    case TOKEN_CLOSE:
        close_list(lexer, line->progress);
        break;
    case TOKEN_QUOTE:
        take_quote(lexer, line->progress);
        break;
    case TOKEN_CLAIM:
        check_not_numbered(line);
        layout_claim(line->progress, lexer->token.text);
        break;
    default:
        refuse_word(lexer, line->progress);
    }
}

/* Inlining the lexer and the rules makes this a third faster. */
__attribute__((flatten)) static void read_tokens(Line *line) {
    Lexer *lexer = &line->lexer;
    Source *source = lexer->source;
    while (lexer_next(lexer)) {
        layout_begin(line->progress, source->place.line);
        take_token(line);
        line->after_number = lexer->token.kind == TOKEN_NUMBER;
        line->after_first = line->after_number && lexer->is_first && !lexer->budget_name;
        line->after_point = line->after_first && slice_last(lexer->token.text) == '.';
    }
    if (lexer->in_quotes)
        fail_at(lexer_place(lexer, 0), "this game's quote is not closed; close it after the game");
    source_pass_line(source, source->at);
}

void read_line(Source *source, Progress *progress, const LineRules *rules) {
    Line line = {lexer_for_line(source, progress->format), progress, rules, .is_in_cell = false};
    if (rules->tabs_end_cells)
        line.lexer.cell_marks |= TAB;
    read_tokens(&line);
    if (progress->format->layout == LAYOUT_LINES)
        check_list_is_closed(progress);
    if (rules->needs_full_pair && progress->game.count == 1)
        fail_at(game_place(progress),
                "this row has an empty cell in place of its second budget; write a number there");
    if (!rules->has_header) /* A header shows that commas part its cells. */
        commas_doubt_groups(&line.commas, progress);
    layout_end_line(progress);
}

void read_list_in_cell(Progress *progress, Slice text) {
    Source cell = source_of_text(text, source_place(progress->source, text.bytes));
    const LineRules none = {0};
    while (!source_is_done(&cell)) {
        Line line = {lexer_for_cell(&cell, progress->format), progress, &none, .is_in_cell = true};
        read_tokens(&line);
    }
    check_list_is_closed(progress);
    layout_close_list(progress);
}
