#include "syntax.h"

#include "field.h"
#include "text/unicode.h"

enum { DEEPEST_HEADING = 6 }; /* in Markdown */

bool starts_comment(Slice text, bool after_blank) {
    if (slice_take(&text, "#"))
        return after_blank && (!text.length || starts_in(text, BLANKS));
    return slice_starts(text, "//");
}

static bool has_letter(Slice text) {
    while (text.length)
        if (unicode_is_letter(utf8_take(&text)))
            return true;
    return false;
}

bool is_comment(Slice line) {
    line = skip_span(line, BLANKS);
    Slice rest = line;
    const size_t hashes = cut_span(&rest, HASH).length;
    /* "#note" and PowerShell's "#TYPE x" are comments, but "#REF!" is a spreadsheet's error. */
    if (hashes == 1 && (starts_in(rest, SMALL_LETTERS) || slice_starts(rest, "TYPE ")))
        return true;
    /* "###" is a spreadsheet's error too, so a heading needs a letter. */
    if (hashes > 1 && hashes <= DEEPEST_HEADING && starts_in(rest, SPACE))
        return has_letter(rest);
    return starts_comment(line, true);
}

/* `marks` are the bytes with which a comment may start. */
static Slice cut_comment(Slice line, Classes marks) {
    bool in_quotes = false;
    for (size_t i = 1; i < line.length; i++) {
        const char before = line.bytes[i - 1];
        in_quotes ^= before == '"';
        /* The slashes of https:// start none. */
        if (is_in(line.bytes[i], marks) && !in_quotes && before != ':' &&
            starts_comment(slice_from(line, i), is_in(before, BLANKS)))
            return slice_head(line, i);
    }
    return line;
}

Slice before_comment(Slice line) {
    return cut_comment(line, HASH | SLASH);
}

Slice before_comment_on_top(Slice line) {
    return slice_has(line, '|') ? line : before_comment(line);
}

Slice before_slashes(Slice line) {
    return slice_has(line, '|') ? line : cut_comment(line, SLASH);
}

Slice comment_text(Slice line) {
    cut_span(&line, BLANKS);
    cut_span(&line, starts_in(line, HASH) ? HASH : SLASH);
    cut_span(&line, BLANKS);
    if (slice_take(&line, "Format:") || slice_take(&line, "Columns:") ||
        slice_take(&line, "Fields:"))
        cut_span(&line, BLANKS);
    return line;
}

/* "```python3" is a fence. "``` 2" is none, as its number would vanish with it. */
static Slice skip_fence(Slice text) {
    if (!slice_starts(text, "```") && !slice_starts(text, "~~~"))
        return text;
    cut_span(&text, BACKTICK | TILDE | BLANKS);
    if (starts_in(text, LETTERS))
        cut_until(&text, BACKTICK | SEPARATORS | OPENERS);
    return text;
}

bool is_empty_line(Slice line) {
    Slice rest = skip_span(skip_fence(skip_span(line, SEPARATORS)), SEPARATORS);
    while (slice_take(&rest, "\"\""))
        cut_span(&rest, SEPARATORS);
    /* "","" is a blank row, but a lone "" is a missing value. */
    return !rest.length && !slice_is(trim(line), "\"\"");
}

bool is_dashes(Slice line) {
    return has_only(line, MINUS | PLUS | COLON | SEPARATORS) && slice_has(line, '-');
}

bool is_border(Slice line) {
    if (!has_only(trim(line), MINUS | PLUS | COLON | BAR))
        return false;
    if (slice_has(line, '+'))
        return slice_count(line, '-') > 1;
    /* "|-|-|" is a row of missing values. */
    return slice_has(line, '|') && slice_contains(line, "---");
}
