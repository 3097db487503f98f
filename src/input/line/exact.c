#include "exact.h"

#include "input/game/layout.h"
#include "input/game/room.h"
#include "input/game/run.h"

enum { MAX_COUNTED = 10000000 }; /* An input may be endless, so counting a surplus stops here. */

/* Returns the text from the cursor to the next blank. */
static Slice word_ahead(Source *source) {
    Slice ahead = source_ahead(source);
    return cut_until(&ahead, BLANKS);
}

/* Returns whether the line has another word. */
static bool has_more(Source *source) {
    return !has_only(source_ahead(source), BLANKS);
}

/* Refuses whatever stands at the cursor. */
_Noreturn static void refuse_unexpected(Source *source, const char *needed) {
    const Slice word = word_ahead(source);
    if (word.length)
        refuse(source, word, "stands where --exact needs %s", needed);
    if (source->at == source->end)
        fail_at(source_here(source), "the input ends where --exact needs %s", needed);
    const char *verb = has_more(source) ? "stands" : "ends the line";
    fail_at(source_here(source), "a %s %s where --exact needs %s",
            *source->at == '\t' ? "tab" : "blank", verb, needed);
}

/* Refuses a line with too few or too many numbers, and tells how many it has. */
_Noreturn static void refuse_length(Source *source, const Progress *progress) {
    const Place place = source_here(source);
    uint64_t found = progress->game.count;
    for (; found < MAX_COUNTED && has_more(source); found++) {
        source->at = skip_span(source_ahead(source), BLANKS).bytes;
        source->at = slice_end(word_ahead(source));
    }
    if (progress->format->pairs)
        fail_at(place, "a game is two budgets, but this line has %" PRIu64 "; give two", found);
    fail_at(place,
            "the count on line %" PRIu64 " is %" PRIu64 ", but this line has %s%" PRIu64
            " pile%s; correct one of them",
            place.line - 1, progress->stated_length.value, has_more(source) ? "over " : "", found,
            plural(found));
}

/* Refuses the lines after the last game, and tells how many games they seem to be. */
_Noreturn static void refuse_surplus(Source *source, const Progress *progress) {
    const Place place = source_here(source);
    uint64_t lines = 0;
    for (size_t seen = 0; seen < MAX_COUNTED && !source_is_done(source); seen++) {
        lines += is_digit(*source->at);
        source_pass_line(source, source->at);
    }
    const uint64_t games = progress->format->pairs ? lines : lines / 2; /* Piles have a count. */
    if (progress->format->layout != LAYOUT_CONTEST && lines > 0)
        fail_at(place, "the file goes on after its only game; remove the rest, or for several "
                       "games use --lines, --counted or --contest");
    if (games > 0)
        fail_at(place,
                "the count on line 1 is %" PRIu64 ", but the file has %s%" PRIu64
                " games; correct one of them",
                progress->games, source_is_done(source) ? "" : "over ", progress->games + games);
    fail_at(place, "the file should have ended after its last game; remove the rest");
}

/* Takes a number; or the claim, if that is due. */
static void take_exact_field(Source *source, Progress *progress) {
    const Slice *names = progress->format->names;
    Slice rest = source_ahead(source);
    const Token word = token_of(cut_until(&rest, BLANKS));
    layout_begin(progress, source->place.line);
    if (progress->format->claims && has_only(rest, BLANKS)) {
        const bool is_name =
            slice_is_same(word.text, names[0]) || slice_is_same(word.text, names[1]);
        if (!is_name)
            refuse_unexpected(source, "a player's name, in its own case");
        layout_claim(progress, word.text);
    } else {
        if (word.fault != NUMBER_GOOD || !is_plain_number(word.text))
            refuse_unexpected(source, "a number below 2^64, in digits with no leading zero");
        layout_number(progress, &word);
    }
    source->at = rest.bytes;
}

static void take_count_line(Source *source, Progress *progress) {
    take_exact_field(source, progress);
    if (layout_is_counted_out(progress))
        fail_at(progress->stated_length.place,
                "this count is 0, but --exact needs at least one pile in a game; add one");
    if (has_more(source))
        refuse_unexpected(source, "a line end, as a count has its own line");
}

static void take_game_line(Source *source, Progress *progress) {
    take_exact_field(source, progress);
    while (!layout_is_counted_out(progress) && has_more(source) && *source->at == ' ') {
        run_along_line(source, progress, slice_of(" "), false);
        source->at++;
        take_exact_field(source, progress);
    }
    const Slice rest = source_ahead(source);
    const bool is_full = layout_is_counted_out(progress);
    const bool has_too_many = is_full && starts_in(skip_span(rest, BLANKS), DIGITS);
    const bool has_too_few = !is_full && has_counts(progress->format->layout) && !rest.length;
    if (has_too_many || has_too_few)
        refuse_length(source, progress);
}

static void take_line_end(Source *source, bool *has_crlf) {
    const Slice rest = source_ahead(source);
    if (rest.length || source->at == source->end)
        refuse_unexpected(source, starts_in(rest, TAB) ? "a blank or a line end" : "a line end");
    const bool is_crlf = source_is_at_crlf(source);
    if (source->place.line == 1)
        *has_crlf = is_crlf;
    const bool is_like_first = *has_crlf ? is_crlf : *source->at == '\n';
    if (!is_like_first)
        fail_at(source_here(source), "--exact needs all lines to end in LF, or all in CRLF");
    source_pass_line(source, source->at);
}

void exact_start(const Source *source) {
    if (source->encoding != UTF8)
        fail_at(source_here(source),
                "--exact allows no byte-order mark; save the file as UTF-8 without one");
}

void read_exact_line(Source *source, Progress *progress, bool *has_crlf) {
    const bool has_had_its_game = is_one_game(progress->format->layout) && progress->game.count > 0;
    if (has_had_its_game || is_contest_over(progress))
        refuse_surplus(source, progress);
    if (!has_more(source))
        fail_at(source_here(source), "this line is blank, which --exact does not allow; remove it");
    if (layout_needs_count(progress))
        take_count_line(source, progress);
    else
        take_game_line(source, progress);
    take_line_end(source, has_crlf);
    layout_end_line(progress);
}

void exact_end(const Source *source) {
    if (source->had_control_z)
        fail_at(source_here(source),
                "Ctrl-Z ends the file, which --exact does not allow; remove it");
}
