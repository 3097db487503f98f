/* The rules read every game that the fast path does not take first, and teach it as they go. */
#include "reader.h"

#include "rules/heading.h"

#include <stdlib.h>

void reader_open(Reader *reader, Source source, const Format *format, const Scanner *scanner) {
    Text *text = &reader->text;
    memset(reader, 0, offsetof(Reader, fast.shape.fields));
    reader->fast.scanner = scanner;
    reader->fast.batch = &reader->batch;
    reader->fast.converts = format->all_piles || limits_need_piles(format);
    reader->lesson.spacing = (Spacing){0};
    reader->log.strict = format->strict;
    reader->table = (Table){text, format, &reader->lesson, .header = &reader->header};
    header_start(&reader->header, text, format);
    text_open(text, source, &reader->buffers, &reader->log);
    const char *hint = format->operands ? NULL : heading_skip(&reader->table);
    reader->line = (Line){text, format, &reader->lesson, .hint = hint};
    reader->games = (Games){format, &reader->log, .header_line = reader->header.line};
}

void reader_close(Reader *reader) {
    free(reader->games.held);
}

static bool in_table(const Reader *reader) {
    return reader->header.has_table;
}

static Token next_token(Reader *reader) {
    const Token ahead = reader->ahead;
    reader->ahead.kind = TOKEN_END;
    if (ahead.kind != TOKEN_END)
        return ahead;
    if (reader->text.place.column == 1 && reader->table.row_length == 0 &&
        header_skip_repeat(&reader->header))
        return (Token){.kind = TOKEN_LINE_END};
    return in_table(reader) ? table_next(&reader->table) : line_next(&reader->line);
}

static void start_lesson(Reader *reader) {
    reader->record_start = reader->text;
    lesson_start(&reader->lesson);
}

/* Only whole lines that are still in the buffer make a record. Its first field is on `line`. */
static void end_lesson(Reader *reader, uint64_t line) {
    const Text *start = &reader->record_start;
    const Text *text = &reader->text;
    if (start->place.column != 1 || text->place.column != 1 || start->reads != text->reads)
        return;
    const Header *header = &reader->header;
    const Split split = {header->split.separator, header->split.aligned || header->wide};
    const Record record = {
        reader->games.format, text_slice(start, 0, (size_t)(text->at - start->at)),
        (size_t)(text->place.line - start->place.line), (size_t)(line - start->place.line),
        in_table(reader) ? split : (Split){0}};
    fast_learn(&reader->fast, &record, &reader->lesson);
}

/* Consumes what the fast path took. If a limit refused it, the rules will find the error. */
static bool consume(Reader *reader, Taken taken, bool accepted) {
    if (!accepted)
        reader->fast.scanner = NULL;
    else if (taken.lines > 0)
        text_skip_lines(&reader->text, taken.length, taken.lines);
    else
        text_skip(&reader->text, taken.length);
    reader->fast_bytes += accepted ? taken.length : 0;
    return accepted;
}

/* Between games: takes whole ones. */
static bool hurry_games(Reader *reader) {
    const Format *format = reader->games.format;
    const bool contest = format->layout >= LAYOUT_COUNTED;
    if (reader->text.place.column != 1 ||
        (contest ? in_table(reader) : format->layout != LAYOUT_LINES))
        return false;
    const Slice text = text_buffered(&reader->text);
    const uint64_t left = counts_left(&reader->games);
    const Taken taken = contest && !format->pairs
                            ? fast_counted(&reader->fast, text, reader->lesson.spacing, left)
                            : fast_records(&reader->fast, text, left);
    reader->batch.line = reader->text.place.line;
    return taken.count > 0 &&
           consume(reader, taken, limits_take_batch(&reader->games, &reader->batch));
}

/* After a line of the input's only game: takes more lines like it. */
static void hurry_rows(Reader *reader) {
    const Batch *batch = &reader->batch;
    if (!games_may_grow_down(&reader->games))
        return;
    end_lesson(reader, reader->record_start.place.line);
    for (;;) {
        const Taken taken = fast_records(&reader->fast, text_buffered(&reader->text), UINT64_MAX);
        if (taken.count == 0)
            return;
        const size_t count = taken.count * reader->fast.shape.number_count;
        const Piles piles = {opening_of(batch->numbers, count), batch->numbers, .count = count};
        if (!consume(reader, taken, limits_take_piles(&reader->games, &piles, NOWHERE)))
            return;
    }
}

/* After a pile: takes more, along its row or down from it. */
static void hurry_run(Reader *reader) {
    Games *games = &reader->games;
    const Draft *game = &games->game;
    const Slice text = text_buffered(&reader->text);
    const bool down = games_may_grow_down(games);
    const bool along = game->in_row > 1;
    if (in_table(reader) || game->count < PILES_HEAD || text.length == 0 ||
        (along ? !line_is_settled(&reader->line) : !down || !ends_line(*text.bytes & 0xFF)))
        return;
    const bool column = !along && games->format->layout == LAYOUT_UNSTATED && !game->listed;
    const Taken taken =
        fast_run(&reader->fast, text, column ? (Spacing){0} : reader->lesson.spacing, down,
                 game->counted ? game->due - game->count - 1 : UINT64_MAX);
    if (taken.count == 0 ||
        !consume(reader, taken, limits_take_piles(games, reader->batch.piles, NOWHERE)))
        return;
    lesson_spoil(&reader->lesson);
    if (taken.lines > 0) {
        line_restart(&reader->line);
        games_take(games, &(Token){.kind = TOKEN_LINE_END});
    }
}

/* A contest's game ends at a number, which may yet turn out to be the 1 of 1,000. */
static const Batch *finish_game(Reader *reader) {
    const Format *format = reader->games.format;
    const bool contest = format->layout >= LAYOUT_COUNTED;
    if (contest) {
        reader->ahead = next_token(reader);
        if (reader->ahead.kind == TOKEN_LINE_END)
            reader->ahead.kind = TOKEN_END;
    }
    if (reader->line.comma_error)
        return NULL;
    if (contest ? format->pairs && reader->games.count > 0 : format->layout == LAYOUT_LINES)
        end_lesson(reader, reader->games.game.place.line);
    games_give(&reader->games, &reader->batch);
    return &reader->batch;
}

const Batch *reader_next(Reader *reader) {
    const Layout layout = reader->games.format->layout;
    const bool one_game = layout == LAYOUT_ONE || layout == LAYOUT_UNSTATED;
    if (!log_failed(&reader->log) && hurry_games(reader))
        return &reader->batch;
    start_lesson(reader);
    while (!log_failed(&reader->log)) {
        const Token token = next_token(reader);
        if (games_take(&reader->games, &token))
            return finish_game(reader);
        if (token.kind == TOKEN_END || log_failed(&reader->log))
            break;
        if (token.kind == TOKEN_NUMBER) {
            hurry_run(reader);
        } else if (one_game && token.kind != TOKEN_LINE_END) {
            lesson_spoil(&reader->lesson);
        } else if (one_game && reader->lesson.count > 0) {
            hurry_rows(reader);
            start_lesson(reader);
        }
    }
    return NULL;
}
