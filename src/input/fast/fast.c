#include "fast.h"

#include "input/text/text.h"

enum { LEAST_WINDOW = 1024, MOST_MISSES = 9 /* so the longest rest is 255 */ };

static const Taken nothing = {0, 0, 0};

/* Whether to try now. If so, cuts `text` to the window. */
static bool is_due(const Fast *fast, Pace *pace, Slice *text) {
    if (!fast->scanner || text->length == 0)
        return false;
    pace->window = (size_t)least(most(pace->window, LEAST_WINDOW), BATCH_BYTES);
    text->length = (size_t)least(text->length, pace->window);
    if (pace->rest == 0)
        return true;
    pace->rest--;
    return false;
}

static Taken settle(Pace *pace, Taken taken) {
    pace->window = (size_t)most(pace->window / 2, 4 * taken.length);
    pace->misses = taken.count > 0 ? 0 : (unsigned)least(pace->misses + 1, MOST_MISSES);
    pace->rest = ((1U << pace->misses) - 1) / 2;
    return taken;
}

static Taken hand_over(Fast *fast, Taken taken, bool runs) {
    fast->batch->count = taken.count;
    if (taken.count > 0 && runs && fast->converts)
        fast->scanner->convert(fast->batch, taken.count);
    return settle(&fast->records, taken);
}

void fast_learn(Fast *fast, const Record *record, const Lesson *lesson) {
    /* A single miss is usually the end of a read. */
    if (fast->scanner && fast->records.rest == 0 &&
        (fast->shape.count == 0 || fast->records.misses > 1))
        shape_learn(&fast->shape, fast->scanner, record, lesson, fast->batch);
}

Taken fast_records(Fast *fast, Slice text, uint64_t most) {
    const Shape *shape = &fast->shape;
    if (!is_due(fast, &fast->records, &text))
        return nothing;
    const size_t room = (size_t)least(most, BATCH_GAMES);
    const Taken taken =
        shape->count > 0 ? fast->scanner->records(text, shape, room, fast->batch) : nothing;
    return hand_over(fast, taken, shape->number_count == 0);
}

Taken fast_counted(Fast *fast, Slice text, Spacing spacing, uint64_t most) {
    if (!is_due(fast, &fast->records, &text))
        return nothing;
    const size_t room = (size_t)least(most, BATCH_GAMES);
    return hand_over(fast, fast->scanner->counted(text, spacing, room, fast->batch), true);
}

/* Gives back a run's last line, or its last number: the rules must see how those end. */
static Taken shorten(const char *bytes, Taken run) {
    const size_t count = run.count;
    for (; run.length > 0; run.length--) {
        const unsigned char last = (unsigned char)bytes[run.length - 1];
        if (run.lines > 0 ? ends_line(last) : is_digit(last) && run.count < count)
            break;
        run.count -= is_digit(last) && !is_digit(bytes[run.length - 2]);
    }
    return run;
}

/* A long row of 1s is the worst case for an opening, but its text repeats: " 1 1" or ", 1, 1". */
static size_t find_period(const Scanner *scanner, Slice text, Spacing spacing) {
    const size_t period = spacing.spaced ? 3 : 2;
    const Slice two = {text.bytes, 2 * period};
    return text.length > two.length && text.bytes[period - 1] == '1' &&
                   memcmp(text.bytes, text.bytes + period, text.length - period) == 0 &&
                   scanner->run(two, spacing, false, 2).count == 2
               ? period
               : 0;
}

Taken fast_run(Fast *fast, Slice text, Spacing spacing, bool lines, uint64_t most) {
    if (!is_due(fast, &fast->runs, &text))
        return nothing;
    const size_t period = find_period(fast->scanner, text, spacing);
    const size_t ones = period ? (size_t)least(text.length / period, most) : 0;
    const Taken run = shorten(text.bytes, period ? (Taken){ones * period, 0, ones}
                                                 : fast->scanner->run(text, spacing, lines, most));
    const Slice piles = {text.bytes, run.length};
    const Opening opening = period ? (Opening){run.count, false} : fast->scanner->opening(piles);
    fast->batch->piles[0] = (Piles){opening, NULL, run.count, piles};
    if (fast->converts)
        fast->scanner->convert(fast->batch, 1);
    return settle(&fast->runs, run);
}
