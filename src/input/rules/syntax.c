#include "syntax.h"

#include "input/text/utf8.h"

enum { PREFIX_MAX_LENGTH = 256 };

size_t syntax_span(Text *text, size_t offset, bool (*wanted)(int)) {
    while (wanted(text_peek(text, offset)))
        offset++;
    return offset;
}

bool syntax_is_comment(Text *text, size_t offset, bool after_blank) {
    const int c = text_peek(text, offset);
    if (c != '/' && (c != '#' || !after_blank))
        return false;
    const int next = text_peek(text, offset + 1);
    return c == '/' ? next == '/' : is_blank(next) || ends_line(next);
}

bool syntax_is_spent(Text *text, size_t offset, bool after_blank) {
    const size_t end = syntax_span(text, offset, is_separator);
    if (end > offset)
        after_blank = is_blank(text_peek(text, end - 1));
    return ends_line(text_peek(text, end)) || syntax_is_comment(text, end, after_blank);
}

static bool is_language(int c) {
    return !ends_line(c) && !is_separator(c) && !is_opener(c) && c != '`';
}

bool syntax_is_fence(Text *text) {
    const int mark = text_peek(text, 0);
    size_t end = 0;
    while ((mark == '`' || mark == '~') && text_peek(text, end) == mark)
        end++;
    if (end < 3)
        return false;
    /* Numbers on the fence's own line must not vanish with it. */
    end = syntax_span(text, end, is_blank);
    if (!ends_line(text_peek(text, end)) && utf8_is_letter((uint32_t)text_peek(text, end)))
        end = syntax_span(text, end, is_language);
    return ends_line(text_peek(text, syntax_span(text, end, is_separator)));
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
    end = syntax_span(text, end + 1, is_blank);
    return is_opener(text_peek(text, end)) ? end : offset;
}

bool syntax_has_opener(Text *text) {
    for (size_t i = 0; i < PREFIX_MAX_LENGTH && !ends_line(text_peek(text, i)); i++)
        if (is_opener(text_peek(text, i)))
            return true;
    return false;
}
