#include "line.h"

#include "input/text/quote.h"
#include "number.h"
#include "syntax.h"

typedef struct {
    Place place;
    GapKind kind;
    bool marked;      /* it has more than spaces */
    bool after_blank; /* it ends with a blank, or is the line's start */
    Place empty;      /* of its first empty cell; line 0 if it has none */
} Spacing;

/* A bar is part of a claim, if a player's name has one. */
static bool separates(const Line *line, int c) {
    const Format *format = line->format;
    return is_separator(c) &&
           !(c == '|' && format->claims &&
             (slice_has(format->names[0], '|') || slice_has(format->names[1], '|')));
}

/* A "" among other cells is one more empty cell. Alone on a line, it is a missing value. */
static bool is_empty_quotes(Line *line, bool after_cell) {
    if (line->now.quoted || text_peek(line->text, 1) != '"')
        return false;
    const int next = text_peek(line->text, 2);
    return is_mark(next) || (after_cell && (is_blank(next) || ends_line(next)));
}

static Spacing skip_gap(Line *line) {
    Text *text = line->text;
    Spacing gap = {text->place, GAP_NO_COMMA, false, !line->now.started, {0, 0}};
    bool after_cell = line->now.last == TOKEN_NUMBER || line->now.last == TOKEN_CLOSE;
    for (;;) {
        const int c = text_peek(text, 0);
        const bool quotes = c == '"' && is_empty_quotes(line, after_cell || !gap.after_blank);
        if (!separates(line, c) && !quotes)
            break;
        const bool edge = c == '|' && !line->now.started && gap.after_blank && !gap.marked;
        if ((quotes || (is_mark(c) && !after_cell && !edge)) && gap.empty.line == 0)
            gap.empty = text->place;
        if (c == ',')
            gap.kind = GAP_SPACED_COMMA;
        gap.marked |= c != ' ' && !quotes;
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
        else if (!quoted &&
                 (separates(line, c) || (brackets_end && (is_opener(c) || is_closer(c))) ||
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
    line->hint = HINT_NONE;
    line->now = (struct LineState){0};
    return token;
}

static void refuse_empty_cell(Line *line, const Spacing *gap, Slice next) {
    if (gap->empty.line != 0)
        log_fail(line->text->log, gap->empty, "empty cell before '%s'; write a number there",
                 quote(next).text);
}

/* Refuses what has a meaning only in some language: [[1], [2]] or {"a": 7}. */
static Token open_list(Line *line, const Spacing *gap) {
    Text *text = line->text;
    const size_t next = text_span(text, 1, is_space);
    const int opener = text_peek(text, 0);
    const int c = text_peek(text, next);
    const bool has_key = (c == '"' || c == '\'') && is_letter(text_peek(text, next + 1));
    const bool is_object = opener == '{' ? has_key : opener == '[' && c == '{';
    refuse_empty_cell(line, gap, text_slice(text, 0, 1));
    if (is_object || line->closer || is_opener(c))
        log_fail(text->log, text->place,
                 "this is %s; write a list a line, as jq -c can, and use --lines",
                 is_object ? "a JSON object, or a list of them" : "a list of lists");
    line->closer = opener == '[' ? ']' : opener == '{' ? '}' : ')';
    line->opened = text->place;
    return take(line, TOKEN_OPEN, 1);
}

static Token close_list(Line *line) {
    const Token token = take(line, TOKEN_CLOSE, 1);
    const char closer = token.text.bytes[0];
    if (line->closer == 0)
        log_fail(line->text->log, token.place, "'%c' closes no bracket; remove it", closer);
    else if (line->closer != closer)
        log_fail(line->text->log, token.place,
                 "'%c' is a mismatched bracket; end the list with '%c'", closer, line->closer);
    line->closer = 0;
    return token;
}

/* A word at the cursor may be a claim, code or a title. If so, says more than `problem` does. */
static const char *diagnose_word(Line *line, size_t length, int name, const char *problem) {
    const Format *format = line->format;
    const Slice rest = text_line(line->text);
    const char *equals = memchr(rest.bytes, '=', rest.length);
    if (line->now.last == TOKEN_NUMBER && !format->claims &&
        format_player(format, (Slice){rest.bytes, length}) != NO_PLAYER)
        return "names a player; to check that claim, use --check for a file, or --expect";
    if (equals && equals - rest.bytes >= PREFIX_MAX_LENGTH)
        return "starts a prefix that is too long; it may have 256 bytes up to its =";
    if (equals && format->pairs && !name)
        return "is not a budget's name; write them as a=7 b=6";
    if (!line->closer && (equals || is_opener(text_peek(line->text, length))))
        return "is code, which is not run; give only the list, written out: [1, 2] or p = [1, 2]";
    if (line->hint == HINT_TITLE)
        return "is not a number; if this line is only a title, drop it with --header, and if it "
               "is a table's, put a header on top and name the columns with --columns";
    return problem;
}

/* `name` is a budget's, or 0. */
static Token take_number(Line *line, const Spacing *gap, size_t length, int name) {
    Text *text = line->text;
    const GapKind kind = line->now.last == TOKEN_NUMBER && !name ? gap->kind : GAP_NONE;
    /* A pile's decimal comma would be the only bare one around it. */
    const bool may_join =
        !line->format->pairs && !line->closer &&
        !(text_peek(text, length) == ',' && is_digit(text_peek(text, length + 1)));
    Commas *commas = &line->now.commas;
    uint64_t value = 0;
    const char *problem = number_read(text_slice(text, 0, length), &value);
    const bool is_text = problem && !number_has_form(text_slice(text, 0, length));
    if (is_text && !number_is_placeholder(text_slice(text, 0, length)) &&
        (is_letter(*text->at) || line->hint == HINT_TITLE))
        problem = diagnose_word(line, length, name, problem);
    Token token = take(line, TOKEN_NUMBER, length);
    if (problem) {
        /* An error in 1,000k puts the 1 in doubt as much as one in the comma does. */
        line->comma_error = kind != GAP_NONE && is_digit(token.text.bytes[0]) &&
                            (kind == GAP_BARE_COMMA || commas->seen[GAP_BARE_COMMA]);
        log_fail(text->log, token.place, "'%s' %s%s", quote(token.text).text, problem,
                 is_text && line->hint == HINT_FILE ? ", or if it is a file, put -f before it"
                                                    : "");
        return token;
    }
    refuse_empty_cell(line, gap, token.text);
    line->comma_error = !comma_check(commas, text->log, kind, gap->place, token.text, may_join);
    return (Token){TOKEN_NUMBER, token.place, token.text, value, name, commas->groups};
}

/* Skips what only the start of a line can hold: a prefix, and a quote around the whole game, as in
 * "[1, 2]", or in a check file "1 2" too. */
static void start_line(Line *line, Spacing *gap) {
    Text *text = line->text;
    if (text_peek(text, 0) == '"' && (line->format->claims || text_peek(text, 1) == '[')) {
        const Slice cell = text_slice(text, 0, field_length(line));
        if ((line->now.quoted = !number_has_form(cell))) {
            refuse_empty_cell(line, gap, cell);
            text_skip(text, 1);
            *gap = skip_gap(line);
        }
    }
    text_skip(text, syntax_skip_prefix(text, 0));
}

Token line_next(Line *line) {
    Text *text = line->text;
    if (!line->now.started && !line->format->operands && !is_digit(text_peek(text, 0)) &&
        syntax_is_comment_line(text))
        return end_line(line);
    Spacing gap = skip_gap(line);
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
    int name = 0;
    const size_t prefix = line->format->pairs ? syntax_budget_prefix(text, &name) : 0;
    const size_t length = field_length(line);
    const bool is_claim = prefix > 0 && format_is_claim(line->format, text_slice(text, 0, length));
    if (prefix > 0 && !is_claim && !ends_line(text_peek(text, prefix))) {
        text_skip(text, prefix);
        return take_number(line, &gap, field_length(line), name);
    }
    if (!line->format->claims || line->closer || line->now.quoted ||
        !syntax_rest_is_empty(text, length, false))
        return take_number(line, &gap, length, 0);
    return take(line, TOKEN_CLAIM, length);
}
