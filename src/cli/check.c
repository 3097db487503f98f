/* --expect, --check and --compare: a line for each failure, and then the counts. */
#include "answer.h"

static bool is_same_file(File a, File b) {
    return a.descriptor == b.descriptor ||
           (a.number != 0 && a.number == b.number && a.device == b.device);
}

void check_start(Run *run) {
    const Settings *settings = run->settings;
    const char *name = settings->given[OPTION_EXPECT];
    char *path = (char *)settings->given[OPTION_COMPARE];
    if (name && !find_player(&settings->format, slice_of(name), &run->expected))
        fail("--expect '%s' names no player; give %s or %s, or change --names",
             quote(slice_of(name)).text, quote(run->names[0]).text, quote(run->names[1]).text);
    if (!path)
        return;
    if (!run->claims.name) {
        const Words paths = system_expand((Words){&path, 1});
        if (paths.count > 1)
            fail("--compare finds several files; name one");
        input_open(&run->claims, paths.words[0], &settings->format);
    }
    if (!settings->format.operands && is_same_file(run->claims.file, run->input.file))
        fail("games and claims cannot both come from %s; give each a file", run->claims.label);
    if (!run->words.window)
        run->words = input_source(&run->claims);
}

/* games.csv:4: 1 1: winner is B */
static void print_game(const Run *run) {
    const Game *game = run->game;
    if (!run->settings->format.operands)
        print("%s:%" PRIu64 ": ", run->input.label, game->line);
    for (size_t i = 0; i < game->count && i < GAME_HEAD; i++)
        print("%s%" PRIu64, i > 0 ? " " : "", game->numbers[i]);
    if (game->count > GAME_HEAD)
        print(" ... (%" PRIu64 " piles)", game->count);
    print("%s: winner is %.*s", game->count == 0 ? "[]" : "", SLICE(run->names[run->winner]));
}

__attribute__((cold)) static void refute(Run *run, Slice claim) {
    const Slice loser = run->names[1 - run->winner];
    run->failed++;
    run->missing += !claim.length;
    /* After a crash, hundreds of these lines would push the first off the screen. */
    if (run->missing > 1 && system_is_terminal(STANDARD_OUTPUT))
        return;
    print_game(run);
    if (!claim.length)
        print(", but its word is missing from %s\n", run->claims.label);
    else if (slice_matches(claim, loser))
        print(", not %.*s\n", SLICE(loser));
    else
        print(", not %s, which names no player\n", quote(claim).text);
}

/* The word is empty at the end. One that is too long may be endless, so it is the last. */
static Slice read_word(Run *run) {
    Source *source = &run->words;
    if (run->has_given_up)
        return slice_of("");
    while (!source_is_done(source) && is_in(*source->at, BLANKS LINE_ENDS)) {
        if (is_in(*source->at, BLANKS))
            source->at++;
        else
            source_pass(source, source->at);
    }
    const uint64_t longest = most(LONGEST_FIELD, most(run->names[0].length, run->names[1].length));
    Slice ahead = longest < FIELD_REACH ? source_ahead(source) : source_line(source);
    const Slice word = cut_until(&ahead, BLANKS);
    run->has_given_up = word.length > longest;
    source->at = slice_end(word);
    return word;
}

__attribute__((noinline)) static void compare_word(Run *run) {
    const Slice winner = run->names[run->winner];
    const Slice word = read_word(run);
    if (!slice_matches(word, winner)) {
        refute(run, word);
    } else if (run->settings->format.exact && !run->told_case && !slice_is_same(word, winner)) {
        run->told_case = true;
        note(source_place(&run->words, word.bytes),
             "'%s' matches %s only in another letter case, which a judge may refuse",
             quote(word).text, quote(winner).text);
    }
}

void check_winner(Run *run) {
    const stonegame_player claim = run->settings->format.claims ? run->game->claim : run->expected;
    if (run->settings->given[OPTION_COMPARE])
        compare_word(run);
    else if (claim != run->winner)
        refute(run, run->names[claim]);
}

/* Only the first surplus word is read, since a broken program may never stop. */
Status check_finish(Run *run) {
    const Slice word = run->settings->given[OPTION_COMPARE] ? read_word(run) : slice_of("");
    const uint64_t claimed = run->games - run->missing;
    if (word.length) {
        run->failed++;
        print("%s:%" PRIu64 ": surplus words after the last game's, starting with %s\n",
              run->claims.label, run->words.place.line, quote(word).text);
    }
    if (run->missing > 0)
        note((Place){.file = run->claims.label},
             "the claims end after %" PRIu64 " game%s of %" PRIu64 "; %s", claimed, plural(claimed),
             run->games,
             run->has_given_up ? "the last word is too long"
                               : "the solution may read one game a run, or may have crashed, "
                                 "perhaps on a later game");
    print("%" PRIu64 " checked, %" PRIu64 " failed\n", run->games, run->failed);
    return run->failed > 0 ? STATUS_FAILED : STATUS_OK;
}
