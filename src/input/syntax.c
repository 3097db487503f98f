/* The kinds of line that show by themselves, whatever the header and the layout. */
#include "field.h"
#include "number.h"

bool is_comment(Slice line) {
    line = skip_span(line, BLANKS);
    Slice rest = line;
    const size_t hashes = cut_span(&rest, HASH).length;
    /* "#note" and PowerShell's "#TYPE x" are comments, but "#n/a", "#ref!" and "#name?" are a
     * spreadsheet's errors. */
    if (hashes == 1 && starts_in(rest, SMALL_LETTERS)) {
        const Slice word = cut_until(&rest, BLANKS);
        return !slice_has(word, '/') && !slice_has(word, '!') && !slice_has(word, '?');
    }
    /* "###" is a spreadsheet's error too, so a heading needs a letter. */
    if (hashes > 1 && starts_in(rest, SPACE))
        return has_letter(rest);
    return starts_comment(line, true) || slice_starts(line, "#TYPE ");
}

Slice before_comment(Slice line) {
    if (line.length > VECTOR && !slice_has(line, '#') && !slice_has(line, '/'))
        return line;
    for (Slice rest = line; cut_until(&rest, HASH | SLASH), rest.length; cut(&rest, 1))
        if (starts_comment(rest, rest.bytes > line.bytes && is_in(rest.bytes[-1], BLANKS)))
            return slice_between(line.bytes, rest.bytes);
    return line;
}

Slice names_in(Slice line) {
    Slice rest = line;
    const bool is_indented = cut_span(&rest, BLANKS).length > 0;
    const bool stands_apart = slice_starts(rest, "#\t") || slice_starts(rest, "#  ") ||
                              (is_indented && slice_starts(rest, "# "));
    if (stands_apart || !is_comment(line))
        return line;
    if (!slice_take(&rest, "//"))
        cut_span(&rest, HASH);
    cut_span(&rest, BLANKS);
    if (slice_take(&rest, "Format:") || slice_take(&rest, "Columns:") ||
        slice_take(&rest, "Fields:"))
        cut_span(&rest, BLANKS);
    return rest;
}

/* "```python3" is a fence. "``` 2" is none, as its number would vanish with it. */
static Slice skip_fence(Slice text) {
    if (!slice_starts(text, "```") && !slice_starts(text, "~~~"))
        return text;
    cut_span(&text, BACKTICK | TILDE | BLANKS);
    if (starts_in(text, LETTERS))
        cut_span(&text, LETTERS | DIGITS | UNDERSCORE | PLUS);
    return text;
}

bool is_empty_line(Slice line) {
    Slice rest = skip_span(skip_fence(trim(line)), SEPARATORS);
    while (slice_take(&rest, "\"\""))
        cut_span(&rest, SEPARATORS);
    /* "","" is a blank row, but a lone "" is a missing value. */
    return !rest.length && !slice_is(trim(line), "\"\"");
}

bool is_dashes(Slice line) {
    return has_only(line, MINUS | EQUALS | PLUS | COLON | BAR | BLANKS) &&
           has_any(line, MINUS | EQUALS);
}

bool is_border(Slice line) {
    return slice_starts(line, "+-") && is_dashes(line);
}

static bool starts_as_value(Slice text) {
    return starts_as_number(text) || starts_in(skip_span(text, QUOTE), OPENERS);
}

bool starts_as_game(Slice line) {
    Slice rest = skip_span(line, SEPARATORS);
    if (starts_as_value(rest))
        return true;
    const Slice code = cut_until(&rest, EQUALS);
    return starts_with_letter(code) && slice_take(&rest, "=") && starts_as_value(trim(rest));
}
