/* The lines that hold no game: comments, fences, underlines and borders. */
#include "syntax.h"

bool starts_comment(Slice text, bool after_blank) {
    if (slice_take(&text, "#"))
        return after_blank && (!text.length || starts_in(text, BLANKS));
    return slice_starts(text, "//");
}

bool is_comment(Slice line) {
    line = skip_span(line, BLANKS);
    Slice rest = line;
    const size_t hashes = cut_span(&rest, "#").length;
    /* "#note" is a comment, but "#REF!" is a spreadsheet's error. */
    if (hashes == 1 && (starts_in(rest, SMALL_LETTERS) || slice_starts(rest, "TYPE ")))
        return true;
    /* So is "###", and a heading of up to six therefore needs a word. */
    if (hashes > 1 && hashes <= 6 && slice_starts(rest, " "))
        while (rest.length)
            if (unicode_is_letter(utf8_take(&rest)))
                return true;
    return starts_comment(line, true);
}

Slice before_comment(Slice line) {
    bool in_quotes = false;
    for (size_t i = 1; i < line.length; i++) {
        const char before = line.bytes[i - 1];
        in_quotes ^= before == '"';
        /* The slashes of https:// start none. */
        if (is_in(line.bytes[i], "#/") && !in_quotes && before != ':' &&
            starts_comment(slice_from(line, i), is_in(before, BLANKS)))
            return cut(&line, i);
    }
    return line;
}

Slice comment_text(Slice line) {
    line = skip_span(line, BLANKS);
    line = skip_span(skip_span(line, slice_starts(line, "#") ? "#" : "/"), BLANKS);
    if (slice_take(&line, "Format:") || slice_take(&line, "Columns:") ||
        slice_take(&line, "Fields:"))
        cut_span(&line, BLANKS);
    return line;
}

bool is_empty_line(Slice line) {
    Slice rest = skip_span(line, SEPARATORS);
    /* "```python3" is a fence. "``` 2" is none, as its number would vanish with it. */
    if (slice_starts(rest, "```") || slice_starts(rest, "~~~")) {
        rest = skip_span(rest, "`~" BLANKS);
        if (starts_in(rest, LETTERS))
            cut_until(&rest, "`" SEPARATORS OPENERS);
    }
    /* "","" is a blank row, but a lone "" is a missing value. */
    while (slice_take(&rest, "\"\"") || cut_span(&rest, SEPARATORS).length)
        continue;
    return !rest.length && !slice_is(trim(line), "\"\"");
}

bool is_dashes(Slice line) {
    return has_only(line, "-+:" SEPARATORS) && slice_has(line, '-');
}

/* "| - | - |" and "|-|-|" are rows of missing values. */
bool is_border(Slice line) {
    if (!has_only(trim(line), "-+:|"))
        return false;
    if (slice_has(line, '+'))
        return slice_count(line, '-') > 1;
    return slice_has(line, '|') && slice_contains(line, "---");
}
