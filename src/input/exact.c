/* The rules of --exact, which replace all others for text: a judge's own format. */
#include "line.h"

#include "number.h"
#include "run.h"

enum { MAX_COUNTED = 10000000 }; /* An input may be endless, so counting a surplus stops here. */

/* Returns the text from the cursor on, as far as a field may reach. It may read. */
static Slice look_ahead(Source *source) {
    source_fill(source, FIELD_REACH);
    return slice_head(slice_between(source->at, source->end), FIELD_REACH);
}

/* Returns the text from the cursor to the next blank. */
static Slice word_ahead(Source *source) {
    Slice ahead = look_ahead(source);
    return cut_until(&ahead, BLANKS | LINE_ENDS);
}

/* Returns whether a text has another word on its line. */
static bool has_word(Slice text) {
    return !starts_in(skip_span(text, BLANKS), LINE_ENDS);
}

/* The line end that the source adds to a last line is none. */
static bool is_at_input_end(const Source *source) {
    return source->lacked_line_end && source->at + 1 == source->end;
}

/* Refuses whatever stands at the cursor. */
FAILS static void refuse_unexpected(const Progress *progress, const char *needed) {
    Source *source = progress->source;
    const Slice word = word_ahead(source);
    if (source->place.line == 1 && source->place.column == 1)
        check_is_no_winner(&progress->format, source->place, word);
    if (slice_contains(word, "..."))
        refuse(source, word, "%s", number_complaint(word));
    if (word.length)
        refuse(source, word, "stands where --exact needs %s", needed);
    if (is_at_input_end(source))
        fail_at(source->place, "the input ends where --exact needs %s", needed);
    const char *verb = has_word(look_ahead(source)) ? "stands" : "ends the line";
    fail_at(source->place, "a %s %s where --exact needs %s", *source->at == '\t' ? "tab" : "blank",
            verb, needed);
}

/* Refuses a line with too few or too many numbers, and tells how many it has. */
FAILS static void refuse_length(Source *source, const Progress *progress) {
    const Place place = source->place;
    uint64_t found = progress->game.count;
    for (; found < MAX_COUNTED && has_word(look_ahead(source)); found++) {
        source_move(source, skip_span(look_ahead(source), BLANKS).bytes);
        source_move(source, slice_end(word_ahead(source)));
    }
    if (progress->format.pairs)
        fail_at(place, "a game is two budgets, but this line has %" PRIu64 "; give two", found);
    fail_at(place,
            "the count on line %" PRIu64 " is %" PRIu64 ", but this line has %s%" PRIu64
            " pile%s; correct one of them",
            place.line - 1, progress->stated_length.value,
            has_word(look_ahead(source)) ? "over " : "", found, plural(found));
}

/* Refuses the lines after the last game, and tells how many games they seem to be. */
FAILS static void refuse_surplus(Source *source, const Progress *progress) {
    const Format *format = &progress->format;
    const Place place = source->place;
    uint64_t lines = 0;
    for (size_t seen = 0; seen < MAX_COUNTED && source_has_line(source); seen++) {
        lines += is_digit(*source->at);
        source_pass_line(source, source->at);
    }
    const uint64_t games = format->pairs ? lines : lines / 2; /* Piles have a count. */
    if (format->layout != LAYOUT_CONTEST && lines > 0)
        fail_at(place,
                "the file goes on after its only game; remove the rest, or for several "
                "games %s",
                format->layout == LAYOUT_ONE ? "leave out --one"
                                             : "use --lines, --counted or --contest");
    if (games > 0)
        fail_at(place,
                "the count on line 1 is %" PRIu64 ", but the file has %s%" PRIu64
                " games; correct one of them",
                progress->games, source_has_line(source) ? "over " : "", progress->games + games);
    fail_at(place, "the file should have ended after its last game; remove the rest");
}

static void take_exact_claim(Source *source, Progress *progress) {
    const Slice *names = progress->format.names;
    const Slice word = word_ahead(source);
    const stonegame_player player =
        slice_is_same(word, names[1]) ? STONEGAME_SECOND : STONEGAME_FIRST;
    if (!slice_is_same(word, names[player]))
        refuse_unexpected(progress, "a player's name, in its own case");
    layout_claim(progress, word, player);
    source_move(source, slice_end(word));
}

