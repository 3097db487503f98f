#include "skim.h"

#include "syntax.h"

enum {
    REST = 16,       /* chances passed up after a vain attempt, so that odd files stay cheap */
    NEAR_END = 2048, /* bytes; there, an attempt is vain because the read cut the game */
    PILE_BYTES = 24  /* a long pile with its gap */
};

static bool is_ready(Reader *reader) {
    if (!reader->sink.scanner || reader->text.at == reader->text.end)
        return false;
    if (reader->rest == 0)
        return true;
    reader->rest--;
    return false;
}

static Span whole_span(const Text *text) {
    const size_t length = (size_t)(text->end - text->at);
    return (Span){text->at, length < SPAN_MAX ? length : SPAN_MAX, .separator = '\n'};
}

static void advance(Reader *reader, Taken taken) {
    Text *text = &reader->text;
    text_skip(text, taken.length);
    if (taken.lines > 0) {
        text->place = (Place){text->place.line + taken.lines, 1};
        reader->line.now = (struct LineState){0};
    }
    reader->rest = taken.count == 0 && text->end - text->at > NEAR_END ? REST : 0;
}

/* After a number, the gap at the cursor sets the kind for all that follow. */
static GapKind follow_gap(Span *span) {
    span->follows_number = true;
    if (is_separator(*span->bytes))
        span->separator = *span->bytes;
    if (span->separator != ',')
        return GAP_NO_COMMA;
    span->spaced = !is_digit(span->bytes[1]);
    return span->spaced ? GAP_SPACED_COMMA : GAP_BARE_COMMA;
}

/* How many piles may be taken. A contest's last is left, for the reader to end the game with. */
static uint64_t most_piles(const Reader *reader) {
    const bool counted = reader->format.layout == LAYOUT_CONTEST && !reader->shape.listed;
    const uint64_t due = counted ? reader->shape.counted - reader->game.count : UINT64_MAX;
    return due > 0 ? due - 1 : 0;
}

static Slice last_number(const char *bytes, size_t length) {
    size_t start = length;
    while (start > 0 && is_digit(bytes[start - 1]))
        start--;
    return (Slice){bytes + start, length - start};
}

void skim_piles(Reader *reader) {
    Line *line = &reader->line;
    Shape *shape = &reader->shape;
    if (reader->format.pairs || reader->table.width > 0 || !is_ready(reader))
        return;
    Span span = whole_span(&reader->text);
    const GapKind kind = follow_gap(&span);
    const bool in_row = span.separator != '\n';
    const uint64_t most = most_piles(reader);
    if (most < span.length / PILE_BYTES)
        span.length = (size_t)most * PILE_BYTES;

    /* With no layout and no list, a game may go on along its only row, or down its only column. */
    const bool unstated = reader->format.layout == LAYOUT_UNSTATED && !shape->listed;
    span.one_row = reader->format.layout == LAYOUT_LINES || (unstated && in_row);
    const bool allowed =
        in_row ? line_allows(line, kind) && !(unstated && (shape->rows > 0 || line->grouped))
               : !span.one_row && !(unstated && shape->wide);
    if (!allowed || most == 0)
        return;

    Opening opening;
    const Taken taken = reader->sink.scanner->piles(span, most, &opening);
    if (taken.length > 0) {
        line->now.gaps[kind] = true;
        line->now.padded = number_is_padded(last_number(span.bytes, taken.length));
        shape->wide |= unstated && in_row;
        shape->rows += taken.lines;
        shape->in_row = taken.lines == 0;
        reader->game.count += taken.count;
        reader->sink.take_opening(reader->sink.context, opening);
    }
    advance(reader, taken);
}

/* The separator that the next few numbers use. */
static char find_separator(Span span) {
    for (size_t i = 1; i < span.length && i < 2 * PILE_BYTES; i++)
        if (is_digit(span.bytes[i - 1]) && is_separator(span.bytes[i]))
            return span.bytes[i];
    return ' ';
}

size_t skim_games(Reader *reader, Batch *batch) {
    const Format *format = &reader->format;
    const bool contest = format->layout == LAYOUT_CONTEST;
    const bool in_table = reader->table.width > 0;
    if ((!contest && format->layout != LAYOUT_LINES) || reader->games == 0 ||
        reader->text.place.column != 1 || reader->ahead.kind != TOKEN_END ||
        text_failed(&reader->text) ||
        (in_table && !(format->pairs && table_is_pair(&reader->table))) || !is_ready(reader))
        return 0;
    Span span = whole_span(&reader->text);
    span.separator = (char)(in_table ? reader->table.separator : find_separator(span));
    ScanGames *scan = format->pairs ? reader->sink.scanner->pairs
                      : contest     ? reader->sink.scanner->counted
                                    : reader->sink.scanner->lines;
    const Taken taken = scan(span, contest ? reader->promised - reader->games : UINT64_MAX, batch);
    advance(reader, taken);
    reader->games += taken.count;
    reader->after_empty &= taken.count == 0;
    return taken.count;
}
