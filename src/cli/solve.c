/* The commands alternating and piles: read a batch, solve it, then print or check it. */
#include "answer/answer.h"
#include "input/reader.h"
#include "input/rules/number.h"

typedef struct {
    Solved solved;
    Checker checker;
    Reader reader;
} Run;

static bool answer(Run *run) {
    Solved *solved = &run->solved;
    find_winners(solved);
    if (solved->settings->answer == ANSWER_WINNER)
        print_winners(solved);
    else if (solved->settings->answer == ANSWER_EXPLAIN)
        print_explanations(solved);
    else if (solved->settings->answer == ANSWER_JSON)
        print_json(solved);
    else if (!check_batch(&run->checker, solved))
        return false;
    solved->earlier += solved->batch->count;
    return solved->out->error == 0;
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
static bool answer_all(Run *run) {
    const Settings *settings = run->solved.settings;
    Origin *origin = &run->solved.origin;
    const Log *log = &run->reader.log;
    reader_open(&run->reader, (Source){origin_read, origin}, &settings->format, settings->scanner);
    do {
        run->solved.batch = reader_next(&run->reader);
        origin_tell_notes(origin, log);
    } while (run->solved.batch && answer(run));
    reader_close(&run->reader);
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (run->solved.batch || !output_flush(run->solved.out))
        return false;
    if (log_failed(log) && !suggest_file(settings))
        origin_tell_error(origin, log);
    return !log_failed(log);
}

static bool answer_file(Run *run, const char *path) {
    Solved *solved = &run->solved;
    if (!origin_open_file(&solved->origin, path, solved->out))
        return false;
    if (solved->settings->inputs[1])
        (solved->settings->answer == ANSWER_JSON ? tag_json : tag_plain)(solved);
    const bool answered = check_start(&run->checker, solved) && answer_all(run);
    system_close(&solved->origin.file);
    return answered;
}

Status run_solve(const Settings *settings, Output *out) {
    static Run run;
    run.solved.settings = settings;
    run.solved.out = out;
    bool answered = true;
    if (settings->format.operands) {
        origin_open_operands(&run.solved.origin, settings->inputs);
        answered = check_start(&run.checker, &run.solved) && answer_all(&run);
    } else {
        for (const char *const *path = settings->inputs; answered && *path; path++)
            answered = answer_file(&run, *path);
    }
    if (!answered)
        return STATUS_ERROR;
    return settings->answer >= ANSWER_EXPECT ? check_finish(&run.checker, &run.solved) : STATUS_OK;
}
