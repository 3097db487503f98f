#include "checker.h"

#include "input/quote.h"

#include <inttypes.h>
#include <stdlib.h>

static bool is_name(const Names *names, Slice word) {
    return same_word(word, names->of[0]) || same_word(word, names->of[1]);
}

bool checker_open(Checker *checker, const Options *options) {
    const Slice *names = checker->names->of;
    checker->expected = options->given[OPTION_EXPECT];
    if (checker->expected && !is_name(checker->names, slice_of(checker->expected)))
        return complain("--expect '%s' names no player; give %s or %s, or change --names",
                        quote(slice_of(checker->expected)).text, quote(names[0]).text,
                        quote(names[1]).text);
    if (!options->given[OPTION_COMPARE])
        return true;
    if (!origin_open_file(&checker->origin, options->given[OPTION_COMPARE], checker->out))
        return false;
    if (origin_is_same(&checker->origin, checker->games))
        return complain(
            "games and claims cannot both come from %s; give -f and --compare a file each",
            checker->origin.label);
    checker->words = calloc(1, sizeof *checker->words);
    if (!checker->words)
        return complain("out of memory");
    text_open(&checker->words->text, origin_source(&checker->origin));
    return true;
}

void checker_close(Checker *checker) {
    free(checker->words);
}

/* Starts a line: "games.csv:4: 1 1: winner is B". */
static void print_failure(Checker *checker, const Game *game, stonegame_player winner) {
    Output *out = checker->out;
    checker->failed++;
    if (checker->games->label[0] != '\0')
        print(out, "%s:%" PRIu64 ": ", checker->games->label, game->place.line);
    for (size_t i = 0; i < game->count && i < GAME_HEAD; i++)
        print(out, "%s%" PRIu64, i > 0 ? " " : "", game->head[i]);
    if (game->count > GAME_HEAD)
        print(out, " ... (%" PRIu64 " piles)", game->count);
    print(out, "%s: winner is %.*s", game->count == 0 ? "[]" : "",
          SLICE(checker->names->of[winner]));
}

static void refute(Checker *checker, const Game *game, stonegame_player winner) {
    print_failure(checker, game, winner);
    print(checker->out, ", not %.*s\n", SLICE(checker->names->of[opponent(winner)]));
}

static void judge_field(Checker *checker, Reader *reader, stonegame_player winner) {
    const Game *game = &reader->game;
    const Slice *names = checker->names->of;
    if (slice_spells(game->claim, names[winner]))
        return;
    if (slice_spells(game->claim, names[opponent(winner)]))
        refute(checker, game, winner);
    else
        text_fail(&reader->text, game->claim_place,
                  "'%s' names no player; give each game its winner, %s or %s, or change --names",
                  quote(game->claim).text, quote(names[0]).text, quote(names[1]).text);
}

/* Returns false, having complained, on an error. */
static bool read_word(Checker *checker) {
    const Text *text = &checker->words->text;
    return words_next(checker->words) || !text_failed(text) ||
           (output_flush(checker->out) && origin_report(&checker->origin, &text->error));
}

static void judge_word(Checker *checker, const Game *game, Slice word, stonegame_player winner) {
    if (same_word(word, checker->names->of[winner]))
        return;
    if (is_name(checker->names, word)) {
        refute(checker, game, winner);
        return;
    }
    print_failure(checker, game, winner);
    if (word.length > 0)
        print(checker->out, ", not %s, which names no player\n", quote(word).text);
    else
        print(checker->out, ", but its word is missing from %s\n", checker->origin.label);
}

bool checker_judge(Checker *checker, Reader *reader, stonegame_player winner) {
    checker->checked++;
    if (checker->expected)
        judge_word(checker, &reader->game, slice_of(checker->expected), winner);
    else if (!checker->words)
        judge_field(checker, reader, winner);
    else if (read_word(checker))
        judge_word(checker, &reader->game, checker->words->word, winner);
    else
        return false;
    return true;
}

Status checker_finish(Checker *checker) {
    const Words *words = checker->words;
    if (words && !read_word(checker))
        return STATUS_ERROR;
    /* The first is enough, and a broken program may never stop. */
    if (words && words->word.length > 0) {
        checker->failed++;
        print(checker->out,
              "%s:%" PRIu64 ": surplus words after the last game's, starting with %s\n",
              checker->origin.label, words->text.place.line, quote(words->word).text);
    }
    print(checker->out, "%" PRIu64 " checked, %" PRIu64 " failed\n", checker->checked,
          checker->failed);
    return checker->failed > 0 ? STATUS_FAILED : STATUS_OK;
}
