/* What may come again below a header, as it does in files that were joined. */
#include "header.h"

#include "input/text/quote.h"
#include "syntax.h"

void header_keep_rule(Header *header) {
    const size_t length = syntax_line_end(header->text, 0);
    header->rule = (Slice){memcpy(header->rule_bytes, header->text->at, length), length};
}

void header_take_rule(Header *header) {
    if (!syntax_skip_blank_lines(header->text) || !syntax_is_rule(header->text, 0))
        return;
    header_keep_rule(header);
    text_next_line(header->text, 0);
}

/* Consumes the record at the cursor if it has the same cells as `earlier`. */
static bool skip_same(Text *text, Slice earlier, Split split) {
    Text view = text_view(earlier, text->place, text->log);
    Row first = row_start(&view, split, 0, SIZE_MAX);
    Row again = row_start(text, split, 0, (size_t)least(2 * earlier.length + 64, TEXT_REACH));
    while (!first.done && !again.done)
        if (!slice_equals(row_next_text(&first), row_next_text(&again)))
            return false;
    if (!first.done || !again.done || again.broken || again.offset == again.limit)
        return false;
    text_next_line(text, again.offset);
    return true;
}

/* Under a comment that is the header, another may give a chosen name to a different column. */
static void check_comment(const Header *header) {
    Text *text = header->text;
    const Column *column = header->columns.list;
    Row row = row_start(text, header->split, syntax_comment_text(text), syntax_line_end(text, 0));
    size_t width = 0;
    bool moved = false;
    for (; !row.done; width++)
        moved |= slice_equals(row_next_text(&row), slice_unquote(column->name)) &&
                 width != column->index;
    if (moved && width == header->width)
        log_doubt(text->log, DOUBT_HEADING, text->place,
                  "'%s' is skipped as a comment, and the rows below are read by the first header; "
                  "if it starts another file, give that apart",
                  quote(text_slice(text, 0, row.limit)).text);
}

/* In a table, a row's first label may look like a comment. */
static bool is_comment(const Header *header) {
    if (!(header->commented || header->has_comments) || !syntax_is_comment_line(header->text))
        return false;
    Row row = row_start(header->text, header->split, 0, syntax_line_end(header->text, 0));
    return header->commented || row_finish(&row) == 1;
}

bool header_skip_repeat(Header *header) {
    Text *text = header->text;
    if (text_peek(text, 0) == 0xEF && text_peek(text, 1) == 0xBB && text_peek(text, 2) == 0xBF)
        text->at += 3; /* a byte-order mark */
    if (is_comment(header)) {
        check_comment(header);
        text_next_line(text, 0);
        return true;
    }
    if (header->may_repeat && skip_same(text, header->own, header->split)) {
        header_take_rule(header);
        return true;
    }
    return header->rule.length > 0 && skip_same(text, header->rule, (Split){'\t', false});
}
