/* For --exact, in place of all other rules for text: a judge's own format. */
#include "layout.h"

enum { MOST_COUNTED = 10000000 }; /* An input may be endless, so counting a surplus stops here. */

static Slice word_ahead(Source *source) {
    Slice ahead = source_ahead(source);
    return cut_until(&ahead, BLANKS);
}

static bool has_more(Source *source) {
    return !has_only(source_ahead(source), BLANKS);
}

_Noreturn static void refuse_unexpected(Reader *reader, const char *needed) {
    Source *source = &reader->source;
    if (word_ahead(source).length)
        refuse(reader, word_ahead(source), "stands where --exact needs %s", needed);
    if (source->at == source->end)
        fail_at(source_here(source), "the input ends where --exact needs %s", needed);
    fail_at(source_here(source), "a %s %s where --exact needs %s",
            *source->at == ' ' ? "blank" : "tab", has_more(source) ? "stands" : "ends the line",
            needed);
}

_Noreturn static void refuse_length(Reader *reader) {
    Source *source = &reader->source;
    const Place place = source_here(source);
    uint64_t found = reader->game.count;
    for (; found < MOST_COUNTED && has_more(source); found++) {
        source->at = skip_span(source_ahead(source), BLANKS).bytes;
        source->at = slice_end(word_ahead(source));
    }
    if (reader->format.pairs)
        fail_at(place, "a game is two budgets, but this line has %" PRIu64 "; give two", found);
    fail_at(place,
            "the count on line %" PRIu64 " is %" PRIu64 ", but this line has %s%" PRIu64
            " pile%s; correct one of them",
            place.line - 1, reader->stated_length.value, has_more(source) ? "over " : "", found,
            plural(found));
}

_Noreturn static void refuse_surplus(Reader *reader) {
    Source *source = &reader->source;
    const Place place = source_here(source);
    uint64_t lines = 0;
    for (size_t seen = 0; seen < MOST_COUNTED && !source_is_done(source); seen++) {
        lines += is_digit(*source->at);
        source_pass_line(source, source->at);
    }
    const uint64_t games = reader->format.pairs ? lines : lines / 2; /* Piles have a count. */
    if (reader->format.layout != LAYOUT_CONTEST && lines > 0)
        fail_at(place, "the file goes on after its only game; use --lines, --counted or --contest");
    if (games > 0)
        fail_at(place,
                "the count on line 1 is %" PRIu64 ", but the file has %s%" PRIu64
                " games; correct one of them",
                reader->games, source_is_done(source) ? "" : "over ", reader->games + games);
    fail_at(place, "the file should have ended after its last game; remove the rest");
}

static void take_exact_word(Reader *reader) {
    Source *source = &reader->source;
    Slice rest = source_ahead(source);
    const Slice word = cut_until(&rest, BLANKS);
    const Slice *names = reader->format.names;
    uint64_t value = 0;
    layout_begin(reader, source->place.line);
    if (reader->format.claims && has_only(rest, BLANKS)) {
        if (!slice_is_same(word, names[0]) && !slice_is_same(word, names[1]))
            refuse_unexpected(reader, "a player's name, in its own case");
        layout_claim(reader, word);
    } else if (!has_only(word, DIGITS) || is_padded(word) || number_read(word, &value)) {
        refuse_unexpected(reader, "a number below 2^64, in digits with no leading zero");
    } else {
        layout_number(reader, word, value);
    }
    source->at = rest.bytes;
}

static void take_count(Reader *reader) {
    take_exact_word(reader);
    if (layout_is_counted_out(reader))
        fail_at(reader->stated_length.place, "--exact needs at least one pile in a game; add one");
    if (has_more(&reader->source))
        refuse_unexpected(reader, "a line end, as a count has its own line");
}

static void take_game(Reader *reader) {
    Source *source = &reader->source;
    for (;; source->at++) {
        take_exact_word(reader);
        if (!reader->format.claims)
            continue_run(reader);
        if (!has_more(source) || *source->at != ' ' || layout_is_counted_out(reader))
            break;
    }
    const Slice rest = source_ahead(source);
    if (layout_is_counted_out(reader) ? starts_in(skip_span(rest, BLANKS), DIGITS)
                                      : has_counts(reader->format.layout) && !rest.length)
        refuse_length(reader);
}

static void take_line_end(Reader *reader, bool *has_crlf) {
    Source *source = &reader->source;
    if (source_ahead(source).length || source->at == source->end)
        refuse_unexpected(reader, *source->at == '\t' ? "a blank or a line end" : "a line end");
    const bool is_crlf = source_is_crlf(source, source->at);
    if (source->place.line == 1)
        *has_crlf = is_crlf;
    if (*has_crlf ? !is_crlf : *source->at != '\n')
        fail_at(source_here(source), "--exact needs all lines to end in LF, or all in CRLF");
    source_pass(source, source->at);
}

void read_exact(Reader *reader) {
    Source *source = &reader->source;
    bool has_crlf = false;
    if (source->encoding != UTF8)
        fail_at(source_here(source),
                "--exact allows no byte-order mark; save as UTF-8 without one");
    while (!source_is_done(source)) {
        if (reader->format.layout == LAYOUT_CONTEST
                ? source->place.line > 1 && reader->games == reader->stated_games.value
                : reader->draft.earlier > 0)
            refuse_surplus(reader);
        if (!has_more(source))
            fail_at(source_here(source), "this line is blank; remove it");
        (layout_needs_count(reader) ? take_count : take_game)(reader);
        take_line_end(reader, &has_crlf);
        layout_end_line(reader);
    }
    if (source->had_control_z)
        fail_at(source_here(source), "Ctrl-Z ends the file; remove it");
}