/* Takes a number; or the claim, if that is due. */
INLINED void take_exact_field(Source *source, Progress *progress) {
    Slice rest = look_ahead(source);
    const Slice digits = cut(&rest, count_digits(rest.bytes));
    if (progress->format.claims) {
        Slice after_word = rest;
        cut_until(&after_word, BLANKS | LINE_ENDS);
        if (!has_word(after_word)) {
            take_exact_claim(source, progress);
            return;
        }
    }
    uint64_t value = 0;
    if (!starts_in(rest, BLANKS | LINE_ENDS) || !read_plain_number(digits, &value))
        refuse_unexpected(progress, "a number below 2^64, in digits with no leading zero");
    layout_number(progress, progress->format.pairs, digits, value);
    source_move(source, rest.bytes);
}

static void take_count_line(Source *source, Progress *progress) {
    take_exact_field(source, progress);
    if (layout_is_counted_out(progress))
        fail_at(progress->stated_length.place,
                "this count is 0, but --exact needs at least one pile in a game; add one");
    if (has_word(look_ahead(source)))
        refuse_unexpected(progress, "a line end, as a count has its own line");
}

static void take_game_line(Source *source, Progress *progress) {
    /* Under numeric names, a run would take the claim for a pile. */
    const bool has_runs = !progress->format.pairs && progress->number_starts;
    take_exact_field(source, progress);
    while (*source->at == ' ' && !layout_is_counted_out(progress) && has_word(look_ahead(source))) {
        source_move(source, source->at + 1);
        if (has_runs && is_digit(*source->at))
            source_move(source, run_up_to_last(progress, slice_of(" "), source->at));
        take_exact_field(source, progress);
    }
    const Slice rest = look_ahead(source);
    const bool is_full = layout_is_counted_out(progress);
    const bool has_too_many = is_full && starts_in(skip_span(rest, BLANKS), DIGITS);
    const bool has_too_few =
        !is_full && has_counts(progress->format.layout) && starts_in(rest, LINE_ENDS);
    if (has_too_many || has_too_few)
        refuse_length(source, progress);
}

/* `has_crlf` remembers how the first line ended. */
static void check_line_end(const Progress *progress, bool *has_crlf) {
    Source *source = progress->source;
    if (!is_in(*source->at, LINE_ENDS) || is_at_input_end(source))
        refuse_unexpected(progress, *source->at == '\t' ? "a blank or a line end" : "a line end");
    while (*source->at == '\r' && source->at + 1 == source->end && source_read(source))
        continue;
    const bool is_crlf = source->at[0] == '\r' && source->at[1] == '\n';
    if (source->place.line == 1)
        *has_crlf = is_crlf;
    const bool is_like_first = *has_crlf ? is_crlf : *source->at == '\n';
    if (!is_like_first)
        fail_at(source->place, "--exact needs all lines to end in LF, or all in CRLF");
}

FLATTENED void read_exactly(Progress *progress) {
    Source *source = progress->source;
    if (source->encoding != UTF8)
        fail_at(source->place,
                "--exact allows no byte-order mark; save the file as UTF-8 without one");
    bool has_crlf = false;
    while (source_has_line(source)) {
        const bool has_had_its_game =
            is_one_game(progress->format.layout) && progress->game.count > 0;
        if (has_had_its_game || is_contest_over(progress))
            refuse_surplus(source, progress);
        if (!has_word(look_ahead(source)))
            fail_at(source->place, "this line is blank, which --exact does not allow; remove it");
        if (layout_needs_count(progress))
            take_count_line(source, progress);
        else
            take_game_line(source, progress);
        check_line_end(progress, &has_crlf);
        layout_end_line(progress, progress->format.pairs, source->place.line);
        source_next_line(source, source->at);
    }
    if (source->had_control_z)
        fail_at(source_last_place(source),
                "Ctrl-Z ends the file, which --exact does not allow; remove it");
}
