/* The commands alternating and piles: read a batch, solve it, then print or check it. */
#include "answer/check.h"
#include "commands.h"
#include "input/reader.h"
#include "input/rules/number.h"

typedef struct {
    Solved solved;
    Origin origin;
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
    for (char *const *operand = settings->operands; settings->format.operands && *operand;
         operand++)
        if (number_read(slice_of(*operand), &value) && system_has_file(*operand))
            return !complain("'%s' is not a number; to read that file, put -f before it",
                             quote_string(*operand).text);
    return false;
}

/* Returns whether the input was read to its end, and all of it understood. */
static bool answer_all(Run *run) {
    const Settings *settings = run->solved.settings;
    const Log *log = &run->reader.log;
    reader_open(&run->reader, (Source){origin_read, &run->origin}, &settings->format,
                settings->scanner);
    do {
        run->solved.batch = reader_next(&run->reader);
        origin_tell_notes(&run->origin, log);
    } while (run->solved.batch && answer(run));
    reader_close(&run->reader);
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (run->solved.batch || !output_flush(run->solved.out))
        return false;
    if (log_failed(log) && !suggest_file(settings))
        origin_tell_error(&run->origin, log);
    return !log_failed(log);
}

Status run_solve(const Settings *settings, Output *out) {
    static Run run;
    run.solved = (Solved){settings, out, .label = run.origin.label};
    if (settings->format.operands)
        origin_open_operands(&run.origin, settings->operands);
    else if (!origin_open_file(&run.origin, settings->file, out))
        return STATUS_ERROR;
    if ((settings->claims && !check_open_words(&run.checker, &run.origin, settings->claims, out)) ||
        !answer_all(&run))
        return STATUS_ERROR;
    return settings->answer >= ANSWER_EXPECT ? check_finish(&run.checker, &run.solved) : STATUS_OK;
}
