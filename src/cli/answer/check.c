#include "answer.h"

#include "input/text/quote.h"

#include <inttypes.h>

static bool is_same_file(const File *a, const File *b) {
    return a->descriptor == b->descriptor ||
           (a->number != 0 && a->number == b->number && a->device == b->device);
}

bool check_start(Checker *checker, const Solved *solved) {
    const Settings *settings = solved->settings;
    if (settings->answer != ANSWER_COMPARE)
        return true;
    Origin *origin = &checker->origin;
    const bool is_first = origin->name == NULL;
    if (is_first && !origin_open_file(origin, settings->compare_path, settings, solved->out))
        return false;
    if (!settings->format.operands && is_same_file(&origin->file, &solved->origin->file))
        return complain(
            "games and claims cannot both come from %s; give -f and --compare a file each",
            origin->label);
    if (is_first)
        text_open(&checker->words, origin_source(origin), &checker->buffers, &checker->log);
    return true;
}

/* Prints how a failure's line starts: "games.csv:4: 1 1: winner is B". */
static void print_game(const Solved *solved) {
    const Format *format = &solved->settings->format;
    const Game *game = solved->game;
    Output *out = solved->out;
    if (!format->operands)
        print(out, "%s:%" PRIu64 ": ", solved->origin->label, game->line);
    for (size_t i = 0; i < game->count && i < GAME_HEAD; i++)
        print(out, "%s%" PRIu64, i > 0 ? " " : "", game_number(game, i));
    if (game->count > GAME_HEAD)
        print(out, " ... (%" PRIu64 " piles)", game->count);
    if (game->count == 0)
        print(out, "[]");
    print(out, ": winner is %.*s", SLICE(format->names[solved->winner]));
}

static void refute(Checker *checker, const Solved *solved, Slice claim) {
    const Slice loser = solved->settings->format.names[1 - solved->winner];
    checker->failed++;
    print_game(solved);
    if (slice_equals(claim, loser))
        print(solved->out, ", not %.*s\n", SLICE(loser));
    else
        print(solved->out, ", not %s, which names no player\n", quote(claim).text);
}

static void miss_word(Checker *checker, const Solved *solved) {
    checker->failed++;
    checker->missing++;
    /* After a crash, hundreds of these lines would push the first off the screen. */
    if (checker->missing > 1 && solved->out->is_terminal)
        return;
    print_game(solved);
    print(solved->out, ", but its word is missing from %s\n", checker->origin.label);
}

static void skip_to_word(Text *text) {
    /* The last word may have been cut short, and its rest is none. */
    while (text->place.column > 1 && is_in_word(text_peek(text, 0)))
        text_skip(text, 1);
    for (;;) {
        const int c = text_peek(text, 0);
        if (c == TEXT_END || is_in_word(c))
            return;
        if (is_blank(c))
            text_skip(text, 1);
        else
            text_skip_lines(text, 1, 1);
    }
}

/* Reads the next word of --compare. It is cut if it is longer than any name, and empty at the end.
 * Returns false, having complained, on an error. */
static bool read_word(Checker *checker, Output *out, Slice *word) {
    Text *text = &checker->words;
    skip_to_word(text);
    const size_t length = text_span(text, 0, is_in_word);
    *word = text_slice(text, 0, length);
    text_skip(text, length);
    if (checker->log.failed && output_flush(out))
        origin_tell_error(&checker->origin, &checker->log.error);
    return !checker->log.failed;
}

/* The word was just read, and is the winner's name in another case. */
static void tell_case(Checker *checker, const Solved *solved, Slice word) {
    const Place end = checker->words.place;
    checker->told_case = true;
    complain("%s:%" PRIu64 ":%" PRIu64 ": note: '%s' matches %s only in another letter case, which "
             "a judge may refuse; print the name as it is",
             checker->origin.label, end.line, end.column - word.length, quote(word).text,
             quote(solved->settings->format.names[solved->winner]).text);
}

static bool compare_word(Checker *checker, const Solved *solved) {
    const Format *format = &solved->settings->format;
    const Slice winner = format->names[solved->winner];
    Slice word;
    if (!read_word(checker, solved->out, &word))
        return false;
    if (word.length == 0)
        miss_word(checker, solved);
    else if (!slice_equals(word, winner))
        refute(checker, solved, word);
    else if (format->exact && !checker->told_case && !slice_is_same(word, winner))
        tell_case(checker, solved, word);
    return true;
}

bool check_winner(Checker *checker, const Solved *solved) {
    const Settings *settings = solved->settings;
    if (settings->answer == ANSWER_COMPARE)
        return compare_word(checker, solved);
    const stonegame_player claim =
        settings->answer == ANSWER_CHECK ? solved->game->claim : settings->expected;
    if (claim != solved->winner)
        refute(checker, solved, settings->format.names[claim]);
    return true;
}

/* Only the first surplus word is read, since a broken program may never stop. */
static bool check_no_surplus(Checker *checker, Output *out) {
    Slice word;
    if (!read_word(checker, out, &word))
        return false;
    if (word.length > 0) {
        checker->failed++;
        print(out, "%s:%" PRIu64 ": surplus words after the last game's, starting with %s\n",
              checker->origin.label, checker->words.place.line, quote(word).text);
    }
    return true;
}

Status check_finish(Checker *checker, const Solved *solved) {
    const uint64_t games = solved->earlier;
    if (solved->settings->answer == ANSWER_COMPARE && !check_no_surplus(checker, solved->out))
        return STATUS_ERROR;
    const uint64_t claimed = games - checker->missing;
    if (checker->missing > 0 && output_flush(solved->out))
        complain("%s: note: the claims end after %" PRIu64 " game%s of %" PRIu64
                 "; the solution may read one game a run, or may have crashed, and as a crash can "
                 "lose buffered answers, the game at fault may come later",
                 checker->origin.label, claimed, plural(claimed), games);
    print(solved->out, "%" PRIu64 " checked, %" PRIu64 " failed\n", games, checker->failed);
    return checker->failed > 0 ? STATUS_FAILED : STATUS_OK;
}
