#include "top.h"

#include "doubts.h"
#include "input/lex/field.h"
#include "input/lex/syntax.h"
#include "numbering.h"
#include "output/error.h"
#include "readings.h"
#include "titles.h"

/* The search for the header. */
typedef struct {
    Source *source;
    const Format *format;
    Below below;
    Titles titles;
    Top top;
} Search;

static bool starts_as_value(Slice text) {
    return starts_as_number(text) || starts_in(text, OPENERS);
}

/* Such a line is not tried as the header, so a dialogue does not stall for the line below it. */
static bool starts_as_game(Slice line) {
    if (starts_as_value(trim(skip_span(line, SEPARATORS))))
        return true;
    Slice value = before_comment(line);
    cut_until(&value, EQUALS);
    if (starts_as_value(skip_span(value, EQUALS | BLANKS)))
        return true;
    return line.length > LONGEST_LINE && is_empty_line(line); /* A game may follow out of sight. */
}

/* Every box-drawing character starts with one of these in UTF-8. */
static bool has_box(Slice text) {
    return slice_contains(text, "\xE2\x94") || slice_contains(text, "\xE2\x95");
}

static void check_no_box(const Search *search, Slice title) {
    const FirstRow *row = &search->below.row;
    if (has_box(row->text) && (has_box(title) || !(row->classes & DIGITS)))
        refuse(search->source, title,
               "starts a table that is drawn with box characters; save the table as CSV");
}

/* Under "id,a,b", the dashes ",-,-" are too few for an underline, and so are a row. */
static void check_no_missing_row(const Search *search, Slice line) {
    const Below *below = &search->below;
    const size_t cells = slice_count(line, ',') + slice_count(line, ';') + 1;
    if (below->underlined == 0 || below->underlined >= cells || is_comment(line) ||
        !may_name_columns(search->format, line))
        return;
    const Slice dashes = source_text(search->source, below->underline);
    refuse_row_of_words(source_place(search->source, dashes.bytes), dashes, line);
}

/* If no header has the names that --columns gives, the cause may be a comment that has them. */
static void note_unfit_comment(Search *search, Slice line) {
    const Format *format = search->format;
    if (format->columns.text && is_comment(line) && may_name_columns(format, line))
        search->titles.unfit_comment = source_here(search->source);
}

/* Returns whether the same line follows directly, and so can stand for this one. */
static bool is_repeated(Source *source, Span line) {
    Span next = line;
    return source_line_below(source, &next) == LINE_FOUND &&
           slice_is_same(source_text(source, line), source_text(source, next));
}

/* The first row is out of reach. A line that needs that row to be judged must not be skipped. */
static void check_needs_no_row(const Search *search, Span span) {
    const Format *format = search->format;
    if (is_repeated(search->source, span))
        return;
    const Slice line = source_text(search->source, span);
    if (format->columns.text && !is_comment(line))
        return;
    const bool is_last_comment = is_comment(line) && !search->below.has_comment;
    if (may_name_columns(format, line) ||
        (is_last_comment && !format->pairs && may_hide_column(line)))
        refuse(search->source, line,
               "may be a header, but more than 1 MiB of comments and blank lines stand between it "
               "and the first row; move it down to that row, or remove it");
}

/* Returns whether a line is the header, and sets that if so. It then owns a copy of the line, which
 * outlasts the window. */
static bool find_header(Search *search, Slice line, Header *header) {
    char *copy = memcpy(resize(NULL, line.length + 1), line.bytes, line.length);
    copy[line.length] = '\0';
    const Slice kept = {copy, line.length};
    const Candidate candidate = {search->format, source_of_text(kept, source_here(search->source)),
                                 kept, &search->below};
    const bool is_header = read_as_header(&candidate, header);
    if (!is_header)
        release(copy);
    return is_header;
}

