#include "line.h"

#include "cause.h"
#include "comment.h"
#include "input/text/quote.h"
#include "number.h"
#include "syntax.h"

/* The separators before a token. */
typedef struct {
    Place place;
    JointKind kind;   /* what they are as a joint, if they part two numbers */
    bool after_blank; /* They end with a blank, or are none at the line's start. */
    Place empty_cell; /* the first empty cell among them, or NOWHERE */
} Spacing;

void line_init(Line *line, Text *text, const Format *format, bool has_comments, Hint hint) {
    *line = (Line){.text = text, .format = format, .has_comments = has_comments, .hint = hint};
}

/* A bar is no separator if a claim may hold it: --names 'a|b,c'. */
static bool separates(const Line *line, int c) {
    const Format *format = line->format;
    if (c == '|' && format->claims)
        return !slice_has(format->names[0], '|') && !slice_has(format->names[1], '|');
    return is_separator(c);
}

/* A "" among other cells is one more empty cell: 1,"",2 or 1 "". Alone on a line, it is a missing
 * value, and so no part of the spacing. */
static bool at_empty_quotes(Line *line, bool after_cell_or_mark) {
    Text *text = line->text;
    if (line->now.quoted || text_peek(text, 0) != '"' || text_peek(text, 1) != '"')
        return false;
    const int next = text_peek(text, 2);
    return is_mark(next) || (after_cell_or_mark && !is_in_word(next));
}

/* At a line's start, consumes spaces and the first bar of "| 7 | 6 |", which ends no cell. Returns
 * whether there was such a bar. */
static bool skip_edge_bar(Line *line) {
    Text *text = line->text;
    while (text_peek(text, 0) == ' ')
        text_skip(text, 1);
    if (text_peek(text, 0) != '|' || !separates(line, '|'))
        return false;
    text_skip(text, 1);
    return true;
}

static Spacing skip_spacing(Line *line) {
    Text *text = line->text;
    Spacing spacing = {.place = text->place, .kind = JOINT_NO_COMMA};
    if (!line->now.started)
        spacing.after_blank = !skip_edge_bar(line);
    /* A mark ends a cell. If that cell holds nothing, as the second in "1,,2", it is empty. */
    bool cell_is_filled = line->now.last == TOKEN_NUMBER || line->now.last == TOKEN_CLOSE;
    for (;;) {
        const int c = text_peek(text, 0);
        const bool after_cell_or_mark = cell_is_filled || !spacing.after_blank;
        const bool is_quotes = at_empty_quotes(line, after_cell_or_mark);
        if (!is_quotes && !separates(line, c))
            break;
        const bool is_empty_cell = is_quotes || (is_mark(c) && !cell_is_filled);
        if (is_empty_cell && !is_somewhere(spacing.empty_cell))
            spacing.empty_cell = text->place;
        if (c == ',')
            spacing.kind = JOINT_SPACED_COMMA;
        if (!is_blank(c))
            cell_is_filled = false;
        spacing.after_blank = is_blank(c);
        text_skip(text, is_quotes ? 2 : 1);
    }
    const bool is_one_byte = text->place.column == spacing.place.column + 1;
    if (spacing.kind == JOINT_SPACED_COMMA && is_one_byte)
        spacing.kind = JOINT_BARE_COMMA;
    return spacing;
}

static void refuse_empty_cell(Line *line, const Spacing *spacing, Slice next) {
    if (is_somewhere(spacing->empty_cell))
        log_fail(line->text->log, spacing->empty_cell,
                 "empty cell before '%s'; write a number there", quote(next).text);
}

/* Returns whether an unquoted field ends at `offset`. */
static bool field_ends_at(Line *line, size_t offset) {
    const int c = text_peek(line->text, offset);
    /* Outside a list, a claim may hold brackets: --names 'P(1),P(2)'. */
    if (is_opener(c) || is_closer(c))
        return !line->format->claims || line->closer != 0;
    return separates(line, c) ||
           (line->has_comments && comment_starts_at(line->text, offset, false));
}

