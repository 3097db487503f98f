/* A plain line: numbers between separators, lists, named budgets and a claim. */
#include "line.h"

enum { LONGEST_PREFIX = 256 };

/* A field that is too long to be right is cut. */
static Slice find_field(const Line *line) {
    Slice text = source_ahead(&line->reader->source);
    bool in_quotes = slice_starts(text, "\"");
    size_t length = 1;
    for (; length < text.length && length <= LONGEST_FIELD; length++) {
        const char c = text.bytes[length];
        in_quotes ^= c == '"' && text.bytes[0] == '"';
        const bool ends_field =
            is_in(c, SEPARATORS OPENERS CLOSERS) ||
            (line->has_comments && starts_comment(slice_from(text, length), false));
        if ((c == '"' && line->in_quotes) || (ends_field && !in_quotes))
            break;
    }
    return cut(&text, length);
}

/* Returns any code that starts the text, from a letter up to its = and the blanks after that. */
static Slice find_prefix(Slice text) {
    Slice rest = text;
    if (!unicode_is_letter(utf8_take(&rest)))
        return cut(&text, 0);
    rest = before_comment((Slice){text.bytes, (size_t)least(text.length, LONGEST_PREFIX)});
    const size_t equals = cut_until(&rest, "=").length;
    const Slice value = rest.length ? skip_span(slice_from(text, equals + 1), BLANKS) : rest;
    return cut(&text, value.length ? text.length - value.length : 0);
}

/* Returns 'a' or 'b' for the prefixes "a=", "long B = " and "Input: a ="; or else 0. */
static char budget_named_by(Slice prefix) {
    Slice word = cut(&prefix, 0);
    for (; starts_in(prefix, LETTERS); cut_span(&prefix, BLANKS ":"))
        word = cut_span(&prefix, LETTERS DIGITS "_");
    return (char)(slice_is_among(word, "a b") && slice_starts(prefix, "=") ? fold_case(*word.bytes)
                                                                           : 0);
}

/* Only separators and a comment may follow a claim. A spreadsheet may add thousands of those. */
static bool is_claim(const Line *line, size_t length) {
    Slice rest = source_ahead(&line->reader->source);
    if (length > least(rest.length, LONGEST_FIELD) ||
        !is_player(&line->reader->format, cut(&rest, length)))
        return false;
    if (skip_span(rest, SEPARATORS).length < strlen("//"))
        rest = slice_from(source_line(&line->reader->source), length);
    rest = skip_span(rest, SEPARATORS);
    return !rest.length || starts_comment(rest, is_in(rest.bytes[-1], BLANKS));
}

/* A name may hold what would end a field, as P(1) does. */
static bool take_claim(const Line *line) {
    Reader *reader = line->reader;
    const size_t lengths[] = {find_field(line).length, reader->format.names[0].length,
                              reader->format.names[1].length};
    size_t longest = 0;
    for (size_t i = 0; i < 3; i++)
        if (lengths[i] > longest && is_claim(line, lengths[i]))
            longest = lengths[i];
    if (longest > 0)
        layout_claim(reader, (Slice){reader->source.at, longest});
    reader->source.at += longest;
    return longest > 0;
}

/* The cause is often not in the field, but in what its line was meant to be. */
_Noreturn static void refuse_field(const Line *line, Slice field, const char *fault) {
    Reader *reader = line->reader;
    const Format *format = &reader->format;
    const Slice rest = before_comment(source_ahead(&reader->source));
    if (is_player(format, field) && line->has_claims)
        refuse(reader, rest,
               "goes on after the winner; put that last, or blanks around a comment's #");
    if (is_player(format, field) && line->is_started)
        refuse(reader, field, "names a player; to check that claim, use %s",
               format->operands ? "--expect before it" : "--check, with a game a line");
    if (fault != not_a_number)
        refuse(reader, field, "%s", fault);
    if (slice_has(rest, '=') && !is_digit(*field.bytes))
        refuse(reader, field, "is code, which is not run; after at most 256 bytes, write just %s",
               format->pairs ? "a=7 b=6" : "a list, as in p = [1, 2]");
    if (format->operands && !line->is_started)
        refuse(reader, field, "%s, or if it is a file, put -f before it", fault);
    if (line->has_claims && line->is_started && field.length == trim(rest).length)
        layout_claim(reader, field);
    refuse(reader, field, "%s%s", fault,
           line->has_comments ? ", or remove a title or a footer" : "");
}

