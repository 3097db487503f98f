/* --expect, --check and --compare: a line for each failure, and then the counts. */
#include "answer.h"

#include <inttypes.h>

static bool is_same_file(const File *a, const File *b) {
    return a->descriptor == b->descriptor ||
           (a->number != 0 && a->number == b->number && a->device == b->device);
}

void check_start(Checker *checker, const Solved *solved) {
    const Settings *settings = solved->settings;
    if (settings->answer != ANSWER_COMPARE)
        return;
    Input *input = &checker->input;
    const bool is_first = input->name == NULL;
    if (is_first)
        input_open(input, settings->compare_path, settings);
    if (!settings->format.operands && is_same_file(&input->file, &solved->input.file))
        fail("games and claims cannot both come from %s; give -f and --compare a file each",
             input->label);
    if (is_first)
        checker->words = input_source(input, &checker->window);
}

/* Prints how a failure's line starts: "games.csv:4: 1 1: winner is B". */
static void print_game(const Solved *solved) {
    const Format *format = &solved->settings->format;
    const Game *game = solved->game;
    if (!format->operands)
        print("%s:%" PRIu64 ": ", solved->input.label, game->line);
    for (size_t i = 0; i < game->count && i < GAME_HEAD; i++)
        print("%s%" PRIu64, i > 0 ? " " : "", game->numbers[i]);
    if (game->count > GAME_HEAD)
        print(" ... (%" PRIu64 " piles)", game->count);
    if (game->count == 0)
        print("[]");
    print(": winner is %.*s", SLICE(format->names[solved->winner]));
}

__attribute__((cold)) static void refute(Checker *checker, const Solved *solved, Slice claim) {
    const Slice loser = solved->settings->format.names[1 - solved->winner];
    checker->failed++;
    print_game(solved);
    if (slice_matches(claim, loser))
        print(", not %.*s\n", SLICE(loser));
    else
        print(", not %s, which names no player\n", quote(claim).text);
}

static void miss_word(Checker *checker, const Solved *solved) {
    checker->failed++;
    checker->missing++;
    /* After a crash, hundreds of these lines would push the first off the screen. */
    if (checker->missing > 1 && system_output_is_terminal())
        return;
    print_game(solved);
    print(", but its word is missing from %s\n", checker->input.label);
}

/* Returns the next word of --compare, which is empty at the end. One that is too long to be a claim
 * may be endless, so it is the last. */
static Slice read_word(Checker *checker, const Format *format) {
    Source *source = &checker->words;
    if (checker->has_given_up)
        return slice_of("");
    while (!source_is_done(source) && is_in(*source->at, BLANKS LINE_ENDS)) {
        if (is_in(*source->at, BLANKS))
            source->at++;
        else
            source_pass(source, source->at);
    }
    const uint64_t longest =
        most(LONGEST_FIELD, most(format->names[0].length, format->names[1].length));
    Slice ahead = longest < FIELD_REACH ? source_ahead(source) : source_line(source);
    const Slice word = cut_until(&ahead, BLANKS);
    checker->has_given_up = word.length > longest;
    source->at = slice_end(word);
    return word;
}

__attribute__((noinline)) static void compare_word(Checker *checker, const Solved *solved) {
    const Format *format = &solved->settings->format;
    const Slice winner = format->names[solved->winner];
    const Slice word = read_word(checker, format);
    if (word.length == 0) {
        miss_word(checker, solved);
    } else if (!slice_matches(word, winner)) {
        refute(checker, solved, word);
    } else if (format->exact && !checker->told_case && !slice_is_same(word, winner)) {
        checker->told_case = true;
        note(source_place(&checker->words, word.bytes),
             "'%s' matches %s only in another letter case, which a judge may refuse; print the "
             "name as it is",
             quote(word).text, quote(winner).text);
    }
}

void check_winner(Checker *checker, const Solved *solved) {
    const Settings *settings = solved->settings;
    const stonegame_player claim =
        settings->answer == ANSWER_CHECK ? solved->game->claim : settings->expected;
    if (settings->answer == ANSWER_COMPARE)
        compare_word(checker, solved);
    else if (claim != solved->winner)
        refute(checker, solved, settings->format.names[claim]);
}

/* Only the first surplus word is read, since a broken program may never stop. */
static void finish_words(Checker *checker, const Solved *solved) {
    const Slice word = read_word(checker, &solved->settings->format);
    const uint64_t claimed = solved->games - checker->missing;
    if (word.length > 0) {
        checker->failed++;
        print("%s:%" PRIu64 ": surplus words after the last game's, starting with %s\n",
              checker->input.label, checker->words.place.line, quote(word).text);
    }
    if (checker->missing > 0)
        note((Place){.file = checker->input.label},
             "the claims end after %" PRIu64 " game%s of %" PRIu64 "; %s", claimed, plural(claimed),
             solved->games,
             checker->has_given_up
                 ? "the last word is too long, so no more are read"
                 : "the solution may read one game a run, or may have crashed, and as a crash can "
                   "lose buffered answers, the game at fault may come later");
}

Status check_finish(Checker *checker, const Solved *solved) {
    if (solved->settings->answer == ANSWER_COMPARE)
        finish_words(checker, solved);
    print("%" PRIu64 " checked, %" PRIu64 " failed\n", solved->games, checker->failed);
    return checker->failed > 0 ? STATUS_FAILED : STATUS_OK;
}
