/* Below the top, line by line: the quick loop takes what it can, and each other line is skipped for
 * what it is, or read as a row or as a plain line. */
#include "reader.h"

#include "game/layout.h"
#include "lex/field.h"
#include "lex/syntax.h"
#include "line/exact.h"
#include "line/line.h"
#include "output/error.h"
#include "quick/quick.h"
#include "table/again.h"
#include "top/top.h"

typedef struct {
    Source *source;
    const Format *format;
    const Top *top;
    Progress progress;
    Table table;     /* if there is a header */
    Table *rows;     /* that table, if its lines are rows; or NULL if they are plain */
    LineRules rules; /* for plain lines */
    /* Dashes on this line underline the last header, or with none the first row. */
    uint64_t underline_line;
    bool has_crlf; /* under --exact */
    Quick *quick;  /* or NULL */
} Reader;

/* A header that picks all its columns in order leaves plain lines, but still has a say in them. */
static void follow_header(Reader *reader, const Header *header) {
    const Format *format = reader->format;
    const char mark = mark_of(header->reading.split);
    reader->table = table_start(header, format);
    if (header->has_rows) {
        reader->rows = &reader->table;
        return;
    }
    reader->rules.has_header = true;
    reader->rules.tabs_end_cells = mark == '\t' && !format->pairs;
    reader->rules.needs_full_pair = mark && format->pairs && format->layout == LAYOUT_ONE;
    /* A lone column may hold any number of piles, and a comment may name only the first few. */
    if (header->chosen_count > 1 && !header->is_comment) {
        reader->progress.widest = header->chosen_count;
        reader->rules.joint = class_of(mark) & (TAB | SEMICOLON);
    }
}

/* Returns whether a line is dashes that belong to the table's frame. */
static bool is_frame(const Reader *reader, Slice line) {
    const Top *top = reader->top;
    if (!is_dashes(line))
        return false;
    if (reader->source->place.line == reader->underline_line) {
        if (!top->has_header)
            refuse(reader->source, line,
                   "may underline a header of numbers; if it does, name the columns to read with "
                   "--columns, and if not, remove it");
        return true;
    }
    const bool is_underline_again = top->has_underline && slice_contains(line, "--") &&
                                    fingerprint(trim(line)) == top->underline;
    return is_underline_again || (top->has_bars && is_border(line));
}

/* Databases end a table with "(3 rows)", and pandas with "[3 rows x 2 columns]". */
static void check_not_footer(const Source *source, Slice line) {
    if (starts_in(line, OPENERS) && slice_starts(skip_span(line, OPENERS | DIGITS), " row"))
        refuse(source, line, "is a footer that counts the rows; remove this line");
}

/* Returns whether a line holds no game. Whether a row is the header again shows in its cells. */
static bool is_skipped(Reader *reader, Slice line) {
    const Header *header = reader->top->has_header ? &reader->top->header : NULL;
    const bool in_comment = is_comment(line);
    if (line.length > LONGEST_LINE)
        return in_comment;
    if (header && (in_comment || !reader->rows) &&
        is_header_again(header, reader->source, line, &reader->table.scratch)) {
        reader->underline_line = reader->source->place.line + 1;
        return true;
    }
    if (in_comment && reader->rows && !reader->top->header.is_comment)
        check_comment_is_no_row(reader->rows, reader->source, line);
    check_not_footer(reader->source, line);
    return in_comment || is_empty_line(line) || is_frame(reader, line);
}

/* Returns whether the line's first field starts with a digit, and so needs no other test. */
static bool has_digit_first(Source *source) {
    const Slice ahead = slice_head(source_reach(source), FIELD_REACH);
    return starts_in(skip_span(ahead, SEPARATORS | QUOTE), DIGITS);
}

/* Passes the line at the cursor if it holds no game, and returns whether it did. */
static bool pass_other_line(Reader *reader) {
    Source *source = reader->source;
    if (reader->format->operands || reader->format->exact || has_digit_first(source))
        return false;
    source_pass_mark(source); /* cat leaves one at the start of each file that it joins. */
    if (!is_skipped(reader, source_line(source)))
        return false;
    source_pass_line(source, source->at);
    return true;
}