static void take_number(Line *line, const Spacing *spacing, Slice prefix) {
    Reader *reader = line->reader;
    const char name = (char)(reader->format.pairs ? budget_named_by(prefix) : 0);
    if (name)
        reader->source.at += prefix.length;
    const Slice field = find_field(line);
    uint64_t value = 0;
    const char *fault = number_read(field, &value);
    if (fault)
        refuse_field(line, field, fault);
    const Joint joint = name ? NO_JOINT : spacing->joint;
    check_spacing(line, spacing, joint, field);
    if (line->is_enclosed && reader->draft.list == NO_LIST)
        layout_open_list(reader, field);
    layout_number(reader, field, value);
    if (name && reader->game.count == 0)
        refuse(reader, field, "has a name, but a count is due; write one");
    if (name)
        reader->draft.names[reader->game.count - 1] = name;
    reader->source.at += field.length;
    line->after_number = true;

    /* Once the rules have passed a gap, more of the same tells them nothing new. */
    if (joint == SPACED_COMMA && !reader->cell_mark)
        continue_list(reader);
    if (joint != NO_JOINT && spacing->gap) {
        reader->gap = spacing->gap;
        if (line->groups < 2 && !reader->format.pairs && !line->after_padded)
            continue_run(reader);
    }
}

static void open_list(Reader *reader, const Spacing *spacing, Slice ahead) {
    const Slice bracket = {ahead.bytes, 1};
    const bool is_object = slice_take(&ahead, "{\"") && starts_in(ahead, LETTERS);
    check_no_empty_cell(spacing, bracket);
    if (reader->draft.closer || is_object)
        refuse(reader, bracket,
               "starts a JSON object or a list of lists; write a list a line, and use --lines");
    layout_open_list(reader, bracket);
    reader->draft.closer = CLOSERS[strcspn(OPENERS, (char[]){*bracket.bytes, '\0'})];
    reader->bracket = source_place(&reader->source, bracket.bytes);
    reader->source.at = slice_end(bracket);
}

static void close_list(Reader *reader) {
    const Slice bracket = {reader->source.at, 1};
    if (reader->draft.closer != *bracket.bytes)
        refuse(reader, bracket, "closes no such bracket; make the two match");
    layout_close_list(reader);
    reader->source.at++;
}

/* Quotes may enclose a whole game: "[1, 2]", or in a check file "1 2". Not so those of "1,500". */
static bool take_quote(Line *line, const Spacing *spacing, Slice ahead) {
    Reader *reader = line->reader;
    const bool may_open = !line->is_started && slice_starts(ahead, line->has_claims ? "\"" : "\"[");
    if (line->in_quotes ? *ahead.bytes != '"' : !may_open || number_has_form(find_field(line)))
        return false;
    if (may_open)
        check_no_empty_cell(spacing, ahead);
    else if (!reader->draft.closer)
        layout_close_list(reader);
    line->in_quotes = line->is_enclosed = may_open;
    reader->source.at++;
    return true;
}

static void take_part(Line *line, const Spacing *spacing) {
    Reader *reader = line->reader;
    line->after_number = false;
    if (line->has_claims && !reader->draft.closer && !line->in_quotes && take_claim(line))
        return;
    const Slice ahead = source_ahead(&reader->source);
    const Slice prefix = find_prefix(ahead);
    const Slice value = slice_from(ahead, prefix.length);
    if (take_quote(line, spacing, ahead))
        return;
    if (starts_in(ahead, CLOSERS))
        close_list(reader);
    else if (starts_in(value, OPENERS))
        open_list(reader, spacing, value);
    else
        take_number(line, spacing, prefix);
}

static void read_parts(Line line) {
    Reader *reader = line.reader;
    for (;; line.is_started = true) {
        const Spacing spacing = skip_spacing(&line);
        const Slice ahead = source_ahead(&reader->source);
        if (!ahead.length || (line.has_comments && starts_comment(ahead, spacing.ends_in_blank)))
            break;
        layout_begin(reader, reader->source.place.line);
        take_part(&line, &spacing);
    }
    if (line.in_quotes)
        fail_at(source_here(&reader->source), "this game's quote is not closed; close it");
    if (reader->format.layout == LAYOUT_UNSTATED && reader->draft.list == NO_LIST &&
        line.groups > 1)
        reader->draft.may_be_one_number = line.groups == reader->game.count;
    source_pass_line(&reader->source, reader->source.at);
}

void check_list_is_closed(const Reader *reader) {
    if (reader->draft.closer)
        fail_at(reader->bracket, "this bracket is not closed; end the list with '%c'%s",
                reader->draft.closer,
                reader->format.layout == LAYOUT_LINES ? " on the same line" : "");
}

void read_line(Reader *reader) {
    read_parts((Line){reader, !reader->format.operands, .has_claims = reader->format.claims});
    if (reader->format.layout == LAYOUT_LINES)
        check_list_is_closed(reader);
    layout_end_line(reader);
}

void read_list(Reader *reader, Slice text) {
    const Source whole = reader->source;
    reader->source = source_of_text(text, source_place(&whole, text.bytes));
    while (!source_is_done(&reader->source))
        read_parts((Line){reader, .is_enclosed = true});
    check_list_is_closed(reader);
    layout_close_list(reader);
    reader->source = whole;
}
