/* The top of a file, down to its header or its first game. */
#include "table.h"

enum {
    MOST_TITLES = 100,
    KEPT_LENGTH = 4096, /* of a title, until the lines below it are known */
    MOST_COMMENTS = 200 /* between a header and its first row */
};

typedef struct {
    Place place;
    Slice text;
    bool may_be_data;
    char bytes[KEPT_LENGTH];
} Title;

typedef struct {
    Table table;
    Source *source;
    size_t unjudged; /* So many more comments are too far above the first row. */
    size_t count;
    Title titles[MOST_TITLES + 1];
} Top;

/* A title has a word, and no placeholder. Digits may only end a word, as in run_7. */
static bool may_be_data(Slice title) {
    bool has_letter = false;
    while (title.length) {
        Slice field = take_field(&title);
        if (is_placeholder(field) || slice_starts(field, "[]"))
            return true;
        for (uint32_t last = ' ', code; field.length; last = code == '_' ? last : code) {
            code = utf8_take(&field);
            const bool is_letter = unicode_is_letter(code);
            if (code < ' ' ||
                (unicode_is_digit(last) ? is_letter
                                        : unicode_is_digit(code) && !unicode_is_letter(last)))
                return true;
            has_letter |= is_letter;
        }
    }
    return !has_letter;
}

static bool starts_as_value(Slice text) {
    return starts_as_number(text) || starts_in(text, OPENERS);
}

static bool starts_as_game(Slice line) {
    Slice value = before_comment(line);
    cut_until(&value, "=");
    return starts_as_value(trim(skip_span(line, SEPARATORS))) ||
           starts_as_value(skip_span(value, "=" BLANKS));
}

/* Returns the line, with any more that its quoted cells cover. */
static Slice with_quoted_lines(Top *top, Slice line) {
    Row *row = &top->table.scratch;
    if (!slice_has(line, '"') || is_comment(line))
        return line;
    row_split(row, SPLIT_ANY, line, top->source);
    return row->is_broken || row->text.length > LONGEST_LINE ? line : row->text;
}

static void look_below(Top *top, Table *table, Slice line) {
    size_t comments = 0;
    table->underline = table->first_row = (Slice){line.bytes, 0};
    while (!table->first_row.length && comments < MOST_COMMENTS &&
           source_line_below(top->source, &line)) {
        if (is_comment(line))
            comments++;
        else if (is_dashes(line) && !table->underline.length)
            table->underline = line;
        else if (!is_empty_line(line) && !is_border(line))
            table->first_row = with_quoted_lines(top, line);
    }
    table->has_comment_below = comments > 0;
    top->unjudged = comments == MOST_COMMENTS ? MOST_COMMENTS / 2 : 0;
}

/* Every box-drawing character starts with these bytes. */
static bool has_box(Slice text) {
    return slice_contains(text, "\xE2\x94") || slice_contains(text, "\xE2\x95");
}

static bool take_header(Top *top, Table *table, Slice line) {
    if ((has_counts(table->format->layout) && !table->format->columns) ||
        line.length > LONGEST_LINE)
        return false;
    table->line = line = with_quoted_lines(top, line);
    look_below(top, table, line);
    if (has_box(table->first_row) && !is_comment(line) &&
        (has_box(line) || !has_any(table->first_row, DIGITS)))
        refuse(table->reader, line, "is drawn with box characters; save the table as CSV");
    if (!read_header(table))
        return false;
    source_pass_line(top->source, slice_end(line));
    return true;
}

/* A border may stand anywhere on top, and a shorter line of dashes right below a title. */
static bool is_top_rule(const Top *top, Slice line) {
    const bool is_underline =
        top->count > 0 && top->titles[top->count - 1].place.line + 1 == top->source->place.line;
    return is_dashes(line) && (is_underline || is_border(line) || slice_contains(line, "---"));
}

static void keep_title(Top *top, Slice text) {
    Title *title = &top->titles[top->count++];
    title->place = source_here(top->source);
    title->may_be_data = may_be_data(text);
    title->text = (Slice){title->bytes, (size_t)least(text.length, KEPT_LENGTH)};
    memcpy(title->bytes, text.bytes, title->text.length);
}

static void pass_titles(Top *top, Table *table) {
    Source *source = top->source;
    const bool seeks_game = !table->format->columns;
    for (; top->count <= MOST_TITLES && !source_is_done(source);
         source_pass_line(source, source->at)) {
        source_pass_mark(source);
        if (seeks_game && is_digit(*source->at))
            return;
        const Slice line = source_line(source);
        if (is_comment(line)) {
            if (top->unjudged > 0)
                top->unjudged--;
            else if (take_header(top, table, line))
                return;
            continue;
        }
        if (seeks_game &&
            (starts_as_game(line) || (line.length > LONGEST_LINE && is_empty_line(line))))
            return;
        check_length(table->reader, line);
        const Slice text = slice_has(line, '|') ? line : before_comment(line);
        if (is_empty_line(text) || is_top_rule(top, line))
            continue;
        if (take_header(top, table, line))
            return;
        keep_title(top, text);
    }
}

_Noreturn static void refuse_title(const Title *title, const char *cause, const char *fix) {
    fail_at(title->place, "'%s' %s%s; or if it is only a title, remove it%s",
            quote(trim(title->text)).text, cause, fix,
            title->place.line == 1 ? " or use --header" : "");
}

