#include "line.h"

#include "input/text/quote.h"
#include "number.h"
#include "syntax.h"

typedef struct {
    Place place;
    GapKind kind;
    char separator;   /* its last that is no space, if it has one */
    bool after_blank; /* it ends with a blank, or is the line's start */
    Place empty;      /* of its first empty cell; line 0 if it has none */
} Gap;

/* A "" among other cells is one more empty cell. Alone on a line, it is a missing value. */
static bool is_empty_quotes(Line *line, bool after_cell) {
    if (line->now.quoted || text_peek(line->text, 1) != '"')
        return false;
    const int next = text_peek(line->text, 2);
    return is_mark(next) || (after_cell && (is_blank(next) || ends_line(next)));
}

static Gap skip_gap(Line *line) {
    Text *text = line->text;
    Gap gap = {text->place, GAP_NO_COMMA, ' ', !line->now.started, {0, 0}};
    bool after_cell = line->now.last == TOKEN_NUMBER || line->now.last == TOKEN_CLOSE;
    for (;;) {
        const int c = text_peek(text, 0);
        const bool quotes = c == '"' && is_empty_quotes(line, after_cell || !gap.after_blank);
        if (!is_separator(c) && !quotes)
            break;
        if ((quotes || (is_mark(c) && !after_cell)) && gap.empty.line == 0)
            gap.empty = text->place;
        if (c == ',')
            gap.kind = GAP_SPACED_COMMA;
        if (c != ' ' && !quotes)
            gap.separator = (char)c;
        gap.after_blank = is_blank(c);
        after_cell &= is_blank(c);
        text_skip(text, quotes ? 2 : 1);
    }
    if (gap.kind == GAP_SPACED_COMMA && text->place.column == gap.place.column + 1)
        gap.kind = GAP_BARE_COMMA;
    return gap;
}

/* The field at the cursor. It is cut one byte past the longest that can be right. */
static size_t field_length(Line *line) {
    Text *text = line->text;
    /* A claimed name may hold brackets. */
    const bool brackets_end = !line->format->claims || line->closer != 0;
    bool quoted = text_peek(text, 0) == '"';
    size_t length = 1;
    for (; length <= NUMBER_MAX_LENGTH; length++) {
        const int c = text_peek(text, length);
        if (is_digit(c))
            continue;
        if (ends_line(c) || (c == '"' && line->now.quoted))
            break;
        if (c == '"' && text_peek(text, 0) == '"')
            quoted = !quoted;
        else if (!quoted && (is_separator(c) || (brackets_end && (is_opener(c) || is_closer(c))) ||
                             (!line->format->operands && syntax_is_comment(text, length, false))))
            break;
    }
    return length;
}

static Token take(Line *line, TokenKind kind, size_t length) {
    const Token token = {kind, line->text->place, .text = text_slice(line->text, 0, length)};
    text_skip(line->text, length);
    line->now.started = true;
    line->now.last = kind;
    return token;
}

void line_restart(Line *line) {
    line->now = (struct LineState){0};
}

static Token end_line(Line *line) {
    Text *text = line->text;
    const bool lists_span_lines = line->format->layout != LAYOUT_LINES;
    const Token token = {.kind = text_peek(text, 0) == TEXT_END ? TOKEN_END : TOKEN_LINE_END,
                         .place = text->place};
    if (line->closer && (token.kind == TOKEN_END || !lists_span_lines))
        log_fail(text->log, line->opened, "this bracket is not closed; end the list with '%c'%s",
                 line->closer, lists_span_lines ? "" : " on the same line");
    if (line->now.quoted)
        log_fail(text->log, text->place, "the quote around this game is not closed; close it");
    text_next_line(text, 0);
    line_restart(line);
    return token;
}

static void refuse_empty_cell(Line *line, const Gap *gap, Slice next) {
    if (gap->empty.line != 0)
        log_fail(line->text->log, gap->empty,
                 "empty cell before '%s'; write a number there, or remove the separator",
                 quote(next).text);
}

static Token open_list(Line *line, const Gap *gap) {
    const Token token = take(line, TOKEN_OPEN, 1);
    const char opener = token.text.bytes[0];
    if (line->closer)
        log_fail(line->text->log, token.place,
                 "'%c' opens a nested list; write one list a line, and use --lines", opener);
    refuse_empty_cell(line, gap, token.text);
    line->closer = opener == '[' ? ']' : opener == '{' ? '}' : ')';
    line->opened = token.place;
    return token;
}

