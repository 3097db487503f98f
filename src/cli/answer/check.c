#include "answer.h"

#include "input/text/quote.h"

#include <inttypes.h>

static bool is_same_file(const File *a, const File *b) {
    return a->descriptor == b->descriptor ||
           (a->number != 0 && a->number == b->number && a->device == b->device);
}

bool check_start(Checker *checker, const Solved *solved) {
    const char *path = solved->settings->compare_path;
    const Origin *games = &solved->origin;
    Origin *origin = &checker->origin;
    const bool first = path && !origin->name;
    if (first && !origin_open_file(origin, path, solved->out))
        return false;
    if (path && !games->operands && is_same_file(&origin->file, &games->file))
        return complain(
            "games and claims cannot both come from %s; give -f and --compare a file each",
            origin->label);
    if (first)
        text_open(&checker->words, (Source){origin_read, origin}, &checker->buffers, &checker->log);
    return true;
}

/* "games.csv:4: 1 1: winner is B, not A". */
static void refute(Checker *checker, const Solved *solved, Slice claim) {
    const Format *format = &solved->settings->format;
    const Game *game = solved->game;
    Output *out = solved->out;
    checker->failed++;
    checker->missing += claim.length == 0;
    if (!format->operands)
        print(out, "%s:%" PRIu64 ": ", solved->origin.label, game->line);
    for (size_t i = 0; i < game->count && i < GAME_HEAD; i++)
        print(out, "%s%" PRIu64, i > 0 ? " " : "", game_number(game, i));
    if (game->count > GAME_HEAD)
        print(out, " ... (%" PRIu64 " piles)", game->count);
    print(out, "%s: winner is %.*s", game->count == 0 ? "[]" : "",
          SLICE(format->names[solved->winner]));

    const Slice loser = format->names[1 - solved->winner];
    if (slice_equals(claim, loser))
        print(out, ", not %.*s\n", SLICE(loser));
    else if (claim.length > 0)
        print(out, ", not %s, which names no player\n", quote(claim).text);
    else
        print(out, ", but its word is missing from %s\n", checker->origin.label);
}

/* The next word of --compare. It is cut if it is longer than any name, and empty at the end.
 * Returns false, having complained, on an error. */
static bool read_word(Checker *checker, Output *out, Slice *word) {
    Text *text = &checker->words;
    while (text->place.column > 1 && is_in_word(text_peek(text, 0)))
        text_skip(text, 1); /* the rest of a word that was cut */
    for (int c; (c = text_peek(text, 0)) != TEXT_END && !is_in_word(c);)
        if (is_blank(c))
            text_skip(text, 1);
        else
            text_next_line(text, 0);
    *word = text_slice(text, 0, text_span(text, 0, is_in_word));
    text_skip(text, word->length);
    if (checker->log.failed && output_flush(out))
        origin_tell(&checker->origin, "", &checker->log.error);
    return !checker->log.failed;
}

bool check_winner(Checker *checker, const Solved *solved) {
    const Settings *settings = solved->settings;
    const Slice *names = settings->format.names;
    if (settings->answer != ANSWER_COMPARE) {
        const unsigned claim = settings->format.claims ? solved->game->claim : settings->expected;
        if (claim != solved->winner)
            refute(checker, solved, names[claim]);
        return true;
    }
    Slice word;
    if (!read_word(checker, solved->out, &word))
        return false;
    if (!slice_equals(word, names[solved->winner]))
        refute(checker, solved, word);
    return true;
}

Status check_finish(Checker *checker, const Solved *solved) {
    Slice word = {NULL, 0};
    if (solved->settings->answer == ANSWER_COMPARE && !read_word(checker, solved->out, &word))
        return STATUS_ERROR;
    /* The first is enough, and a broken program may never stop. */
    if (word.length > 0) {
        checker->failed++;
        print(solved->out,
              "%s:%" PRIu64 ": surplus words after the last game's, starting with %s\n",
              checker->origin.label, checker->words.place.line, quote(word).text);
    }
    const uint64_t claimed = solved->earlier - checker->missing;
    if (checker->missing > 0 && output_flush(solved->out))
        complain("%s: note: the claims end after %" PRIu64 " game%s of %" PRIu64
                 "; the solution may have crashed, or may read one game a run",
                 checker->origin.label, claimed, plural(claimed), solved->earlier);
    print(solved->out, "%" PRIu64 " checked, %" PRIu64 " failed\n", solved->earlier,
          checker->failed);
    return checker->failed > 0 ? STATUS_FAILED : STATUS_OK;
}
