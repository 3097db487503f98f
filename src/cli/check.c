#include "check.h"

#include "input/claim.h"
#include "input/reader.h"
#include "output/output.h"

static void open_claims(Check *check) {
    char *path = (char *)check->settings->given[OPTION_COMPARE];
    Words paths = {&path, 1};
    expand_paths(&paths);
    if (paths.count > 1)
        fail("--compare finds several files; name only one");
    input_open(&check->claims, paths.words[0], &check->settings->format);
}

void check_start(Check *check, const Input *games) {
    const Format *format = &check->settings->format;
    const char *name = check->settings->given[OPTION_EXPECT];
    if (name && !find_player(format, slice_of(name), &check->expected))
        fail(
            "--expect '%s' names no player; give %s or %s, or give the players' names with --names",
            quote(slice_of(name)).text, quote(format->names[0]).text, quote(format->names[1]).text);
    if (!check->settings->given[OPTION_COMPARE])
        return;
    if (!check->has_words)
        open_claims(check);
    /* This comes before any read, which would take the games' own bytes from a pipe. */
    if (games && system_is_same_file(check->claims.file, games->file))
        fail("games and claims cannot both come from '%s'; give each a file of its own",
             quote(slice_of(check->claims.name)).text);
    if (!check->has_words)
        check->words = input_source(&check->claims);
    check->has_words = true;
}

/* games.csv:4: 1 1: winner is B */
static void print_game(const Answer *answer) {
    const Format *format = &answer->settings->format;
    const Game *game = answer->game;
    if (!format->operands) {
        print_text(slice_of(answer->input->label));
        print_text(slice_of(":"));
        print_number(game->line);
        print_text(slice_of(": "));
    }
    uint64_t head[GAME_HEAD];
    const size_t count = game_head(game, head);
    for (size_t i = 0; i < count; i++) {
        print_text(slice_of(i > 0 ? " " : ""));
        print_number(head[i]);
    }
    if (game->count > GAME_HEAD)
        print(" ... (%" PRIu64 " piles)", game->count);
    if (game->count == 0)
        print("[]");
    print_text(slice_of(": winner is "));
    print_text(format->names[answer->winner]);
}

/* Reports a claim that is wrong, or empty as it is missing. */
__attribute__((cold)) static void refute(Check *check, const Answer *answer, Slice claim) {
    const Slice loser = answer->settings->format.names[1 - answer->winner];
    check->failed++;
    if (!claim.length)
        check->missing++;
    /* After a crash, hundreds of these lines would push the first off the screen. */
    if (check->missing > 1 && system_is_terminal(STANDARD_OUTPUT))
        return;
    print_game(answer);
    if (!claim.length)
        print(", but its word is missing from %s\n", check->claims.label);
    else if (slice_matches(claim, loser))
        print(", not %.*s\n", SLICE(loser));
    else
        print(", not %s, which names no player\n", quote(claim).text);
}

/* The word is empty at the end. One that is too long may be endless, so it is the last. */
static Slice read_word(Check *check) {
    const Slice *names = check->settings->format.names;
    Source *source = &check->words;
    if (check->has_given_up)
        return slice_of("");
    const size_t longest = (size_t)max_of(LONGEST_FIELD, max_of(names[0].length, names[1].length));
    while (source_fill(source, longest) && is_in(*source->at, BLANKS | LINE_ENDS)) {
        if (is_in(*source->at, BLANKS))
            source_move(source, source->at + 1);
        else
            source_next_line(source, source->at);
    }
    Slice ahead = slice_head(slice_between(source->at, source->end), longest + 1);
    const Slice word = cut_until(&ahead, BLANKS | LINE_ENDS);
    check->has_given_up = word.length > longest;
    source_move(source, slice_end(word));
    return word;
}

static void compare_word(Check *check, const Answer *answer) {
    const Format *format = &answer->settings->format;
    const Slice winner = format->names[answer->winner];
    const Slice word = read_word(check);
    if (!slice_matches(word, winner)) {
        refute(check, answer, word);
    } else if (format->exact && !check->told_case && !slice_is_same(word, winner)) {
        check->told_case = true;
        note(source_place(&check->words, word.bytes),
             "'%s' matches %s only in another letter case, which a judge may refuse",
             quote(word).text, quote(winner).text);
    }
}

/* Out of line, so that a claim that holds costs next to nothing. */
OUT_OF_LINE static void check_in_full(Check *check, const Input *input, const Game *game,
                                      stonegame_player winner) {
    const Answer answer = {check->settings, input, game, winner};
    if (check->has_words)
        compare_word(check, &answer);
    else
        refute(check, &answer, check->settings->format.names[1 - winner]);
}

void check_winner(Check *check, const Input *input, const Game *game, stonegame_player winner) {
    const stonegame_player claim = check->settings->format.claims ? game->claim : check->expected;
    check->checked++;
    if (check->has_words || claim != winner)
        check_in_full(check, input, game, winner);
}

/* Only the first surplus word is read, since a broken program may never stop. */
static void finish_words(Check *check) {
    const Slice word = read_word(check);
    const uint64_t claimed = check->checked - check->missing;
    if (word.length) {
        check->failed++;
        print("%s:%" PRIu64 ": surplus words after the last game's, starting with %s\n",
              check->claims.label, check->words.place.line, quote(word).text);
    }
    if (check->missing > 0)
        note((Place){.file = check->claims.label},
             "the claims end after %" PRIu64 " game%s of %" PRIu64 "; %s", claimed, plural(claimed),
             check->checked,
             check->has_given_up ? "the last word is too long"
                                 : "the solution may read one game a run, or may have crashed, "
                                   "perhaps on a later game");
    source_close(&check->words);
}

Status check_finish(Check *check) {
    if (check->has_words)
        finish_words(check);
    print("%" PRIu64 " checked, %" PRIu64 " failed\n", check->checked, check->failed);
    return check->failed > 0 ? STATUS_FAILED : STATUS_OK;
}
