#include "comment.h"

#include "input/text/utf8.h"
#include "syntax.h"

enum { DEEPEST_HEADING = 6 }; /* Markdown's headings go from # to ######. */

bool comment_starts_at(Text *text, size_t offset, bool after_blank) {
    const int c = text_peek(text, offset);
    if (c == '/')
        return text_peek(text, offset + 1) == '/';
    if (c == '#' && after_blank)
        return !is_in_word(text_peek(text, offset + 1));
    return false;
}

size_t comment_find(Text *text, size_t offset) {
    const size_t end = text_line_end(text, offset);
    bool after_blank = true;
    while (offset < end && !comment_starts_at(text, offset, after_blank)) {
        after_blank = is_blank(text_peek(text, offset));
        offset++;
    }
    return offset;
}

bool comment_opens(Slice text) {
    if (slice_take(&text, "#"))
        return text.length == 0 || is_blank(text.bytes[0]);
    return slice_starts(text, "//");
}

static bool is_before_word(int c) {
    return !ends_line(c) && !utf8_is_letter((uint32_t)c);
}

static bool has_word(Text *text, size_t offset) {
    const size_t word = text_span(text, offset, is_before_word);
    return !ends_line(text_peek(text, word));
}

bool comment_is_line(Text *text) {
    const size_t start = text_span(text, 0, is_blank);
    const size_t end = text_span_of(text, start, "#");
    const size_t hashes = end - start;
    const int next = text_peek(text, end);
    /* "#note" is a comment, but "#REF!" is a spreadsheet's error. */
    if (hashes == 1 && is_lower(next))
        return true;
    if (text->place.line == 1 && next == 'T')
        return slice_starts(text_line(text), "#TYPE ");
    /* A spreadsheet fills a narrow cell with #, so "### 3" is no heading: one needs a word. */
    if (hashes > 1 && hashes <= DEEPEST_HEADING && next == ' ')
        return has_word(text, end);
    return comment_starts_at(text, start, true);
}

size_t comment_body(Text *text, size_t offset) {
    const int first = text_peek(text, text_span(text, offset, is_blank));
    if (first != '#' && first != '/')
        return offset;
    return text_span_of(text, offset, "#/ \t");
}

bool comment_or_nothing(Text *text, size_t offset, bool after_blank) {
    const size_t end = text_span(text, offset, is_separator);
    if (end > offset)
        after_blank = is_blank(text_peek(text, end - 1));
    return ends_line(text_peek(text, end)) || comment_starts_at(text, end, after_blank);
}
