/* The commands alternating and piles: read a game, solve it, then print or check it. */
#include "answer.h"

#include <stdio.h>
#include <stdlib.h>

static stonegame_player solve(const Run *run, const Game *game) {
    const uint64_t *numbers = game->numbers;
    if (run->settings->format.pairs)
        return run->is_slow ? stonegame_alternating_loop(numbers[0], numbers[1])
                            : stonegame_alternating_sqrt(numbers[0], numbers[1]);
    return run->is_slow ? stonegame_piles_scan(numbers, (size_t)game->count, run->settings->play)
                        : stonegame_piles_winner(&game->stream, run->settings->play);
}

void print_origin(const Run *run) {
    if (!run->has_origin)
        return;
    if (run->settings->inputs.count > 1)
        print("%s:", run->input.label);
    if (run->settings->given[OPTION_LINE_NUMBER])
        print("%" PRIu64 ":", run->game->line);
    print(" ");
}

static void answer(void *context, const Game *game) {
    Run *run = context;
    run->game = game;
    run->winner = solve(run, game);
    run->games++;
    if (run->checks) {
        check_winner(run);
    } else if (run->settings->given[OPTION_JSON]) {
        print_json(run);
    } else if (run->settings->given[OPTION_EXPLAIN]) {
        print_explanation(run);
    } else {
        print_origin(run);
        print_line(run->names[run->winner]);
    }
}

static bool is_slow_method(const char *name, const Format *format) {
    const char *quick = format->pairs ? "sqrt" : "stream";
    const char *slow = format->pairs ? "loop" : "scan";
    if (!name)
        return !format->pairs && format->operands;
    if (strcmp(name, quick) != 0 && strcmp(name, slow) != 0)
        fail("'%s' is not a method here; give %s or %s", quote(slice_of(name)).text, quick, slow);
    return strcmp(name, slow) == 0;
}

static void check_columns(const Format *format) {
    Slice list = slice_of(format->columns);
    size_t count = 0;
    do {
        if (has_only(cut_until(&list, ","), BLANKS) || ++count > MOST_COLUMNS)
            fail("--columns has an empty name, or over 16,384; give NAME,NAME");
    } while (slice_take(&list, ","));
    if (format->claims && count < 2U + format->pairs)
        fail("--columns lacks a name; for --check, add the winner's column");
}

/* The operands are read as one text, with a blank between each two. */
static void read_operands(Run *run, Settings *settings) {
    size_t size = 2 * MARGIN;
    for (size_t i = 0; i < settings->inputs.count; i++) {
        const Slice operand = slice_of(settings->inputs.words[i]);
        if (has_only(operand, BLANKS LINE_ENDS))
            fail("operand %zu is empty; is a shell variable unset?", i + 1);
        if (settings->format.layout == LAYOUT_LINES && has_any(operand, LINE_ENDS))
            fail("operand %zu has several lines; pipe them in", i + 1);
        size += operand.length + 1;
    }
    char *text = memset(resize(NULL, size), 0, size);
    char *end = text + MARGIN;
    for (size_t i = 0; i < settings->inputs.count; i++)
        end += sprintf(end, "%s ", settings->inputs.words[i]);
    check_start(run);
    read_games(source_of_text(slice_between(text + MARGIN, end), (Place){NULL, 1, 1}),
               &settings->format, answer, run);
    free(text);
}

static void read_files(Run *run, Settings *settings) {
    Words *paths = &settings->inputs;
    if (paths->count == 0 && system_is_terminal(STANDARD_INPUT))
        fail("no game given; use operands, a pipe, or - to type it");
    if (paths->count == 0)
        paths->words[paths->count++] = "-";
    *paths = system_expand(*paths);
    size_t dashes = 0;
    for (size_t i = 0; i < paths->count; i++)
        if (strcmp(paths->words[i], "-") == 0 && ++dashes > 1)
            fail("'-' is given twice; standard input is read once");
    run->has_origin = paths->count > 1 || settings->given[OPTION_LINE_NUMBER];
    for (size_t i = 0; i < paths->count; i++) {
        input_open(&run->input, paths->words[i], &settings->format);
        check_start(run);
        read_games(input_source(&run->input), &settings->format, answer, run);
        system_close(&run->input.file);
    }
}

Status run_solve(Settings *settings) {
    static Run run;
    set_format(settings);
    const char *const *given = settings->given;
    run.checks = given[OPTION_EXPECT] || given[OPTION_CHECK] || given[OPTION_COMPARE];
    Format *format = &settings->format;
    run.settings = settings;
    run.names = format->names;
    run.is_slow = is_slow_method(given[OPTION_METHOD], format);
    if (format->columns)
        check_columns(format);
    format->kept = run.checks || format->pairs ? GAME_HEAD : 0;
    if (!format->pairs && (run.is_slow || given[OPTION_EXPLAIN] || given[OPTION_JSON]))
        format->kept = MOST_HELD;
    (format->operands ? read_operands : read_files)(&run, settings);
    return run.checks ? check_finish(&run) : STATUS_OK;
}