/* "My piles" is one name, but "Weight Size" and "Game piles" may be two. */
static bool is_sentence(Slice title) {
    return starts_in(title, CAPITALS) && !has_any(slice_from(title, 1), CAPITALS) &&
           !is_label(take_field(&title));
}

/* Returns whether the title may name the row's cells, and leaves both split that way. */
static bool may_head(Table *table, Slice title, Slice row) {
    for (Split split = 0; split < (is_sentence(title) ? SPLIT_BLANK : SPLIT_ANY); split++) {
        row_split(&table->names, split, title, NULL);
        row_split(&table->row, split, row, NULL);
        const size_t names = table->names.count;
        const size_t cells = table->row.count;
        const bool lacks_index = names + 1 == cells && (names > 1 || starts_in(title, " \""));
        const bool needs_no_count =
            names > 1 && (mark_of(split) || (title.length == KEPT_LENGTH && cells > names));
        if (cells > 1 &&
            (names == cells || lacks_index || needs_no_count || starts_with_id(&table->names)))
            return !starts_as_number(table->names.cells[names - 1]);
    }
    return false;
}

static void check_title(Table *table, const Title *title, Slice row) {
    Slice rest = title->text;
    const Slice field = take_field(&rest);
    const bool is_lone = has_only(rest, SEPARATORS);
    if (table->format->claims && is_lone && is_player(table->format, field))
        fail_at(title->place, "'%s' has no game before it; write one", quote(field).text);
    if (title->may_be_data && is_lone)
        refuse_title(title, number_read(field, &(uint64_t){0}), "");
    if (may_head(table, title->text, row)) {
        guess_columns(table);
        refuse_title(title, "may be a header; name the columns to read, in order, as in ",
                     spell_columns(table));
    }
    if (title->may_be_data)
        refuse_title(
            title, "may be data or code; write only its numbers, or add a header and use --columns",
            "");
}

/* With no header below them, titles are skipped only if that cannot change a game. */
static void check_titles(Top *top, const Format *format, Slice game) {
    const Title *last = &top->titles[top->count - 1];
    if (format->columns)
        fail_at(top->titles->place, "no header in the first 100 lines has all of --columns '%s'",
                quote(slice_of(format->columns)).text);
    for (const Title *title = top->titles; title <= last; title++)
        if (title == last || !is_empty(title->text))
            check_title(&top->table, title,
                        title < last && title[1].may_be_data ? title[1].text : game);
    if (top->count > MOST_TITLES)
        fail_at(last->place, "more than 100 lines stand before the first game; make them comments");
    if (!take_field(&game).length)
        return;
    const bool is_column =
        !format->pairs && !has_counts(format->layout) && has_only(game, SEPARATORS);
    if (is_column && top->count > 1 && last[-1].place.line + 1 == last->place.line &&
        !has_pile_word(last->text))
        refuse_title(last, "may stand for a missing pile; write its number, or use --columns", "");
    if (format->strict && top->count > is_column)
        refuse_title(top->titles, "would be skipped; leave out --strict", "");
}

static void check_no_row_above(const Top *top, Table *table) {
    const Format *format = table->format;
    for (const Title *title = top->titles; title < top->titles + top->count; title++) {
        split_row(table, title->text, NULL);
        const bool is_whole =
            format->claims
                ? is_player(format, cell_at(table, table->claim))
                : !format->pairs || !is_empty(cell_at(table, table->chosen[table->named - 1]));
        if (is_whole && row_fits(table))
            refuse_title(title, "may be a row above the header; move it below", "");
    }
}

/* pandas names its columns 0,1,2 unless told otherwise. */
static void check_not_numbered_header(Top *top, Table *table) {
    if (top->source->place.line != 1 || table->format->claims ||
        has_counts(table->format->layout) ||
        !(slice_starts(source_ahead(top->source), "0,1") ||
          slice_starts(source_ahead(top->source), ",0")))
        return;
    const Slice line = source_line(top->source);
    Slice rest = skip_span(line, ",");
    for (uint64_t i = 0, name = 0; rest.length; i++, slice_take(&rest, ","))
        if (number_read(cut_span(&rest, DIGITS), &name) || name != i)
            return;
    look_below(top, table, line);
    if (slice_count(table->first_row, ',') == slice_count(line, ','))
        refuse(table->reader, line,
               "may be pandas' header; use --columns %s, or if it is a game, put a # line above it",
               quote(skip_span(line, ",")).text);
}

void read_top(Reader *reader) {
    static Top top;
    Source *source = top.source = &reader->source;
    top.table.reader = reader;
    top.table.format = &reader->format;
    top.count = top.unjudged = 0;
    while (!source_is_done(source) && !trim(source_ahead(source)).length &&
           source_ahead(source).length < FIELD_REACH)
        source_pass_line(source, source->at);
    if (reader->format.drops_first_line) {
        check_length(reader, source_line(source));
        source_pass_line(source, slice_end(with_quoted_lines(&top, source_line(source))));
    }
    pass_titles(&top, &top.table);
    if (reader->table) {
        check_no_row_above(&top, &top.table);
        return;
    }
    if (top.count > 0)
        check_titles(&top, &reader->format, before_comment(source_line(source)));
    reader->has_bars = slice_starts(trim(source_ahead(source)), "|");
    reader->underline_line = source->place.line + 1;
    check_not_numbered_header(&top, &top.table);
}
