/* The separators of a plain line, and the commas that may be part of a number. */
#include "line.h"

/* Returns the separator at the cursor, or nothing. A "" among cells counts as one. */
static Slice find_separator(const Line *line) {
    Slice text = source_ahead(&line->reader->source);
    const char after = slice_at(text, 2);
    if (!line->in_quotes && slice_starts(text, "\"\"") &&
        (line->is_started ? after != '"' : is_in(after, SEPARATORS)))
        return cut(&text, 2);
    return cut(&text, starts_in(text, SEPARATORS));
}

Spacing skip_spacing(const Line *line) {
    Source *source = &line->reader->source;
    Spacing spacing = {source_here(source), .joint = NO_COMMA, .ends_in_blank = !line->is_started};
    /* A mark ends a cell, which is empty unless a number or a list came first. */
    bool is_filled = line->after_number || line->reader->draft.list == CLOSED_LIST;
    uint64_t width = 0;
    for (Slice next; (next = find_separator(line)).length; source->at += next.length) {
        const char c = *next.bytes;
        const bool is_edge = c == '|' && !line->is_started && !spacing.has_mark;
        if (!spacing.empty_cell.line && (c == '"' || (is_in(c, MARKS) && !is_filled && !is_edge)))
            spacing.empty_cell = source_here(source);
        spacing.ends_in_blank = is_in(c, BLANKS);
        is_filled &= spacing.ends_in_blank;
        spacing.has_mark |= !spacing.ends_in_blank;
        spacing.has_cell_mark |= c == line->reader->cell_mark;
        if (c == ',')
            spacing.joint = SPACED_COMMA;
        spacing.gap = (char)(width++ == 0 ? c : 0);
    }
    if (spacing.gap == ',')
        spacing.joint = BARE_COMMA;
    if (!line->after_number)
        spacing.joint = NO_JOINT;
    return spacing;
}

void check_no_empty_cell(const Spacing *spacing, Slice next) {
    if (spacing->empty_cell.line)
        fail_at(spacing->empty_cell, "empty cell before '%s'; write a number there",
                quote(next).text);
}

/* Many spreadsheets write 1.5e+11 as 1,5e+11. But in 1,5e3,2 another comma follows. */
static bool may_be_fraction(Reader *reader, Slice number) {
    Slice after = slice_from(source_ahead(&reader->source), number.length);
    const bool goes_on = slice_take(&after, ",") && starts_in(after, DIGITS);
    return !reader->format.pairs && !reader->draft.closer && !goes_on &&
           cut_span(&number, DIGITS).length && slice_starts(number, "e");
}

static uint64_t count_groups(const Line *line, Joint joint, Slice number) {
    const bool is_first_group = !is_padded(number);
    slice_take(&number, "+");
    const size_t digits = cut_span(&number, DIGITS).length;
    if (joint == BARE_COMMA)
        return line->groups > 0 && digits == 3 ? line->groups + 1 : 0;
    return is_first_group && digits <= 3 && !number.length;
}

static void check_comma(Line *line, Joint joint, Place place, Slice number) {
    line->has_joint[joint] = true;
    if (joint == BARE_COMMA && !line->after_padded)
        check_not_thousands(place, number);
    if (line->has_joint[BARE_COMMA] && line->has_joint[NO_COMMA])
        fail_at(place,
                "separators are mixed, so a comma may mark thousands or decimals; use one kind");
    if (joint == BARE_COMMA && line->groups == 1 && may_be_fraction(line->reader, number))
        fail_at(place, "this comma may mark decimals; if it separates, put a blank after it");
    line->groups = count_groups(line, joint, number);
    if (line->groups == 2 && !line->between_groups.line)
        line->between_groups = place;
    if (line->between_groups.line && line->has_joint[SPACED_COMMA])
        fail_at(line->between_groups,
                "this comma may mark thousands; remove it, or put a blank after it");
}

void check_spacing(Line *line, const Spacing *spacing, Joint joint, Slice number) {
    Reader *reader = line->reader;
    check_no_empty_cell(spacing, number);
    if (line->after_point && !spacing->has_mark && !slice_has(number, '.'))
        fail_at(spacing->place, "this line may be numbered; remove that number, or its point");
    if (spacing->joint != NO_JOINT && reader->cell_mark && !spacing->has_cell_mark)
        refuse(reader, number,
               "is a second number in its cell; write one, or use the header's separator");
    check_comma(line, joint, spacing->place, number);
    reader->has_comma_list |= joint == BARE_COMMA && line->is_enclosed && !reader->draft.closer;
    line->after_padded = is_padded(number);
    line->after_point = !line->is_started && slice_last(number) == '.';
}