/* Measures the field at the cursor. It stops one byte past the longest that can be right. */
static size_t field_length(Line *line) {
    Text *text = line->text;
    const bool has_quotes = text_peek(text, 0) == '"';
    bool in_quotes = has_quotes;
    size_t length = 1;
    for (; length <= NUMBER_MAX_LENGTH; length++) {
        const int c = text_peek(text, length);
        if (is_digit(c))
            continue;
        if (ends_line(c) || (c == '"' && line->now.quoted))
            break;
        if (c == '"' && has_quotes)
            in_quotes = !in_quotes;
        else if (!in_quotes && field_ends_at(line, length))
            break;
    }
    return length;
}

static Token take(Line *line, TokenKind kind, size_t length) {
    Text *text = line->text;
    const Token token = {.kind = kind, .place = text->place, .text = text_slice(text, 0, length)};
    text_skip(text, length);
    line->now.started = true;
    line->now.last = kind;
    return token;
}

/* Consumes the rest of the line, which may be a comment. */
static Token end_line(Line *line) {
    Text *text = line->text;
    const bool at_input_end = text_peek(text, 0) == TEXT_END;
    const bool lists_span_lines = line->format->layout != LAYOUT_LINES;
    const Token token = {.kind = at_input_end ? TOKEN_END : TOKEN_LINE_END, .place = text->place};
    if (line->closer != 0 && (at_input_end || !lists_span_lines))
        log_fail(text->log, line->opened, "this bracket is not closed; end the list with '%c'%s",
                 line->closer, lists_span_lines ? "" : " on the same line");
    if (line->now.quoted)
        log_fail(text->log, text->place, "the quote around this game is not closed; close it");
    text_next_line(text, 0);
    line->hint = HINT_NONE;
    line->now = (LineState){0};
    return token;
}

static int closer_of(int opener) {
    if (opener == '[')
        return ']';
    return opener == '{' ? '}' : ')';
}

/* Returns whether the bracket at the cursor starts {"a": 7} or [{...}]. What it holds starts at
 * the offset `inside`. */
static bool opens_object(Text *text, size_t inside) {
    const int opener = text_peek(text, 0);
    const int first = text_peek(text, inside);
    if (opener == '[')
        return first == '{';
    const bool is_quote = first == '"' || first == '\'';
    return opener == '{' && is_quote && is_letter(text_peek(text, inside + 1));
}

