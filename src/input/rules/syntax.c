#include "syntax.h"

#include "input/text/utf8.h"

size_t syntax_next_row(Text *text, size_t offset, size_t cells) {
    for (;;) {
        offset = text_line_end(text, offset);
        if (offset == TEXT_REACH || text_peek(text, offset) == TEXT_END)
            return offset;
        if (ends_line(text_peek(text, text_span(text, ++offset, is_separator))))
            continue;
        if (!syntax_is_rule(text, offset, cells))
            return offset;
        cells = 0;
    }
}

bool syntax_is_rule(Text *text, size_t offset, size_t cells) {
    const size_t end = text_span_of(text, offset, "-+:|,; \t");
    const bool is_whole = ends_line(text_peek(text, end));
    const Slice line = text_slice(text, offset, end);
    const size_t dashes = slice_count(line, '-');
    size_t groups = 0;
    bool joined = false; /* dashes that each stand alone may be missing values */
    for (size_t i = 0; i < line.length; i++) {
        groups += line.bytes[i] == '-' && (i == 0 || line.bytes[i - 1] != '-');
        joined |= line.bytes[i] == '-' && i > 0 && !is_blank(line.bytes[i - 1]);
    }
    const bool is_long =
        slice_has(line, '|') ? dashes >= 2 && (joined || dashes > 2) : dashes >= 3 && joined;
    return is_whole && dashes > 0 &&
           (groups == cells || (is_long && !slice_has(line, ',') && !slice_has(line, ';')));
}

static bool is_before_word(int c) {
    return !ends_line(c) && !utf8_is_letter((uint32_t)c);
}

bool syntax_is_comment_line(Text *text) {
    const size_t start = text_span(text, 0, is_blank);
    const size_t end = text_span_of(text, start, "#");
    const int next = text_peek(text, end);
    if (end == start + 1 && is_lower(next))
        return true;
    if (text->place.line == 1 && next == 'T') /* PowerShell's Export-Csv starts so */
        return slice_starts(text_line(text), "#TYPE ");
    /* A spreadsheet fills a narrow cell with #, so a Markdown heading needs a word. */
    if (end > start + 1 && end <= start + 6 && next == ' ')
        return !ends_line(text_peek(text, text_span(text, end, is_before_word)));
    return syntax_is_comment(text, start, true);
}

size_t syntax_comment_text(Text *text, size_t offset) {
    const int c = text_peek(text, text_span(text, offset, is_blank));
    return c == '#' || c == '/' ? text_span_of(text, offset, "#/ \t") : offset;
}

bool syntax_opens_comment(Slice text) {
    return slice_starts(text, "//") ||
           (slice_take(&text, "#") && (text.length == 0 || is_blank(*text.bytes)));
}

Slice syntax_take_field(Slice *text) {
    while (text->length > 0 && (is_separator(*text->bytes) || is_space(*text->bytes)))
        *text = slice_from(*text, 1);
    Slice field = {text->bytes, 0};
    while (field.length < text->length && !is_separator(field.bytes[field.length]) &&
           !is_space(field.bytes[field.length]))
        field.length++;
    *text = slice_from(*text, field.length);
    return field;
}

bool syntax_is_comment(Text *text, size_t offset, bool after_blank) {
    const int c = text_peek(text, offset);
    if (c != '/' && (c != '#' || !after_blank))
        return false;
    const int next = text_peek(text, offset + 1);
    return c == '/' ? next == '/' : is_blank(next) || ends_line(next);
}

bool syntax_rest_is_empty(Text *text, size_t offset, bool after_blank) {
    const size_t end = text_span(text, offset, is_separator);
    if (end > offset)
        after_blank = is_blank(text_peek(text, end - 1));
    return ends_line(text_peek(text, end)) || syntax_is_comment(text, end, after_blank);
}

static bool is_language(int c) {
    return !ends_line(c) && !is_separator(c) && !is_opener(c) && c != '`';
}

bool syntax_is_fence(Text *text) {
    size_t end = (size_t)most(text_span_of(text, 0, "`"), text_span_of(text, 0, "~"));
    if (end < 3)
        return false;
    /* Numbers on the fence's own line must not vanish with it. */
    end = text_span(text, end, is_blank);
    if (!ends_line(text_peek(text, end)) && utf8_is_letter((uint32_t)text_peek(text, end)))
        end = text_span(text, end, is_language);
    return ends_line(text_peek(text, text_span(text, end, is_separator)));
}

size_t syntax_skip_prefix(Text *text, size_t offset) {
    size_t end = offset;
    if (is_digit(text_peek(text, end)))
        return offset;
    for (int c = 0; text_peek(text, end) != '='; end++) {
        const bool after_blank = is_blank(c);
        c = text_peek(text, end);
        if (ends_line(c) || syntax_is_comment(text, end, after_blank) ||
            end + 1 - offset == PREFIX_MAX_LENGTH)
            return offset;
    }
    Slice prefix = text_slice(text, offset, end + 1);
    if (!utf8_is_letter(utf8_take(&prefix)))
        return offset;
    end = text_span(text, end + 1, is_blank);
    return is_opener(text_peek(text, end)) ? end : offset;
}

size_t syntax_budget_prefix(Text *text, int *name) {
    size_t word = 0;
    size_t end = 0; /* of that word */
    for (size_t at = 0; at < PREFIX_MAX_LENGTH; at++) {
        const int c = fold_case(text_peek(text, at));
        const bool in_word = at > 0 && at == end;
        if (c == '=') {
            *name = fold_case(text_peek(text, word));
            const bool budget = end == word + 1 && (*name == 'a' || *name == 'b');
            return budget ? text_span(text, at + 1, is_blank) : 0;
        }
        if (is_lower(c) || (in_word && (is_digit(c) || c == '_'))) {
            word = in_word ? word : at;
            end = at + 1;
        } else if (at == 0 || !(is_blank(c) || c == ':')) {
            break;
        }
    }
    return 0;
}

bool syntax_skip_blank_lines(Text *text) {
    for (;; text_next_line(text, 0)) {
        /* A leading tab may be an empty cell, so it stays. */
        while (text_peek(text, 0) == ' ')
            text_skip(text, 1);
        const int c = text_peek(text, text_span(text, 0, is_blank));
        if (c == TEXT_END || text->log->failed)
            return false;
        if (!ends_line(c))
            return true;
    }
}

void syntax_skip_line(Text *text, size_t length) {
    while (!ends_line(text_peek(text, length)))
        length++;
    text_next_line(text, length);
}
