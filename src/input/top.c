/* The top of a file, down to its header or its first game. */
#include "table.h"

#include <stdio.h>

enum {
    MOST_TITLES = 100,
    KEPT_LENGTH = 4096, /* So much of a title is kept until the lines below it are known. */
    MOST_COMMENTS = 200 /* A header has fewer between it and its first row. */
};

typedef struct {
    Place place;
    Slice text;
    bool may_be_data;
    char bytes[KEPT_LENGTH];
} Title;

typedef struct {
    Reader *reader;
    const Format *format;
    Table *table;
    Title *titles;
    size_t count;
    uint64_t first_line; /* the one that --header would drop */
    size_t unjudged;     /* So many more comments are too far above the first row to head it. */
} Top;

/* A title has a word, and no placeholder. Digits may only end a word, as in run_7. */
static bool may_be_data(Slice title) {
    bool has_letter = false;
    while (title.length > 0) {
        Slice field = take_field(&title);
        if (is_placeholder(field) || slice_starts(field, "[]"))
            return true;
        for (uint32_t last = ' ', code; field.length > 0; last = code == '_' ? last : code) {
            code = utf8_take(&field);
            const bool starts_number =
                unicode_is_digit(code) && !unicode_is_digit(last) && !unicode_is_letter(last);
            if (code < ' ' || starts_number || (unicode_is_letter(code) && unicode_is_digit(last)))
                return true;
            has_letter |= unicode_is_letter(code);
        }
    }
    return !has_letter;
}

/* It starts with a number or a list, or has one after its first =. */
static bool starts_as_game(Slice line) {
    Slice value = before_comment(line);
    cut_until(&value, "=");
    const Slice starts[] = {trim(skip_span(line, SEPARATORS)), skip_span(value, "=" BLANKS)};
    for (size_t i = 0; i < 2; i++)
        if (starts_as_number(starts[i]) || starts_in(starts[i], OPENERS))
            return true;
    return false;
}

/* Returns the line, with any more that its quoted cells cover. */
static Slice with_quoted_lines(const Top *top, Slice line) {
    Row *row = &top->table->scratch;
    if (!slice_has(line, '"') || is_comment(line))
        return line;
    row_split(row, SPLIT_ANY, line, &top->reader->source);
    return row->is_broken || row->text.length > LONGEST_LINE ? line : row->text;
}

static Below look_below(Top *top, Slice line) {
    Below below = {.underline = {line.bytes, 0}, .row = {line.bytes, 0}};
    size_t comments = 0;
    while (below.row.length == 0 && comments < MOST_COMMENTS &&
           source_line_below(&top->reader->source, &line)) {
        if (is_comment(line))
            comments++;
        else if (is_dashes(line) && below.underline.length == 0)
            below.underline = line;
        else if (!is_empty_line(line) && !is_border(line))
            below.row = with_quoted_lines(top, line);
    }
    below.has_comment = comments > 0;
    top->unjudged = comments == MOST_COMMENTS ? MOST_COMMENTS / 2 : 0;
    return below;
}

/* This is how Unicode's box-drawing characters start. */
static bool has_box(Slice text) {
    return slice_has(text, '\xE2') &&
           (slice_contains(text, "\xE2\x94") || slice_contains(text, "\xE2\x95"));
}

static bool take_header(Top *top, Slice line) {
    if ((has_counts(top->format->layout) && !top->format->columns) || line.length > LONGEST_LINE)
        return false;
    line = with_quoted_lines(top, line);
    const Below below = look_below(top, line);
    if (has_box(line) && has_box(below.row) && slice_contains(line, "\u2502") && !is_comment(line))
        refuse(top->reader, line,
               "is drawn with box characters; save the table as CSV or Markdown");
    if (!read_header(top->reader, top->table, line, &below))
        return false;
    source_pass_line(&top->reader->source, slice_end(line));
    return true;
}

