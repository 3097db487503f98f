/* Each line is judged by itself and by the lines above it. On top, it is a title, a header or the
 * first game. Below that, it is skipped for what it is, or read as a row or as a plain line. */
#include "reader.h"

#include "line.h"
#include "row.h"
#include "title.h"

typedef struct {
    Source *source;
    const Format *format;
    Progress progress;

    Titles titles;
    Header comment; /* one that says nothing, and so leaves the search for a header open */
    Table table;    /* with any other header */
    bool has_rows;  /* The lines below that are rows. */

    bool is_under_header;  /* No game has come since the header, or since the start. */
    uint64_t comment_line; /* the last comment's */
    uint64_t plain_lines;  /* so far, up to two */
    bool starts_with_one;  /* The first of those has a 1 before other numbers. */
} Reader;

static bool has_header(const Reader *reader) {
    return reader->table.header.count > 0;
}

/* Returns whether a line has nothing, or only a part of a table's frame. */
static bool is_filler(const Reader *reader, Slice line) {
    if (line.length > LONGEST_LINE)
        return false;
    const bool is_rule =
        has_header(reader) || slice_contains(line, "---") || slice_contains(line, "===");
    return is_empty_line(line) || is_border(line) ||
           (reader->is_under_header && is_rule && is_dashes(line));
}

/* The top */

/* Takes the line at the cursor if it is a header, and returns whether it is. */
static bool take_header(Reader *reader, Slice line) {
    const Format *format = reader->format;
    Header found = {0};
    if (!read_header(reader->source, format, line, &found))
        return false;
    const bool has_plain_lines = says_nothing(&found, format);
    if (has_plain_lines && found.is_comment) {
        header_free(&reader->comment);
        reader->comment = found;
        return true;
    }
    reader->table.header = found;
    if (!has_plain_lines) {
        check_has_claim(&found, format);
        table_start(&reader->table, format);
        reader->has_rows = true;
    }
    check_titles_above_header(&reader->titles, &found);
    return true;
}

/* Notes that the line at the cursor is not blank, and returns whether --header drops it. */
static bool drops_line(Progress *progress) {
    if (progress->first_line > 0)
        return false;
    progress->first_line = progress->source->place.line;
    return progress->format.drops_first_line;
}

/* Goes down to the first game, or past the header. */
static void read_top(Reader *reader) {
    Source *source = reader->source;
    const Format *format = reader->format;
    Titles *titles = &reader->titles;
    Progress *progress = &reader->progress;
    while (!has_header(reader) && source_has_line(source)) {
        source_pass_bom(source);
        Slice line = source_line(source);
        const bool is_blank = !trim(line).length;
        const bool is_dropped = !is_blank && drops_line(progress);
        const bool may_drop = may_advise_dropping(progress, source->place.line);
        if (is_blank && line.length <= LONGEST_LINE) {
            if (titles->count > 0)
                titles->titles[titles->count - 1].is_set_off = true;
        } else if (is_comment(line)) {
            reader->comment_line = source->place.line;
            if (!is_dropped && !take_header(reader, line) && !format->columns.text &&
                may_be_names(line, format))
                add_title(titles, source, format, line, may_drop);
        } else if (is_dropped) {
            line = read_quoted_lines(source);
        } else if (!is_filler(reader, line)) {
            /* The names that --columns gives may be numbers. */
            if (!format->columns.text && (starts_as_game(line) || has_only(line, SEPARATORS)))
                return;
            line = read_quoted_lines(source);
            if (!take_header(reader, line))
                add_title(titles, source, format, line, may_drop);
        }
        source_pass_line(source, slice_end(line));
    }
}

/* The first two plain lines */

/* Returns whether a line is spelled as a person types "0 1" or "0, 1". */
static bool is_typed(Slice line) {
    while (cut_span(&line, DIGITS).length && (slice_take(&line, " ") || slice_take(&line, ", ")))
        continue;
    return has_only(line, BLANKS);
}

/* Unless told otherwise, pandas names its columns 0, 1, 2 and so on. */
static void check_not_pandas_header(const Reader *reader, Slice line) {
    const Format *format = reader->format;
    Slice rest = line;
    Slice field = take_field(&rest);
    uint64_t count = 0;
    for (uint64_t value = 0; number_read(field, &value) == NUMBER_GOOD && value == count; count++)
        field = take_field(&rest);
    const bool is_below_comment =
        reader->comment_line + 1 == reader->source->place.line && reader->comment_line > 0;
    const bool has_index = starts_in(line, COMMA | SEMICOLON);
    if (count + has_index > 1 && !field.length && !has_any(line, LETTERS) && !is_typed(line) &&
        !is_below_comment && !format->operands)
        refuse(reader->source, line,
               "may be pandas' header, which names the columns 0, 1 and so on; if it is, %s; if "
               "it is a game, put a line with only # above it",
               advise_columns(format).text);
}

/* With no layout, 2,500,750 may be one number. */
static void check_not_one_number(const Reader *reader, Slice line) {
    line = skip_span(before_comment(line), SEPARATORS);
    while (is_in(slice_last(line), SEPARATORS))
        line.length--;
    if (reader->format->layout == LAYOUT_UNSTATED && is_grouped(line))
        fail_at(reader->source->place,
                "this may be one number with thousands commas; remove them, or if they part the "
                "piles, use --one");
}

static void check_first_game(const Reader *reader, uint64_t numbers) {
    const Header *comment = &reader->comment;
    if (has_role(comment, ROLE_SERIES) && numbers == comment->game_count + 1)
        fail_at(comment->place,
                "'%s' may be a comment or a header whose # is a name, as the first game has one "
                "number more than it has piles; if it is a header, %s; if not, remove it",
                quote(comment->line).text, advise_columns(reader->format).text);
    check_titles_above_game(&reader->titles, reader->format, numbers);
}

