/* Line by line: each is skipped for what it is, or read as a row or as a plain line. */
#include "table.h"

#include <stdarg.h>
#include <stdio.h>

void refuse(const Reader *reader, Slice text, const char *format, ...) {
    char cause[1024];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    fail_at(source_place(&reader->source, text.bytes), "'%s' %s", quote(text).text, cause);
}

void check_length(const Reader *reader, Slice line) {
    if (line.length > LONGEST_LINE)
        refuse(reader, line,
               "is a title or a row of more than 1 MiB; end it, or its quote, sooner");
}

/* Returns whether a text is the header again. It fails if that has the columns elsewhere. */
static bool repeats_header(const Reader *reader, Slice text) {
    Table *table = reader->table;
    Row *again = &table->scratch;
    Reading reading = table->reading;
    reading.text = text;
    split_names(again, reading);
    bool is_same = again->count == table->names.count;
    for (size_t i = 0; i < again->count; i++) {
        const Slice name = name_at(again, i);
        if (i < table->names.count && slice_matches(name, name_at(&table->names, i)))
            continue;
        if (name.length > 0 && find_name(&table->names, name, 0) == NO_COLUMN)
            return false;
        is_same = false;
    }
    if (is_same || again->count - reading.has_index - reading.adds_claim < most(table->named, 2))
        return is_same;
    if (find_name(again, name_at(&table->names, table->chosen[0]), 0) != NO_COLUMN)
        refuse(reader, text, "is a second header, in another order; give it a file of its own");
    return false;
}

bool pass_header_again(Reader *reader, Slice line) {
    if (!slice_matches(trim(line), trim(reader->table->line)) && !repeats_header(reader, line) &&
        !(is_comment(line) && repeats_header(reader, comment_text(line))))
        return false;
    source_pass_line(&reader->source, slice_end(line));
    reader->underline_line = reader->source.place.line;
    return true;
}

static void check_comment_is_no_row(const Reader *reader, Table *table, Slice line) {
    split_row(table, line, NULL);
    for (size_t i = 0; i < table->named && table->row.count == table->names.count; i++)
        if (starts_as_number(table->row.cells[table->chosen[i]]))
            refuse(reader, line, "may be a comment or a row; remove it, or its first mark");
}

static bool is_rule(const Reader *reader, Slice line) {
    if (!is_dashes(line))
        return false;
    const bool is_underline = reader->source.place.line == reader->underline_line;
    if (is_underline && reader->table == NULL)
        refuse(reader, line, "may underline a header of numbers; use --columns, or remove it");
    return is_underline || (reader->has_bars && is_border(line)) ||
           (fingerprint(trim(line)) == reader->underline && slice_contains(line, "--"));
}

/* If the line at the cursor holds no game, passes it and returns true. */
static bool pass_other_line(Reader *reader) {
    Table *table = reader->table;
    source_pass_mark(&reader->source);
    const Slice line = source_line(&reader->source);
    if (line.length > LONGEST_LINE && !is_comment(line))
        return false;
    if (table != NULL && (table->is_plain || is_comment(line)) && pass_header_again(reader, line))
        return true;
    if (table != NULL && !table->is_plain && !table->is_comment && is_comment(line))
        check_comment_is_no_row(reader, table, line);
    /* Databases and pandas end a table with "(3 rows)", which is no list. */
    if (starts_in(line, OPENERS) && slice_starts(skip_span(line, OPENERS DIGITS), " row"))
        refuse(reader, line, "is a footer; remove this line");
    if (!is_comment(line) && !is_empty_line(line) && !is_rule(reader, line))
        return false;
    source_pass_line(&reader->source, line.bytes);
    return true;
}

static void read_lines(Reader *reader) {
    for (read_quickly(reader); !source_is_done(&reader->source); read_quickly(reader)) {
        if (!is_digit(*reader->source.at) && !reader->format.operands && pass_other_line(reader))
            continue;
        if (reader->table != NULL && !reader->table->is_plain)
            read_row(reader);
        else
            read_line(reader);
    }
    check_list_is_closed(reader);
}

void read_games(Source source, const Format *format, Receiver *receive, void *context) {
    static Reader reader; /* Its game's memory serves all files. */
    const bool claims_are_numbers = format->claims && (starts_in(format->names[0], DIGITS) ||
                                                       starts_in(format->names[1], DIGITS));
    reader = (Reader){source,
                      *format,
                      receive,
                      context,
                      .game.numbers = resize(reader.game.numbers, GAME_HEAD * sizeof(uint64_t)),
                      .capacity = GAME_HEAD,
                      .gap = {' ', ' ', 1},
                      .has_runs = !claims_are_numbers,
                      .widest = UINT64_MAX / 2};
    const bool is_bounded = format->bounds.min > 0 || format->bounds.max < UINT64_MAX;
    reader.converted = is_bounded ? UINT64_MAX : format->kept;
    while (reader.telling < MARGIN / 2 &&
           format->names[0].bytes[reader.telling] == format->names[1].bytes[reader.telling])
        reader.telling++;
    if (!format->operands && !format->exact)
        read_top(&reader);
    if (format->exact)
        read_exact(&reader);
    else
        read_lines(&reader);
    layout_end_input(&reader);
}
