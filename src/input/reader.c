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
        refuse(reader, line, "is a title or row of more than 1 MiB; end it, or its quote, sooner");
}

/* Returns whether a text is the header again. It fails if that has the columns elsewhere. */
static bool repeats_header(Table *table, Slice text) {
    Row *again = &table->scratch;
    Reading reading = table->reading;
    reading.text = text;
    split_names(again, reading);
    bool is_same = again->count == table->names.count;
    for (size_t i = 0; i < again->count; i++) {
        const Slice name = name_at(again, i);
        if (i < table->names.count && slice_matches(name, name_at(&table->names, i)))
            continue;
        if (name.length && find_name(&table->names, name, 0) == NO_COLUMN)
            return false;
        is_same = false;
    }
    if (!is_same &&
        again->count - reading.has_index - reading.adds_claim >= most(table->named, 2) &&
        find_name(again, name_at(&table->names, table->chosen[0]), 0) != NO_COLUMN)
        refuse(table->reader, text, "is a second header, in another order; give it its own file");
    return is_same;
}

bool pass_header_again(Table *table, Slice line) {
    if (!slice_matches(trim(line), trim(table->line)) && !repeats_header(table, line) &&
        !(is_comment(line) && repeats_header(table, comment_text(line))))
        return false;
    source_pass_line(&table->reader->source, slice_end(line));
    table->reader->underline_line = table->reader->source.place.line;
    return true;
}

static void check_comment_is_no_row(Table *table, Slice line) {
    split_row(table, line, NULL);
    const bool is_shaped = table->row.count == table->names.count || row_fits(table);
    for (size_t i = 0; i < table->named && is_shaped; i++)
        if (starts_as_number(cell_at(table, table->chosen[i])))
            refuse(table->reader, line, "may be a comment or a row; remove it, or its first mark");
}

static bool is_rule(const Reader *reader, Slice line) {
    if (!is_dashes(line))
        return false;
    const bool is_underline = reader->source.place.line == reader->underline_line;
    if (is_underline && !reader->table)
        refuse(reader, line, "may underline a header of numbers; use --columns, or remove it");
    return is_underline || (reader->has_bars && is_border(line)) ||
           (fingerprint(trim(line)) == reader->underline && slice_contains(line, "--"));
}

static bool pass_other_line(Reader *reader, Table *table) {
    source_pass_mark(&reader->source);
    const Slice line = source_line(&reader->source);
    if (line.length > LONGEST_LINE && !is_comment(line))
        return false;
    if (table && (!reader->has_rows || is_comment(line)) && pass_header_again(table, line))
        return true;
    if (table && reader->has_rows && !table->is_comment && is_comment(line))
        check_comment_is_no_row(table, line);
    /* Databases end a table with "(3 rows)". */
    if (starts_in(line, OPENERS) && slice_starts(skip_span(line, OPENERS DIGITS), " row"))
        refuse(reader, line, "is a footer; remove this line");
    if (!is_comment(line) && !is_empty_line(line) && !is_rule(reader, line))
        return false;
    source_pass_line(&reader->source, line.bytes);
    return true;
}

static void read_lines(Reader *reader) {
    if (!reader->format.operands)
        read_top(reader);
    Table *table = reader->table;
    for (read_quickly(reader); !source_is_done(&reader->source); read_quickly(reader)) {
        if (!is_digit(*reader->source.at) && !reader->format.operands &&
            pass_other_line(reader, table))
            continue;
        if (reader->has_rows)
            read_row(table);
        else
            read_line(reader);
    }
    check_list_is_closed(reader);
}

void read_games(Source source, const Format *format, Receiver *receive, void *context) {
    static Reader reader; /* Its game's memory serves all files. */
    reader = (Reader){source,
                      *format,
                      receive,
                      context,
                      .game.numbers = resize(reader.game.numbers, GAME_HEAD * sizeof(uint64_t)),
                      .capacity = GAME_HEAD,
                      .gap = ' ',
                      .widest = UINT64_MAX / 2};
    (format->exact ? read_exact : read_lines)(&reader);
    layout_end_input(&reader);
}