/* R and sqlite3 may number the rows, with no name above the numbers. */
static void check_not_row_numbers(Reader *reader, uint64_t first) {
    const Place place = {reader->source->place.file, reader->source->place.line, 1};
    const Titles *titles = &reader->titles;
    uint64_t above = reader->table.header.place.line;
    if (!has_header(reader) && titles->count > 0)
        above = titles->titles[titles->count - 1].place.line;
    if (reader->starts_with_one && first == 2 && has_free_width(reader->format) && above > 0)
        fail_at(place,
                "this line starts with 2 and the one above with 1, under a line that names only "
                "the piles; if those are row numbers, name their column id, with commas between "
                "the cells; if they are piles, remove the line above them%s",
                may_advise_dropping(&reader->progress, above) ? " or use --header" : "");
    reader->starts_with_one = first == 1;
}

static uint64_t count_numbers_read(const Progress *progress) {
    const uint64_t in_games = progress->format.pairs ? 2 * progress->games : progress->piles;
    return progress->counts + in_games + progress->game.count;
}

static void read_early_line(Reader *reader) {
    Progress *progress = &reader->progress;
    const bool is_first_game = reader->plain_lines == 0 && !has_header(reader);
    Slice text = source_line(reader->source);
    /* A longer line is judged by its start, without the field that is cut. */
    for (bool is_cut = text.length > LONGEST_LINE; is_cut && text.length; text.length--)
        is_cut = !is_in(slice_last(text), SEPARATORS);
    if (is_first_game) {
        check_titles(&reader->titles, reader->format, true);
        check_not_pandas_header(reader, text);
        check_not_one_number(reader, text);
    }
    uint64_t first = 0;
    number_read(take_field(&text), &first);
    const uint64_t before = count_numbers_read(progress);
    const char *end = NULL;
    const bool has_value = read_line(progress, &end);
    /* A list is one cell, however many numbers it has. */
    const uint64_t numbers =
        progress->draft.list == NO_LIST ? count_numbers_read(progress) - before : 0;
    if (is_first_game)
        check_first_game(reader, numbers);
    if (numbers > 1)
        check_not_row_numbers(reader, first);
    if (has_value)
        layout_end_line(progress, progress->format.pairs, reader->source->place.line);
    source_pass_line(reader->source, end);
    reader->plain_lines++;
}

/* The rest */

/* Passes the header again, as cat leaves it. */
static void pass_header_again(Reader *reader, Slice line) {
    if (!has_letter(line))
        refuse(reader->source, line,
               "may be a game, or the header again; if it is the header, remove it, and if it is "
               "a game, give the columns names that are not numbers");
    reader->is_under_header = true;
    source_pass_line(reader->source, slice_end(line));
}

/* Among rows, #word is a cell. */
static bool is_comment_here(const Reader *reader, Slice line) {
    Slice rest = skip_span(line, BLANKS);
    const bool may_be_cell = slice_take(&rest, "#") && starts_in(rest, LETTERS);
    return is_comment(line) && !(may_be_cell && reader->has_rows);
}

/* Passes the line at the cursor if it holds no game, and returns whether it did. */
static bool pass_other_line(Reader *reader) {
    Source *source = reader->source;
    const Format *format = reader->format;
    source_pass_bom(source); /* cat leaves one at the start of each file that it joins. */
    const Slice line = source_line(source);
    if (has_header(reader) && is_header_again(&reader->table.header, line)) {
        pass_header_again(reader, line);
        return true;
    }
    if (is_comment_here(reader, line)) {
        if (reader->comment.count > 0 || reader->table.header.is_comment)
            check_no_second_header(source, format, line, !reader->has_rows);
    } else if (!is_filler(reader, line)) {
        if (has_header(reader) && !reader->has_rows && !starts_as_game(line))
            check_no_second_header(source, format, line, false);
        return false;
    }
    source_pass_line(source, slice_end(line));
    return true;
}

static void read_body(Reader *reader) {
    /* A line that starts so can only be empty or a game, unless it is the header again. */
    const Classes starts = DIGITS | OPENERS | LINE_ENDS | (has_header(reader) ? 0 : LETTERS);
    while (source_has_line(reader->source)) {
        if (!reader->format->operands && pass_other_line(reader))
            continue;
        reader->is_under_header = false;
        if (reader->has_rows) {
            if (!read_rows(&reader->table, &reader->progress))
                pass_header_again(reader, reader->table.row.text);
        } else if (reader->plain_lines < 2) {
            read_early_line(reader);
        } else {
            read_lines(&reader->progress, starts);
        }
    }
}

uint64_t read_games(Source *source, const Format *format, Receiver *receive, void *context) {
    Reader reader = {source, format, layout_start(format, source, receive, context),
                     .is_under_header = true};
    if (format->exact) {
        read_exactly(&reader.progress);
    } else {
        if (!format->operands)
            read_top(&reader);
        read_body(&reader);
    }
    if (!has_header(&reader) && reader.plain_lines == 0)
        check_titles(&reader.titles, format, false);
    layout_end_input(&reader.progress);

    titles_free(&reader.titles);
    table_free(&reader.table);
    header_free(&reader.comment);
    return reader.progress.piles_in_runs;
}

size_t game_head(const Game *game, uint64_t head[GAME_HEAD]) {
    const size_t count = (size_t)min_of(game->count, GAME_HEAD);
    memcpy(head, game->numbers, count * sizeof *head);
    convert_head(game, head);
    return count;
}
