/* The commands alternating and piles: read a game, solve it, then print or check it. */
#include "answer.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Solved solved;
    Checker checker;
    Window window;
} Solver;

static stonegame_player solve(const Settings *settings, const Game *game) {
    if (settings->method == METHOD_SQRT)
        return stonegame_alternating_sqrt(game->numbers[0], game->numbers[1]);
    if (settings->method == METHOD_STREAM)
        return stonegame_piles_winner(&game->stream, settings->play);
    if (settings->method == METHOD_LOOP)
        return stonegame_alternating_loop(game->numbers[0], game->numbers[1]);
    return stonegame_piles_scan(game->numbers, (size_t)game->count, settings->play);
}

void print_origin(const Solved *solved) {
    if (solved->settings->names_files)
        print("%s: ", solved->input.label);
}

static void answer(Solved *solved, const Game *game) {
    solved->game = game;
    solved->winner = solve(solved->settings, game);
    solved->games++;
}

static void print_winner(void *context, const Game *game) {
    Solved *solved = context;
    answer(solved, game);
    print_origin(solved);
    print_line(solved->settings->format.names[solved->winner]);
}

static void check(void *context, const Game *game) {
    answer(context, game);
    check_winner(&((Solver *)context)->checker, context);
}

static void analyse(void *context, const Game *game) {
    Solved *solved = context;
    answer(solved, game);
    (solved->settings->answer == ANSWER_JSON ? print_json : print_explanation)(solved);
}

static Receiver *receiver_for(Answer kind) {
    if (is_check(kind))
        return check;
    return kind == ANSWER_WINNER ? print_winner : analyse;
}

/* The operands are read as one text, with a blank between each two. */
static void answer_operands(Solver *solver, const Settings *settings) {
    size_t size = 0;
    for (size_t i = 0; i < settings->inputs.count; i++)
        size += strlen(settings->inputs.words[i]) + 1;
    char *text = memset(resize(NULL, size + 2 * MARGIN), 0, size + 2 * MARGIN);
    char *end = text + MARGIN;
    for (size_t i = 0; i < settings->inputs.count; i++)
        end += sprintf(end, "%s ", settings->inputs.words[i]);
    Source source = source_of_text(slice_between(text + MARGIN, end), (Place){NULL, 1, 1});
    check_start(&solver->checker, &solver->solved);
    read_games(source, &settings->format, receiver_for(settings->answer), solver);
    free(text);
}

static void answer_files(Solver *solver, const Settings *settings) {
    Input *input = &solver->solved.input;
    for (size_t i = 0; i < settings->inputs.count; i++) {
        input_open(input, settings->inputs.words[i], settings);
        check_start(&solver->checker, &solver->solved);
        Source source = input_source(input, &solver->window);
        read_games(source, &settings->format, receiver_for(settings->answer), solver);
        system_close(&input->file);
    }
}

Status run_solve(const Settings *settings) {
    static Solver solver; /* It is too large for the stack. */
    solver.solved.settings = settings;
    if (settings->format.operands)
        answer_operands(&solver, settings);
    else
        answer_files(&solver, settings);
    return is_check(settings->answer) ? check_finish(&solver.checker, &solver.solved) : STATUS_OK;
}
