/* For --exact, in place of all other rules for text: it takes only a judge's own format. */
#include "layout.h"

enum { MOST_COUNTED = 10000000 }; /* An input may be endless, so counting a surplus stops here. */

static Slice word_ahead(Source *source) {
    Slice ahead = source_ahead(source);
    return cut_until(&ahead, BLANKS);
}

static Slice after_blanks(Source *source, size_t offset) {
    return skip_span(slice_from(source_ahead(source), offset), BLANKS);
}

_Noreturn static void refuse_unexpected(Reader *reader, const char *needed) {
    Source *source = &reader->source;
    if (word_ahead(source).length > 0)
        refuse(reader, word_ahead(source), "stands where --exact needs %s", needed);
    if (source->at == source->end)
        fail_at(source_here(source), "the input ends where --exact needs %s", needed);
    fail_at(source_here(source), "a %s %s where --exact needs %s",
            *source->at == ' ' ? "blank" : "tab",
            after_blanks(source, 0).length > 0 ? "stands" : "ends the line", needed);
}

/* The line has fewer numbers than it should, or more follow at the cursor. */
_Noreturn static void refuse_length(Reader *reader) {
    Source *source = &reader->source;
    const Place place = source_here(source);
    uint64_t surplus = 0;
    for (; surplus < MOST_COUNTED && after_blanks(source, 0).length > 0; surplus++) {
        source->at = after_blanks(source, 0).bytes;
        source->at = slice_end(word_ahead(source));
    }
    const uint64_t found = reader->game.count + surplus;
    if (reader->format.pairs)
        fail_at(place, "a game is two budgets, but this line has %" PRIu64 "; give it two", found);
    fail_at(place,
            "the count on line %" PRIu64 " is %" PRIu64 ", but this line has %s%" PRIu64
            " pile%s; correct one of them",
            place.line - 1, reader->stated_length.value, surplus == MOST_COUNTED ? "at least " : "",
            found, plural(found));
}

/* The last game was read, but the file goes on. */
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
        fail_at(place, "the file should have ended after its only game; for more, use --lines, "
                       "--counted or --contest");
    if (games > 0)
        fail_at(place,
                "the count on line 1 is %" PRIu64 ", but the file has %s%" PRIu64
                " games; correct one of them",
                reader->games, source_is_done(source) ? "" : "at least ", reader->games + games);
    fail_at(place, "the file should have ended after its last game; remove the rest");
}

static void take_exact_word(Reader *reader) {
    Source *source = &reader->source;
    const Slice word = word_ahead(source);
    const Slice *names = reader->format.names;
    uint64_t value = 0;
    layout_begin(reader, source->place.line);
    if (reader->format.claims && after_blanks(source, word.length).length == 0) {
        if (!slice_is_same(word, names[0]) && !slice_is_same(word, names[1]))
            refuse_unexpected(reader, "a player's name, in its own case");
        layout_claim(reader, word);
    } else if (skip_span(word, DIGITS).length > 0 || is_padded(word) || number_read(word, &value)) {
        refuse_unexpected(reader, "a number below 2^64, in digits with no leading zero");
    } else {
        layout_number(reader, word, value);
    }
    source->at = slice_end(word);
}

static void take_game(Reader *reader) {
    Source *source = &reader->source;
    for (;; source->at++) {
        take_exact_word(reader);
        continue_run(reader, (Gap){' ', ' ', 1});
        if (after_blanks(source, 0).length == 0 || *source->at != ' ' ||
            layout_is_counted_out(reader))
            break;
    }
    const bool is_wrong = layout_is_counted_out(reader) ? starts_in(after_blanks(source, 0), DIGITS)
                                                        : source_ahead(source).length == 0;
    if (has_counts(reader->format.layout) && is_wrong)
        refuse_length(reader);
}

static void take_line_end(Reader *reader, bool *has_crlf) {
    Source *source = &reader->source;
    if (source_ahead(source).length > 0 || source->at == source->end)
        refuse_unexpected(reader, "a line end");
    const bool is_crlf = source_is_crlf(source, source->at);
    if (source->place.line == 1)
        *has_crlf = is_crlf;
    if (*source->at == '\r' ? !is_crlf || !*has_crlf : *has_crlf)
        fail_at(source_here(source),
                "--exact needs all lines to end in LF, or all in CRLF; convert the file");
    source_pass(source, source->at);
}

void read_exact(Reader *reader) {
    Source *source = &reader->source;
    bool has_crlf = false;
    if (source->encoding != UTF8)
        fail_at(source_here(source),
                "--exact allows no byte-order mark; save it as UTF-8 without one");
    while (!source_is_done(source)) {
        const bool is_count = layout_needs_count(reader);
        const bool is_contest = reader->format.layout == LAYOUT_CONTEST;
        if (is_contest ? source->place.line > 1 && reader->games == reader->stated_games.value
                       : reader->draft.earlier > 0)
            refuse_surplus(reader);
        if (after_blanks(source, 0).length == 0)
            fail_at(source_here(source), "this line is blank; remove it");
        if (is_count)
            take_exact_word(reader);
        else
            take_game(reader);
        if (is_count && layout_is_counted_out(reader))
            fail_at(reader->stated_length.place,
                    "--exact needs at least one pile in a game; add one");
        if (is_count && after_blanks(source, 0).length > 0)
            refuse_unexpected(reader, "a line end, as a count has a line of its own");
        take_line_end(reader, &has_crlf);
        layout_end_line(reader);
    }
    if (source->had_control_z)
        fail_at(source_here(source), "Ctrl-Z ends the file; remove it");
}
