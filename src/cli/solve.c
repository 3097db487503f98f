/* The commands alternating and piles: read a game, solve it, then print or check it. */
#include "answer/answer.h"
#include "input/reader.h"

/* All that a run keeps. With its two sets of buffers, it is about 3 MB. */
typedef struct {
    Origin origin;
    Buffers buffers;
    Reader reader;
    Checker checker;
    Solved solved;
} Solver;

static stonegame_player solve_alternating(const Settings *settings, const Game *game) {
    const uint64_t a = game_budget(game, STONEGAME_FIRST);
    const uint64_t b = game_budget(game, STONEGAME_SECOND);
    if (settings->method == METHOD_LOOP)
        return stonegame_alternating_loop(a, b);
    return stonegame_alternating_sqrt(a, b);
}

static stonegame_player solve_piles(const Settings *settings, const Game *game) {
    if (settings->method == METHOD_SCAN)
        return stonegame_piles_scan(game_piles(game), (size_t)game->count, settings->play);
    return stonegame_piles_winner(&game->stream, settings->play);
}

static void print_winner(const Solved *solved) {
    if (solved->names_file)
        print(solved->out, "%s: ", solved->origin->label);
    print_line(solved->out, solved->settings->format.names[solved->winner]);
}

/* Returns whether the run can go on. */
static bool answer(Solver *solver, const Game *game) {
    Solved *solved = &solver->solved;
    const Settings *settings = solved->settings;
    solved->game = game;
    solved->winner =
        settings->format.pairs ? solve_alternating(settings, game) : solve_piles(settings, game);
    if (is_check(settings->answer)) {
        if (!check_winner(&solver->checker, solved))
            return false;
    } else if (settings->answer == ANSWER_WINNER) {
        print_winner(solved);
    } else if (settings->answer == ANSWER_JSON) {
        print_json(solved);
    } else {
        print_explanation(solved);
    }
    solved->earlier++;
    return solved->out->error == 0;
}

/* Returns false if it had to stop before the reader did. */
static bool answer_games(Solver *solver) {
    const Log *log = &solver->reader.log;
    size_t told = 0;
    for (;;) {
        const Game *game = reader_next(&solver->reader);
        for (; told < log->note_count; told++)
            origin_tell_note(&solver->origin, &log->notes[told]);
        if (game == NULL)
            return true;
        if (!answer(solver, game))
            return false;
    }
}

/* Returns whether the open origin was read to its end, and all of it understood. */
static bool answer_origin(Solver *solver) {
    Reader *reader = &solver->reader;
    const Format *format = &solver->solved.settings->format;
    if (!check_start(&solver->checker, &solver->solved))
        return false;
    reader_open(reader, origin_source(&solver->origin), format, &solver->buffers);
    const bool answered_all = answer_games(solver);
    reader_close(reader);
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (!answered_all || !output_flush(solver->solved.out))
        return false;
    if (reader->log.failed)
        origin_tell_error(&solver->origin, &reader->log.error);
    return !reader->log.failed;
}

static bool answer_inputs(Solver *solver, const Settings *settings, Output *out) {
    if (settings->format.operands) {
        origin_open_operands(&solver->origin, settings->inputs);
        return answer_origin(solver);
    }
    for (const char *const *path = settings->inputs; *path != NULL; path++) {
        if (!origin_open_file(&solver->origin, *path, settings, out) || !answer_origin(solver))
            return false;
        system_close(&solver->origin.file);
    }
    return true;
}

Status run_solve(const Settings *settings, Output *out) {
    static Solver solver; /* It is too large for the stack, and a run has only one. */
    const bool has_several_files = !settings->format.operands && settings->inputs[1] != NULL;
    solver.solved = (Solved){.settings = settings,
                             .out = out,
                             .origin = &solver.origin,
                             .names_file = has_several_files};
    if (!answer_inputs(&solver, settings, out))
        return STATUS_ERROR;
    return is_check(settings->answer) ? check_finish(&solver.checker, &solver.solved) : STATUS_OK;
}
