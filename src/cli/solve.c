/* The commands alternating and piles: read a batch, solve it, then print or check it. */
#include "answer/answer.h"
#include "input/reader.h"
#include "input/rules/number.h"

#include <stdio.h>

static bool answer(Solved *solved, Checker *checker) {
    find_winners(solved);
    if (solved->settings->answer == ANSWER_WINNER)
        print_winners(solved);
    else if (solved->settings->answer == ANSWER_EXPLAIN)
        print_explanations(solved);
    else if (solved->settings->answer == ANSWER_JSON)
        print_json(solved);
    else if (!check_batch(checker, solved))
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
static bool answer_all(Solved *solved, Checker *checker) {
    static Reader reader;
    const Settings *settings = solved->settings;
    Origin *origin = &solved->origin;
    if (!check_start(checker, solved))
        return false;
    reader_open(&reader, (Source){origin_read, origin}, &settings->format, settings->scanner);
    size_t told = 0;
    do {
        solved->batch = reader_next(&reader);
        while (told < reader.log.note_count)
            origin_tell(origin, "note: ", &reader.log.notes[told++]);
    } while (solved->batch && answer(solved, checker));
    reader_close(&reader);
    /* Answers go out before the error. A lost answer is an error of its own. */
    if (solved->batch || !output_flush(solved->out))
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