/* If the line at the cursor is the header, this passes it and returns true. It may read. */
static bool take_header(Search *search, Span span) {
    Source *source = search->source;
    const Below *below = &search->below;
    Top *top = &search->top;
    /* Counts show where each game ends, so a file with them has a header only if it is asked for.
     */
    if ((has_counts(search->format->layout) && !search->format->columns.text) ||
        span.length > LONGEST_LINE)
        return false;
    span = with_quoted_lines(source, span);
    look_below(&search->below, source, span);
    if (below->search == LINE_TOO_FAR)
        check_needs_no_row(search, span);
    const Slice line = source_text(source, span);
    if (!is_comment(line))
        check_no_box(search, line);
    top->has_header = find_header(search, line, &top->header);
    if (!top->has_header) {
        check_no_missing_row(search, line);
        note_unfit_comment(search, line);
        return false;
    }
    check_titles_above_header(&search->titles, search->format, &top->header, source_here(source));
    check_no_row_name(&top->header, source, below);

    top->has_bars = has_bars(&top->header);
    top->has_underline = below->has_underline;
    if (below->has_underline) {
        const Slice underline = source_text(source, below->underline);
        top->underline = fingerprint(trim(underline));
        top->underline_line = source_place(source, underline.bytes).line;
    }
    source_pass_line(source, slice_end(source_text(source, span)));
    return true;
}

/* A border may stand anywhere on top, and a shorter line of dashes right below a title. */
static bool is_rule_on_top(const Search *search, Slice line) {
    const Titles *titles = &search->titles;
    const bool is_below_title =
        titles->count > 0 &&
        titles->titles[titles->count - 1].place.line + 1 == search->source->place.line;
    return is_dashes(line) && (is_below_title || is_border(line) || slice_contains(line, "---"));
}

/* Takes a line that is no comment and no game. Returns whether it was the header. */
static bool take_title(Search *search, Slice line) {
    Source *source = search->source;
    check_line_fits(source, line);
    if (is_empty_line(before_comment_on_top(line)) || is_rule_on_top(search, line))
        return false;
    const Span span = source_span(source, line);
    if (take_header(search, span))
        return true;
    /* A # hides nothing: "Run # 2: 1 3 X" may well hold a game. */
    line = source_text(source, span);
    keep_title(&search->titles, before_slashes(line), source_here(source));
    return false;
}

/* Goes down to the first game, or past the header. */
static void pass_titles(Search *search) {
    Source *source = search->source;
    const bool seeks_game = !search->format->columns.text; /* Given names may be numbers. */
    while (search->titles.count <= MAX_TITLES && !source_is_done(source)) {
        source_pass_mark(source);
        if (seeks_game && is_digit(*source->at))
            return;
        const Slice line = source_line(source);
        if (is_comment(line)) {
            if (take_header(search, source_span(source, line)))
                return;
        } else if ((seeks_game && starts_as_game(line)) || take_title(search, line)) {
            return;
        }
        source_pass_line(source, source->at);
    }
}

static void pass_blank_lines(Source *source) {
    while (!source_is_done(source)) {
        const Slice ahead = source_ahead(source);
        if (trim(ahead).length || ahead.length == FIELD_REACH)
            return;
        source_pass_line(source, source->at);
    }
}

/* For --header. */
static void drop_line(Source *source) {
    const Slice line = source_line(source);
    check_line_fits(source, line);
    const Span whole = with_quoted_lines(source, source_span(source, line));
    source_pass_line(source, slice_end(source_text(source, whole)));
}

/* With no header, this checks what stands above the game at the cursor, and that game itself. */
static void start_without_header(Search *search) {
    Source *source = search->source;
    if (search->titles.count > 0)
        check_titles(&search->titles, search->format, before_comment(source_line(source)));
    if (search->titles.count > 0 && has_free_width(search->format))
        check_no_row_numbers(source, &search->below);
    check_no_column_numbers(search->format, source, &search->below);
    search->top.has_bars = starts_in(trim(source_ahead(source)), BAR);
    search->top.underline_line = source->place.line + 1;
}

Top read_top(Source *source, const Format *format) {
    Search search = {source, format, .top.has_header = false};
    pass_blank_lines(source);
    if (format->drops_first_line)
        drop_line(source);
    pass_titles(&search);
    if (!search.top.has_header)
        start_without_header(&search);
    titles_free(&search.titles);
    first_row_free(&search.below.row);
    return search.top;
}

void top_free(Top *top) {
    if (!top->has_header)
        return;
    release((char *)top->header.line.bytes);
    header_free(&top->header);
}