static void keep_title(Top *top, Slice line) {
    Title *title = &top->titles[top->count++];
    const Slice text = slice_has(line, '|') ? line : before_comment(line);
    title->place = source_here(&top->reader->source);
    title->may_be_data = may_be_data(text);
    title->text = (Slice){title->bytes, (size_t)least(text.length, KEPT_LENGTH)};
    memcpy(title->bytes, text.bytes, title->text.length);
}

/* A border may stand anywhere on top, and a shorter line of dashes right below a title. */
static bool is_filler(const Top *top, Slice line) {
    const bool is_underline = top->count > 0 && top->titles[top->count - 1].place.line + 1 ==
                                                    top->reader->source.place.line;
    return is_empty_line(slice_has(line, '|') ? line : before_comment(line)) ||
           (is_dashes(line) && (is_underline || is_border(line) || slice_contains(line, "---")));
}

/* Passes lines until the header was among them, or a game is next. */
static void pass_titles(Top *top) {
    Source *source = &top->reader->source;
    for (; top->count <= MOST_TITLES && !source_is_done(source);
         source_pass_line(source, source->at)) {
        source_pass_mark(source);
        if (!top->format->columns && is_digit(*source->at))
            return;
        const Slice line = source_line(source);
        if (is_comment(line)) {
            if (top->unjudged > 0)
                top->unjudged--;
            else if (take_header(top, line))
                return;
            continue;
        }
        if (!top->format->columns &&
            (starts_as_game(line) || (line.length > LONGEST_LINE && is_empty_line(line))))
            return;
        check_length(top->reader, line);
        if (is_filler(top, line))
            continue;
        if (take_header(top, line))
            return;
        keep_title(top, line);
    }
}

_Noreturn static void refuse_title(const Top *top, const Title *title, const char *cause,
                                   const char *fix) {
    fail_at(title->place, "'%s' %s%s; or if it is only a title, %s", quote(trim(title->text)).text,
            cause, fix,
            title->place.line == top->first_line ? "drop it with --header" : "remove it");
}

/* "My piles" is one name, but "Weight Size" and "Game piles" may be two. */
static bool is_sentence(Slice title) {
    Slice rest = slice_from(title, 1);
    cut_until(&rest, CAPITALS);
    return starts_in(title, CAPITALS) && rest.length == 0 && !is_label(take_field(&title));
}

/* Returns whether the title may name the row's cells. If so, the table has both split that way. */
static bool may_head(Table *table, Slice title, Slice row) {
    for (Split split = 0; split < (is_sentence(title) ? SPLIT_BLANK : SPLIT_ANY); split++) {
        row_split(&table->names, split, title, NULL);
        row_split(&table->row, split, row, NULL);
        const size_t names = table->names.count;
        const size_t cells = table->row.count;
        const bool lacks_index = names + 1 == cells && (names > 1 || starts_in(title, " \""));
        const bool needs_no_count =
            names > 1 && (mark_of(split) != 0 || title.length == KEPT_LENGTH);
        if (cells > 1 &&
            (names == cells || lacks_index || needs_no_count || starts_with_id(&table->names)))
            return true;
    }
    return false;
}

static void check_title(const Top *top, const Title *title, Slice row) {
    Slice rest = title->text;
    const Slice field = take_field(&rest);
    const bool is_lone = take_field(&rest).length == 0;
    uint64_t value = 0;
    if (top->format->claims && is_lone && is_player(top->format, field))
        fail_at(title->place, "'%s' has no game before it; write one", quote(field).text);
    if (title->may_be_data && is_lone)
        refuse_title(top, title, number_read(field, &value), "");
    if (may_head(top->table, title->text, row) &&
        !starts_as_number(top->table->names.cells[top->table->names.count - 1])) {
        guess_columns(top->table, top->format);
        check_no_twins(top->table, title->place);
        refuse_title(
            top, title,
            "may be a header, but does not tell which columns to read; name those in order, as in ",
            spell_columns(top->table, top->format).text);
    }
    if (title->may_be_data)
        refuse_title(top, title,
                     "is no game, but may be data; write only its numbers, or add a header and use "
                     "--columns",
                     "");
}