/* Reads the line at the cursor. Returns whether more lines like it could follow. */
static bool read_by_rules(Reader *reader) {
    if (reader->format->exact) {
        read_exact_line(reader->source, &reader->progress, &reader->has_crlf);
        /* There, no game may go on over several lines. */
        return !is_game_under_way(&reader->progress);
    }
    if (!reader->rows) {
        read_line(reader->source, &reader->progress, &reader->rules);
        return true;
    }
    const RowKind kind = read_row(reader->rows, reader->source, &reader->progress);
    if (kind == ROW_OF_NAMES)
        reader->underline_line = reader->source->place.line;
    return kind == ROW_OF_GAME;
}

/* Reads the line at the cursor, and shows it to the quick loop. */
static void read_and_learn(Reader *reader) {
    enum { LONGEST_LESSON = 1 << 14 }; /* A longer line is one run, and quick as it is. */
    Source *source = reader->source;
    const char *start = source->at;
    const uint64_t reads = source->reads;
    const bool may_repeat = read_by_rules(reader);
    if (!reader->quick)
        return;
    quick_forget(reader->quick);
    /* After a read, the line may have moved; and a CR at the window's end may be half a CRLF. */
    const bool is_whole = source->reads == reads && source->at < source->end;
    if (may_repeat && is_whole && source->at - start < LONGEST_LESSON)
        quick_learn(reader->quick, &reader->progress, reader->rows,
                    slice_between(start, source->at));
}

static void read_body(Reader *reader) {
    for (;;) {
        if (reader->quick)
            quick_read(reader->quick, reader->source, &reader->progress, reader->rows);
        if (source_is_done(reader->source))
            return;
        if (!pass_other_line(reader))
            read_and_learn(reader);
    }
}

uint64_t read_games(Source *source, const Format *format, Receiver *receive, void *context) {
    Top top = {.has_header = false};
    if (format->exact)
        exact_start(source);
    else if (!format->operands)
        top = read_top(source, format);
    Reader reader = {source,
                     format,
                     &top,
                     layout_start(format, source, receive, context),
                     .underline_line = top.underline_line,
                     .quick = quick_start(format, source)};
    if (top.has_header)
        follow_header(&reader, &top.header);

    read_body(&reader);
    check_list_is_closed(&reader.progress);
    if (format->exact)
        exact_end(source);
    layout_end_input(&reader.progress);

    release(reader.quick);
    table_free(&reader.table);
    top_free(&top);
    return reader.progress.quick_numbers;
}

size_t game_head(const Game *game, uint64_t head[GAME_HEAD]) {
    const size_t count = (size_t)min_of(game->count, GAME_HEAD);
    if (game->numbers) {
        memcpy(head, game->numbers, count * sizeof *head);
        return count;
    }
    const char *at = game->text;
    for (size_t i = 0; i < count; i++) {
        while (!is_digit(*at))
            at++;
        take_plain_number(&at, &head[i]);
    }
    return count;
}

ColumnNames read_column_names(const char *text) {
    Row row = {0};
    row_split(&row, SPLIT_COMMA, slice_of(text));
    if (row.is_broken || row.text.length < strlen(text))
        fail("--columns has a quote that does not end its name, or a line end outside quotes; "
             "write the names as a row of CSV, with each quote inside quotes doubled");
    if (row.count > MAX_COLUMNS)
        fail("--columns has more than 16,384 names; give no more than a header may have");
    const ColumnNames columns = {text, resize(NULL, row.count * sizeof(Slice)), .count = row.count};
    for (size_t i = 0; i < row.count; i++) {
        if (row.cells[i].kind == TOKEN_EMPTY)
            fail("--columns has an empty name; give the names with one comma between each two");
        columns.names[i] = unquote(row.cells[i].text);
    }
    row_free(&row);
    return columns;
}
