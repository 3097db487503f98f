/* The commands alternating and piles: read a game, solve it, then print or check it. */
#include "answer/check.h"
#include "answer/explain/explain.h"
#include "input/reader.h"
#include "input/rules/number.h"

#include <stdio.h>

static stonegame_player solve(const Settings *settings, const Game *game) {
    if (settings->format.pairs)
        return settings->slow_method ? stonegame_alternating_loop(game->head[0], game->head[1])
                                     : stonegame_alternating_sqrt(game->head[0], game->head[1]);
    if (settings->slow_method)
        return stonegame_piles_scan(game->piles, (size_t)game->count, settings->play);
    return stonegame_piles_winner(&game->stream, settings->play);
}

static void print_winner(const Solved *solved) {
    const Slice name = solved->settings->format.names[solved->winner];
    char *end = output_room(solved->out);
    if (solved->tag_length > 0)
        end = (char *)memcpy(end, solved->tag, solved->tag_length) + solved->tag_length;
    if (name.length == 1) /* the usual names are not worth a call */
        *end = name.bytes[0];
    else
        memcpy(end, name.bytes, name.length);
    end[name.length] = '\n';
    output_keep(solved->out, end + name.length + 1);
}

static void print_explanation(const Solved *solved) {
    const Format *format = &solved->settings->format;
    const Report report = {solved->out, format->names, solved->winner, solved->settings->play,
                           solved->game};
    if (solved->earlier > 0)
        print(report.out, "\n----------------------------------------\n\n");
    print(report.out, "%s%.*s is the winner\n", solved->tag, SLICE(report.names[report.winner]));
    (format->pairs ? explain_alternating : explain_piles)(&report);
}

static bool answer(Solved *solved, Checker *checker) {
    solved->winner = solve(solved->settings, solved->game);
    if (solved->settings->answer == ANSWER_WINNER)
        print_winner(solved);
    else if (solved->settings->answer == ANSWER_EXPLAIN)
        print_explanation(solved);
    else if (solved->settings->answer == ANSWER_JSON)
        print_json(solved);
    else if (!check_winner(checker, solved))
        return false;
    solved->earlier++;
    return solved->out->error == 0;
}

/* Returns false if it has to stop before the reader does. Calls would take a third of the time of a
 * short game, so all of them are inlined, as far as the rules. */
static bool answer_games(Reader *reader, Solved *solved, Checker *checker) {
    for (size_t told = 0;;) {
        solved->game = reader_next(reader);
        while (told < reader->log.note_count)
            origin_tell(&solved->origin, "note: ", &reader->log.notes[told++]);
        if (!solved->game)
            return true;
        if (!answer(solved, checker))
            return false;
    }
}

/* If an operand is no number but names a file, complains of that and returns true. */
static bool suggest_file(const Settings *settings) {
    uint64_t value;
    for (const char *const *operand = settings->inputs; settings->format.operands && *operand;
         operand++)
        if (number_read(slice_of(*operand), &value) && system_has_file(*operand))
            return !complain("'%s' is not a number; to read that file, put -f before it",
                             quote_string(*operand).text);
    return false;
}

/* Returns whether the input was read to its end, and all of it understood. */
static bool answer_all(Solved *solved, Checker *checker) {
    static ReaderMemory memory;
    static Reader reader;
    const Settings *settings = solved->settings;
    Origin *origin = &solved->origin;
    if (!check_start(checker, solved))
        return false;
    reader_open(&reader, &memory, (Source){origin_read, origin}, &settings->format);
    const bool answered = answer_games(&reader, solved, checker);
    reader_close(&reader);
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (!answered || !output_flush(solved->out))
        return false;
    if (log_failed(&reader.log) && !suggest_file(settings))
        origin_tell(origin, "", &reader.log.error);
    return !log_failed(&reader.log);
}

static bool answer_files(Solved *solved, Checker *checker, const char *const *paths) {
    const bool several = paths[1] != NULL;
    for (; *paths && origin_open_file(&solved->origin, *paths, solved->out); paths++) {
        if (several && solved->settings->answer == ANSWER_JSON)
            solved->tag_length = tag_json(solved);
        else if (several)
            solved->tag_length = (size_t)sprintf(solved->tag, "%s: ", solved->origin.label);
        if (!answer_all(solved, checker))
            break;
        system_close(&solved->origin.file);
    }
    return *paths == NULL;
}

Status run_solve(const Settings *settings, Output *out) {
    static Solved solved;
    static Checker checker;
    const char *const *inputs = settings->inputs;
    solved.settings = settings;
    solved.out = out;
    /* Opening a file replaces this. */
    solved.origin = (Origin){.operands = inputs + 1, .operand = slice_of(inputs[0])};
    if (!(settings->format.operands ? answer_all(&solved, &checker)
                                    : answer_files(&solved, &checker, inputs)))
        return STATUS_ERROR;
    return settings->answer >= ANSWER_EXPECT ? check_finish(&checker, &solved) : STATUS_OK;
}
