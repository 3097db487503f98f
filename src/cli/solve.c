/* The commands alternating and piles: read a game, solve it, then print or check it. */
#include "answer/answer.h"
#include "input/reader.h"

static stonegame_player solve(const Settings *settings, const Game *game) {
    const uint64_t a = game_budget(game, STONEGAME_FIRST);
    const uint64_t b = game_budget(game, STONEGAME_SECOND);
    if (settings->method == METHOD_SQRT)
        return stonegame_alternating_sqrt(a, b);
    if (settings->method == METHOD_LOOP)
        return stonegame_alternating_loop(a, b);
    if (settings->method == METHOD_SCAN)
        return stonegame_piles_scan(game_piles(game), (size_t)game->count, settings->play);
    return stonegame_piles_winner(&game->stream, settings->play);
}

static void print_winner(const Solved *solved) {
    const Slice name = solved->settings->format.names[solved->winner];
    if (solved->names_file)
        print(solved->out, "%s: ", solved->origin.label);
    char *start = output_room(solved->out);
    if (name.length == 1) /* the usual names are not worth a call */
        *start = name.bytes[0];
    else
        memcpy(start, name.bytes, name.length);
    solved->out->length += name.length + 1;
    start[name.length] = '\n';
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

/* Returns whether the input was read to its end, and all of it understood. */
static bool answer_all(Solved *solved, Checker *checker) {
    static Buffers buffers;
    Reader reader;
    Origin *origin = &solved->origin;
    if (!check_start(checker, solved))
        return false;
    reader_open(&reader, (Source){origin_read, origin}, &solved->settings->format, &buffers);
    size_t told = 0;
    do {
        solved->game = reader_next(&reader);
        while (told < reader.log.note_count)
            origin_tell(origin, "note: ", &reader.log.notes[told++]);
    } while (solved->game && answer(solved, checker));
    reader_close(&reader);
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (solved->game || !output_flush(solved->out))
        return false;
    if (reader.log.failed)
        origin_tell(origin, "", &reader.log.error);
    return !reader.log.failed;
}

Status run_solve(const Settings *settings, Output *out) {
    static Checker checker;
    const char *const *inputs = settings->inputs;
    const bool operands = settings->format.operands;
    Solved solved = {settings, out, .names_file = !operands && inputs[1] != NULL,
                     .origin = {.operands = inputs + 1, .operand = slice_of(inputs[0])}};
    if (operands && !answer_all(&solved, &checker))
        return STATUS_ERROR;
    for (; !operands && *inputs; inputs++) {
        if (!origin_open_file(&solved.origin, *inputs, out) || !answer_all(&solved, &checker))
            return STATUS_ERROR;
        system_close(&solved.origin.file);
    }
    return settings->answer >= ANSWER_EXPECT ? check_finish(&checker, &solved) : STATUS_OK;
}