static Token close_list(Line *line) {
    const Token token = take(line, TOKEN_CLOSE, 1);
    const char closer = token.text.bytes[0];
    if (line->closer == 0)
        log_fail(line->text->log, token.place,
                 "'%c' closes no bracket; remove it, or open the list", closer);
    else if (line->closer != closer)
        log_fail(line->text->log, token.place,
                 "'%c' is a mismatched bracket; end the list with '%c'", closer, line->closer);
    line->closer = 0;
    return token;
}

bool line_is_settled(const Line *line) {
    const Commas *commas = &line->now.commas;
    const Spacing spacing = line->lesson->spacing;
    /* No number has eight groups, but with no layout any number of them is refused. */
    const bool unstated = line->format->layout == LAYOUT_UNSTATED && !line->closer;
    const bool grouped = commas->groups > 0 && (commas->groups < 8 || unstated);
    return spacing.separator != ',' || spacing.spaced || !(commas->padded || grouped);
}

/* Text that is no number at all may have been meant as a heading, or as the prefix of a list. */
static void refuse_field(Line *line, const Token *token, const char *problem) {
    const Quote shown = quote(token->text);
    const bool text = !number_has_form(token->text);
    const bool heading = text && token->place.line == line->heading_line;
    const bool prefix = text && !line->closer && syntax_has_opener(line->text);
    log_fail(line->text->log, token->place, "'%s' %s%s%s", shown.text, problem,
             prefix ? "; before a list, keep only one name and =" : "",
             heading ? "; for a heading, use --header or --columns" : "");
}

static Token take_number(Line *line, const Gap *gap, size_t length) {
    const GapKind kind = line->now.last == TOKEN_NUMBER ? gap->kind : GAP_NONE;
    Commas *commas = &line->now.commas;
    Token token = take(line, TOKEN_NUMBER, length);
    const char *problem = number_read(token.text, &token.value);
    if (problem) {
        /* An error in 1,000k puts the 1 in doubt as much as one in the comma does. */
        line->comma_error = kind != GAP_NONE && is_digit(token.text.bytes[0]) &&
                            (kind == GAP_BARE_COMMA || commas->seen[GAP_BARE_COMMA]);
        refuse_field(line, &token, problem);
        return token;
    }
    refuse_empty_cell(line, gap, token.text);
    line->comma_error = !comma_check(commas, line->text->log, kind, gap->place, token.text);
    token.groups = commas->groups;
    if (kind != GAP_NONE)
        line->lesson->spacing = (Spacing){(char)(kind == GAP_NO_COMMA ? gap->separator : ','),
                                          kind == GAP_SPACED_COMMA};
    lesson_add(line->lesson, FIELD_NUMBER, line->lesson->numbers, token.text);
    return token;
}

/* In a check file, one quoted cell may hold the whole game: "1 1 2",A. */
static bool starts_quoted_game(Line *line) {
    if (!line->format->claims || text_peek(line->text, 0) != '"')
        return false;
    const size_t length = field_length(line);
    return !number_has_form(text_slice(line->text, 0, length));
}

/* Skips what only the start of a line can hold. */
static void start_line(Line *line, Gap *gap) {
    if (starts_quoted_game(line)) {
        refuse_empty_cell(line, gap, slice_of("\""));
        line->now.quoted = true;
        text_skip(line->text, 1);
        *gap = skip_gap(line);
    }
    text_skip(line->text, syntax_skip_prefix(line->text, 0));
}

static Token scan(Line *line) {
    Text *text = line->text;
    Gap gap = skip_gap(line);
    if (!is_digit(text_peek(text, 0))) {
        if (!line->format->operands && (syntax_is_comment(text, 0, gap.after_blank) ||
                                        (!line->now.started && syntax_is_fence(text))))
            return end_line(line);
        if (!line->now.started)
            start_line(line, &gap);
    }
    const int c = text_peek(text, 0);
    if (ends_line(c))
        return end_line(line);
    if (is_opener(c))
        return open_list(line, &gap);
    if (is_closer(c))
        return close_list(line);
    if (c == '"' && line->now.quoted) {
        line->now.quoted = false;
        return take(line, TOKEN_CLOSE, 1);
    }
    const size_t length = field_length(line);
    if (!line->format->claims || line->closer || line->now.quoted ||
        !syntax_is_spent(text, length, false))
        return take_number(line, &gap, length);
    lesson_add(line->lesson, FIELD_CLAIM, 0, text_slice(text, 0, length));
    return take(line, TOKEN_CLAIM, length);
}

Token line_next(Line *line) {
    const Token token = scan(line);
    return log_failed(line->text->log) ? (Token){.kind = TOKEN_END} : token;
}