/* With no header below them, titles are skipped only if that cannot change a game. */
static void check_titles(const Top *top, Slice game) {
    const Title *last = &top->titles[top->count - 1];
    if (top->format->columns)
        fail_at(top->titles->place,
                "no header in the first 100 lines has all the columns '%s'; check --columns",
                quote_string(top->format->columns).text);
    for (const Title *title = top->titles; title <= last; title++)
        check_title(top, title, title < last && title[1].may_be_data ? title[1].text : game);
    if (top->count > MOST_TITLES)
        fail_at(last->place, "more than 100 lines stand before the first game; make them comments");
    const bool has_game = take_field(&game).length > 0;
    const bool is_column =
        !top->format->pairs && !has_counts(top->format->layout) && take_field(&game).length == 0;
    if (has_game && is_column && top->count > 1 && last[-1].place.line + 1 == last->place.line &&
        !has_pile_word(last->text))
        refuse_title(
            top, last,
            "may stand for a missing pile; write its number, or name the column with --columns",
            "");
    if (has_game && top->format->strict && top->count > is_column)
        refuse_title(top, top->titles, "would be skipped; leave out --strict", "");
}

static void check_no_row_above(const Top *top) {
    Table *table = top->table;
    for (const Title *title = top->titles; title < top->titles + top->count; title++) {
        split_row(table, title->text, NULL);
        const bool is_whole =
            top->format->claims
                ? is_player(top->format, row_cell(&table->row, table->claim))
                : !top->format->pairs ||
                      !is_empty(row_cell(&table->row, table->chosen[table->named - 1]));
        if (is_whole && row_fits(table))
            refuse_title(top, title,
                         "would pass as a row, but stands above the header; move it below", "");
    }
}

/* pandas names its columns 0,1,2 unless told otherwise. */
static void check_not_numbered_header(Top *top) {
    Source *source = &top->reader->source;
    if (source->place.line != 1 || top->format->claims || has_counts(top->format->layout) ||
        !slice_starts(skip_span(source_ahead(source), ","), "0,1"))
        return;
    const Slice line = source_line(source);
    const Slice names = skip_span(line, ",");
    Slice rest = names;
    for (size_t i = 0; rest.length > 0; i++, slice_take(&rest, ",")) {
        char number[24];
        (void)sprintf(number, "%zu", i);
        if (!slice_is(cut_until(&rest, ","), number))
            return;
    }
    if (slice_count(look_below(top, line).row, ',') == slice_count(line, ','))
        refuse(top->reader, line,
               "may be a header, as pandas writes; use --columns %s, or if it is a "
               "game, put a line with only # above it",
               quote(names).text);
}

void read_top(Reader *reader) {
    static Table table; /* These are too large for the stack. */
    static Title titles[MOST_TITLES + 1];
    Top top = {reader, &reader->format, &table, .titles = titles};
    Source *source = &reader->source;
    while (!source_is_done(source) && trim(source_ahead(source)).length == 0 &&
           source_ahead(source).length < FIELD_REACH)
        source_pass_line(source, source->at);
    top.first_line = source->place.line;
    if (reader->format.drops_first_line) {
        check_length(reader, source_line(source));
        source_pass_line(source, slice_end(with_quoted_lines(&top, source_line(source))));
    }
    pass_titles(&top);
    if (reader->table != NULL) {
        check_no_row_above(&top);
        return;
    }
    if (top.count > 0)
        check_titles(&top, before_comment(source_line(source)));
    reader->has_bars = slice_starts(trim(source_ahead(source)), "|");
    reader->underline_line = source->place.line + 1;
    check_not_numbered_header(&top);
}
