/* The commands alternating and piles: read, solve, then print or check. */
#include "checker.h"
#include "commands.h"
#include "input/quote.h"
#include "input/skim.h"
#include "names.h"
#include "origin.h"
#include "report.h"
#include "solver.h"

#include <unistd.h>

typedef struct {
    const Options *options;
    Output *out;
    Names names;
    Solver solver;
    Origin origin;
    Checker checker;
    Reader reader;
} Run;

static Format choose_format(const Options *options, const Names *names) {
    const char *const *given = options->given;
    Format format = {
        .pairs = options->command == COMMAND_ALTERNATING,
        .operands = options->operand_count > 0,
        .claims = given[OPTION_CHECK] != NULL,
        .header = given[OPTION_HEADER] != NULL,
        .columns = given[OPTION_COLUMNS],
        .names = {names->of[0], names->of[1]},
    };
    if (given[OPTION_CONTEST])
        format.layout = LAYOUT_CONTEST;
    else if (given[OPTION_ONE] || (format.pairs && format.operands))
        format.layout = LAYOUT_ONE;
    else if (given[OPTION_LINES] || format.pairs || format.claims)
        format.layout = LAYOUT_LINES;
    return format;
}

static bool check_columns(const Format *format) {
    const char *columns = format->columns;
    if (!columns)
        return true;
    const Quote shown = quote(slice_of(columns));
    for (size_t at = 0; at <= strlen(columns); at += strcspn(columns + at, ",") + 1)
        if (strspn(columns + at, " \t") == strcspn(columns + at, ","))
            return complain("--columns '%s' has an empty name; give names with commas between them",
                            shown.text);
    return !format->claims || strchr(columns, ',') ||
           complain("--columns '%s' is one name; for --check, name the game's columns, and the "
                    "winner's column last",
                    shown.text);
}

static bool open_origin(Run *run) {
    const Options *options = run->options;
    const char *path = options->given[options->given[OPTION_CHECK] ? OPTION_CHECK : OPTION_FILE];
    if (options->operand_count > 0)
        return origin_open_operands(&run->origin, options);
    if (!path && isatty(STDIN_FILENO))
        return complain("no game given; pipe one in, or use - to type it\nUsage: stonegame %s %s",
                        command_table[options->command].name,
                        command_table[options->command].usage);
    return origin_open_file(&run->origin, path ? path : "-", run->out);
}

static void analyse(const Run *run, stonegame_player winner) {
    const Reader *reader = &run->reader;
    const Report report = {
        .out = run->out,
        .names = &run->names,
        .winner = winner,
        .budgets = {reader->game.head[0], reader->game.head[1]},
        .piles = run->solver.piles,
        .count = run->solver.count,
        .play = run->solver.play,
    };
    if (run->options->given[OPTION_JSON]) {
        (reader->format.pairs ? json_alternating : json_piles)(&report);
        return;
    }
    if (reader->games > 1)
        print(run->out, "\n----------------------------------------\n\n");
    print(run->out, "%.*s is the winner\n", SLICE(run->names.of[winner]));
    (reader->format.pairs ? explain_alternating : explain_piles)(&report);
}

static bool answer(Run *run) {
    const stonegame_player winner = solver_winner(&run->solver, &run->reader.game);
    if (is_check(run->options))
        return checker_judge(&run->checker, &run->reader, winner);
    if (is_analysis(run->options))
        analyse(run, winner);
    else
        print_line(run->out, run->names.of[winner]);
    return true;
}

/* Answers the plain games that follow, many at a time. */
static void answer_plain(Run *run) {
    Batch batch;
    uint8_t winners[OPENINGS_MAX];
    for (size_t count; (count = skim_games(&run->reader, &batch)) > 0;) {
        solver_winners(&run->solver, &batch, count, winners);
        print_winners(run->out, &run->names, winners, count);
    }
}

/* Returns whether the input was read to its end, and all of it understood. */
static bool answer_all(Run *run) {
    Reader *reader = &run->reader;
    while (run->out->error == 0 && reader_next(reader)) {
        if (reader->note.text[0] != '\0')
            origin_report(&run->origin, &reader->note);
        reader->note.text[0] = '\0';
        if (!answer(run))
            return false;
        solver_reset(&run->solver);
        answer_plain(run);
    }
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (!output_flush(run->out))
        return false;
    if (text_failed(&reader->text) && !origin_suggest_file(run->options))
        origin_report(&run->origin, &reader->text.error);
    return !text_failed(&reader->text);
}

Status run_solve(const Options *options, Output *out) {
    static Run run;
    run.options = options;
    run.out = out;
    run.checker = (Checker){.out = out, .names = &run.names, .games = &run.origin};
    if (!names_read(&run.names, options))
        return STATUS_ERROR;
    const Format format = choose_format(options, &run.names);
    if (!solver_open(&run.solver, options) || !check_columns(&format) || !open_origin(&run) ||
        !checker_open(&run.checker, options))
        return STATUS_ERROR;
    reader_open(&run.reader, origin_source(&run.origin), format, solver_sink(&run.solver));
    Status status = answer_all(&run) ? STATUS_OK : STATUS_ERROR;
    if (status == STATUS_OK && is_check(options))
        status = checker_finish(&run.checker);
    checker_close(&run.checker);
    solver_close(&run.solver);
    return status;
}
