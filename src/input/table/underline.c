#include "underline.h"

#include "input/rules/syntax.h"
#include "input/text/field.h"

/* Returns the line at `offset` if it has only dashes and what may part them, or else nothing. */
static Slice line_of_dashes(Text *text, size_t offset) {
    const size_t end = text_span_of(text, offset, "-+:|,; \t");
    const bool is_whole_line = ends_line(text_peek(text, end));
    return text_slice(text, offset, is_whole_line ? end : offset);
}

/* Returns whether some dash comes right after another mark, as in "--" or "|-". */
static bool has_joined_dash(Slice line) {
    for (size_t i = 1; i < line.length; i++)
        if (line.bytes[i] == '-' && !is_blank(line.bytes[i - 1]))
            return true;
    return false;
}

static size_t count_runs_of_dashes(Slice line) {
    size_t runs = 0;
    for (size_t i = 0; i < line.length; i++)
        if (line.bytes[i] == '-' && (i == 0 || line.bytes[i - 1] != '-'))
            runs++;
    return runs;
}

bool underline_is_at(Text *text, size_t offset) {
    const Slice line = line_of_dashes(text, offset);
    const size_t dashes = slice_count(line, '-');
    if (slice_has(line, ',') || slice_has(line, ';'))
        return false;
    if (slice_has(line, '|'))
        return dashes >= 3 || (dashes == 2 && has_joined_dash(line));
    return dashes >= 3 && has_joined_dash(line);
}

bool underline_is_border(Text *text) {
    if (!underline_is_at(text, 0))
        return false;
    const Slice line = field_trim(text_line(text));
    if (slice_has(line, ' ') || slice_has(line, '\t'))
        return false;
    return slice_has(line, '+') || (slice_has(line, '|') && slice_contains(line, "---"));
}

bool underline_fits_header(Text *text, size_t offset, size_t cells) {
    const size_t runs = count_runs_of_dashes(line_of_dashes(text, offset));
    return runs > 0 && (runs == cells || underline_is_at(text, offset));
}

size_t underline_next_row(Text *text, size_t offset, size_t cells) {
    for (;;) {
        const size_t end = text_line_end(text, offset);
        if (end == TEXT_REACH || text_peek(text, end) == TEXT_END)
            return end;
        offset = end + 1;
        if (syntax_only_separators(text, offset))
            continue;
        if (!underline_fits_header(text, offset, cells))
            return offset;
        cells = 0; /* Only the first underline may be a short one. */
    }
}
