#include "syntax.h"

#include "input/text/utf8.h"

static bool ends_field(char c) {
    return is_separator(c) || is_space(c);
}

Slice syntax_take_field(Slice *text) {
    while (text->length > 0 && ends_field(text->bytes[0]))
        *text = slice_from(*text, 1);
    Slice field = {text->bytes, 0};
    while (field.length < text->length && !ends_field(field.bytes[field.length]))
        field.length++;
    *text = slice_from(*text, field.length);
    return field;
}

bool syntax_only_separators(Text *text, size_t offset) {
    const size_t end = text_span(text, offset, is_separator);
    return ends_line(text_peek(text, end));
}

static bool is_in_language(int c) {
    return !ends_line(c) && !is_separator(c) && !is_opener(c) && c != '`';
}

/* "```python3" is a fence. "``` 2" is none, as its number would vanish with it. */
bool syntax_is_fence(Text *text) {
    const size_t backticks = text_span_of(text, 0, "`");
    const size_t tildes = text_span_of(text, 0, "~");
    if (backticks < 3 && tildes < 3)
        return false;
    size_t end = text_span(text, (size_t)most(backticks, tildes), is_blank);
    const int next = text_peek(text, end);
    if (!ends_line(next) && utf8_is_letter((uint32_t)next))
        end = text_span(text, end, is_in_language);
    return syntax_only_separators(text, end);
}

bool syntax_skip_blank_lines(Text *text) {
    for (;;) {
        /* A leading tab may follow an empty cell, so it stays. */
        while (text_peek(text, 0) == ' ')
            text_skip(text, 1);
        const int first = text_peek(text, text_span(text, 0, is_blank));
        if (first == TEXT_END || text->log->failed)
            return false;
        if (!ends_line(first))
            return true;
        text_next_line(text, 0);
    }
}

void syntax_skip_line(Text *text, size_t length) {
    while (!ends_line(text_peek(text, length)))
        length++;
    text_next_line(text, length);
}