/* Refuses what has a meaning only in some language: [[1], [2]] or {"a": 7}. */
static Token open_list(Line *line, const Spacing *spacing) {
    Text *text = line->text;
    const size_t inside = text_span(text, 1, is_space);
    const bool is_object = opens_object(text, inside);
    const bool is_nested = line->closer != 0 || is_opener(text_peek(text, inside));
    refuse_empty_cell(line, spacing, text_slice(text, 0, 1));
    if (is_object || is_nested)
        log_fail(text->log, text->place,
                 "this is %s; write a list a line, as jq -c can, and use --lines",
                 is_object ? "a JSON object, or a list of them" : "a list of lists");
    line->closer = closer_of(text_peek(text, 0));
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

/* Describes what parts the field at the cursor from the number before it. */
static Joint find_joint(Line *line, const Spacing *spacing, size_t length, BudgetName name) {
    Text *text = line->text;
    Joint joint = {.kind = JOINT_NONE, .place = spacing->place};
    if (line->now.last == TOKEN_NUMBER && name == BUDGET_UNNAMED)
        joint.kind = spacing->kind;
    /* The comma of 2,5e3 may be a decimal one. In 2,5e3,1 another follows, so both separate. */
    if (!line->format->pairs && line->closer == 0)
        joint.may_be_decimal =
            text_peek(text, length) != ',' || !is_digit(text_peek(text, length + 1));
    return joint;
}

/* Returns whether the field at the cursor may go on from the number before it, as in 1,000k. */
static bool may_continue_number(const Line *line, JointKind joint) {
    if (joint == JOINT_NONE || !is_digit(*line->text->at))
        return false;
    return joint == JOINT_BARE_COMMA || line->now.commas.seen[JOINT_BARE_COMMA];
}

static Token take_number(Line *line, const Spacing *spacing, size_t length, BudgetName name) {
    const Joint joint = find_joint(line, spacing, length, name);
    uint64_t value = 0;
    const Fault fault = number_read(text_slice(line->text, 0, length), &value);
    if (fault != FAULT_NONE) {
        line->comma_error = may_continue_number(line, joint.kind);
        cause_refuse_field(line, length, fault, name != BUDGET_UNNAMED);
        return take(line, TOKEN_NUMBER, length);
    }
    Token token = take(line, TOKEN_NUMBER, length);
    refuse_empty_cell(line, spacing, token.text);
    line->comma_error = !comma_check(&line->now.commas, line->text->log, joint, token.text);
    token.value = value;
    token.name = name;
    token.groups = line->now.commas.groups;
    return token;
}

/* Takes a number, a budget with its name, or a claim. */
static Token take_field(Line *line, const Spacing *spacing) {
    Text *text = line->text;
    const Format *format = line->format;
    const BudgetPrefix prefix = format->pairs ? prefix_of_budget(text) : (BudgetPrefix){0};
    const size_t length = field_length(line);
    /* A player's name may look like a prefix: --names a=1,b=2. */
    if (prefix.name != BUDGET_UNNAMED && !format_is_claim(format, text_slice(text, 0, length)) &&
        !ends_line(text_peek(text, prefix.length))) {
        text_skip(text, prefix.length);
        return take_number(line, spacing, field_length(line), prefix.name);
    }
    const bool in_game = line->closer != 0 || line->now.quoted;
    if (format->claims && !in_game && comment_or_nothing(text, length, false))
        return take(line, TOKEN_CLAIM, length);
    return take_number(line, spacing, length, BUDGET_UNNAMED);
}

/* Consumes the quote that opens a whole game: "[1, 2]", or in a check file "1 2" too. The quotes
 * of "1,500" belong to the number. */
static void skip_game_quote(Line *line, Spacing *spacing) {
    Text *text = line->text;
    if (text_peek(text, 0) != '"' || !(line->format->claims || text_peek(text, 1) == '['))
        return;
    const size_t length = field_length(line);
    const Slice cell = text_slice(text, 0, length);
    if (number_has_form(cell))
        return;
    refuse_empty_cell(line, spacing, cell);
    line->now.quoted = true;
    text_skip(text, 1);
    *spacing = skip_spacing(line);
}

/* Returns whether the rest of the line is a comment, or a fence that no token came before. */
static bool rest_is_skipped(Line *line, const Spacing *spacing) {
    if (!line->has_comments)
        return false;
    return comment_starts_at(line->text, 0, spacing->after_blank) ||
           (!line->now.started && syntax_is_fence(line->text));
}

Token line_next(Line *line) {
    Text *text = line->text;
    const bool is_first = !line->now.started;
    if (is_first && line->has_comments && !is_digit(text_peek(text, 0)) && comment_is_line(text))
        return end_line(line);

    Spacing spacing = skip_spacing(line);
    if (is_digit(text_peek(text, 0)))
        return take_field(line, &spacing);
    if (rest_is_skipped(line, &spacing))
        return end_line(line);
    if (is_first) {
        skip_game_quote(line, &spacing);
        text_skip(text, prefix_skip_to_list(text, 0));
    }

    const int c = text_peek(text, 0);
    if (ends_line(c))
        return end_line(line);
    if (is_opener(c))
        return open_list(line, &spacing);
    if (is_closer(c))
        return close_list(line);
    if (c == '"' && line->now.quoted) {
        line->now.quoted = false;
        return take(line, TOKEN_CLOSE, 1);
    }
    return take_field(line, &spacing);
}
