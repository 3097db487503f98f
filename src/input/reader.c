#include "reader.h"

#include "plain/plain.h"
#include "plain/run.h"
#include "table/nonrow.h"
#include "table/search.h"
#include "table/titles.h"

/* Consumes what stands above the games. Returns what a word on the next line may then be. */
static Hint skip_top(Reader *reader) {
    const Format *format = reader->format;
    if (format->operands)
        return HINT_FILE;
    if (format->exact)
        return HINT_NONE;
    if (format->columns) {
        search_header(&reader->header);
        return HINT_NONE;
    }
    titles_skip(&reader->header);
    if (!titles_may_go_on(&reader->header))
        return HINT_NONE;
    return reader->text.place.line == reader->header.first_line ? HINT_FIRST_TITLE : HINT_TITLE;
}

void reader_open(Reader *reader, Source source, const Format *format, Buffers *buffers) {
    *reader = (Reader){.format = format, .log.strict = format->strict};
    text_open(&reader->text, source, buffers, &reader->log);
    header_init(&reader->header, &reader->text, format);
    const Hint hint = skip_top(reader);
    line_init(&reader->line, &reader->text, format, !format->operands, hint);
    table_init(&reader->table, &reader->header);
    layout_init(&reader->builder, format, &reader->log, header_is_found(&reader->header));
    exact_init(&reader->exact, &reader->text, &reader->builder);
    reader->plan = plan_make(format, &reader->header);
    reader->tries_plain = !format->operands && !format->exact && !reader->log.failed;
}

void reader_close(Reader *reader) {
    layout_free(&reader->builder);
    table_free(&reader->table);
    header_free(&reader->header);
}

/* Free text may have a header or underlines too. Returns whether such a line was consumed. */
static bool skip_nonrow(Reader *reader) {
    if (reader->text.place.column != 1)
        return false;
    Row *room = &reader->table.row;
    return nonrow_skip_line(&reader->header, room) ||
           nonrow_skip_header_line(&reader->header, room);
}

static Token next_token(Reader *reader) {
    if (reader->has_ahead) {
        reader->has_ahead = false;
        return reader->ahead;
    }
    reader->tokens++;
    if (reader->header.splits_rows)
        return table_next(&reader->table);
    if (skip_nonrow(reader))
        return (Token){.kind = TOKEN_LINE_END};
    return line_next(&reader->line);
}

/* A counted game ends at a number, which may yet turn out to be the 1 of 1,000. So the next token
 * is read first. Returns false if its error puts the game in doubt; any other error comes after. */
static bool confirm_game(Reader *reader) {
    if (!has_counts(reader->format->layout))
        return true;
    reader->ahead = next_token(reader);
    /* Counted layouts ignore line ends, and TOKEN_END will come again, so neither is kept. */
    reader->has_ahead = reader->ahead.kind != TOKEN_LINE_END && reader->ahead.kind != TOKEN_END;
    if (reader->log.failed)
        reader->tries_plain = false;
    return !reader->line.comma_error;
}

/* Offers the plain path what follows a token within a game: more rows, or a run of piles. `gap` is
 * the plain path's own note of what came before that token. */
static void offer_rest(Reader *reader, const Token *token, Gap *gap) {
    if (reader->header.splits_rows && token->kind == TOKEN_LINE_END)
        plain_take_rows(&reader->plan, &reader->text, &reader->builder);
    else if (!reader->header.splits_rows && token->kind == TOKEN_NUMBER)
        *gap = run_take(&reader->plan, &reader->text, token, *gap, &reader->builder);
}

typedef enum {
    FOUND_GAME,
    FOUND_OTHER_LINE, /* It ended before any game began, so the plain path may try the next. */
    FOUND_END         /* The input has ended, or there is an error. */
} Finding;

/* It is not inlined, so as to keep the plain path's loop short. */
__attribute__((noinline)) static Finding read_by_rules(Reader *reader) {
    Builder *builder = &reader->builder;
    if (reader->format->exact)
        return exact_read_game(&reader->exact) ? FOUND_GAME : FOUND_END;
    Gap gap = {0};
    while (!reader->log.failed) {
        const Token token = next_token(reader);
        if (reader->log.failed)
            break;
        if (layout_take(builder, &token))
            return confirm_game(reader) ? FOUND_GAME : FOUND_END;
        if (token.kind == TOKEN_END || reader->log.failed)
            break;
        if (token.kind == TOKEN_LINE_END && !layout_in_game(builder))
            return FOUND_OTHER_LINE;
        if (reader->tries_plain)
            offer_rest(reader, &token, &gap);
    }
    return FOUND_END;
}

/* Returns the next game if it is plain, or else NULL. */
static const Game *read_plain(Reader *reader) {
    Builder *builder = &reader->builder;
    if (!reader->format->pairs)
        return plain_take_piles(&reader->plan, &reader->text, builder) ? &builder->tally.game
                                                                       : NULL;
    Queue *queue = &reader->queue;
    const size_t count =
        plain_take_pairs(&reader->plan, &reader->text, builder, queue->games, QUEUE_LENGTH);
    queue->next = queue->games;
    queue->end = queue->games + count;
    return count > 0 ? queue->next++ : NULL;
}

static const Game *read_game(Reader *reader) {
    tally_start_game(&reader->builder.tally);
    for (;;) {
        const Game *plain = reader->tries_plain ? read_plain(reader) : NULL;
        if (plain != NULL)
            return plain;
        const Finding finding = read_by_rules(reader);
        if (finding == FOUND_GAME)
            return &reader->builder.tally.game;
        if (finding == FOUND_END)
            return NULL;
    }
}

const Game *reader_next(Reader *reader) {
    Queue *queue = &reader->queue;
    if (queue->next != queue->end)
        return queue->next++;
    return read_game(reader);
}
