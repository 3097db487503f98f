/* The command table: the winners of alternating, with A down and B across. */
#include "commands.h"

#include "input/number.h"
#include "output/digits.h"
#include "output/error.h"
#include "output/output.h"
#include "stonegame/alternating.h"

enum { MAX_VALUES = 1000 }; /* in a range */

typedef struct {
    uint64_t first, last;
} Range;

static uint64_t read_end(const char *range, Slice text) {
    uint64_t value = 0;
    const NumberFault fault = number_read(text, &value);
    if (slice_starts(text, ".") || fault == NOT_A_NUMBER)
        fail("'%s' is not a range; write FIRST..LAST, or LAST alone", quote(slice_of(range)).text);
    if (fault != NUMBER_GOOD)
        fail("'%s' %s", quote(text).text, number_complaint(text));
    return value;
}

static Range read_range(const char *text) {
    const char *dots = strstr(text, "..");
    Range range = {.first = dots ? read_end(text, slice_between(text, dots)) : 0};
    range.last = read_end(text, slice_of(dots ? dots + 2 : text));
    if (range.first > range.last)
        fail("'%s' runs backwards; swap its ends", quote(slice_of(text)).text);
    if (range.last - range.first >= MAX_VALUES)
        fail("'%s' has more than 1,000 values; narrow it", quote(slice_of(text)).text);
    return range;
}

/* Prints the values of B, and returns their width. `margin` is that of A's. */
static int print_axis(Range b, int margin) {
    /* Long labels would push the staircase off the screen, so they keep the digits that differ. */
    const bool is_shortened = b.last >= 1000;
    const uint64_t cycle = b.last - b.first < 100 ? 100 : 1000;
    const int width = decimal_width(is_shortened ? cycle - 1 : b.last);
    if (is_shortened)
        print("B is %" PRIu64 "..%" PRIu64 ", shown by its last %d digits.\n", b.first, b.last,
              width);
    print("%*s |", margin, "A\\B");
    for (uint64_t i = 0; i <= b.last - b.first; i++) {
        if (is_shortened)
            print(" %0*" PRIu64, width, (b.first + i) % cycle);
        else
            print(" %*" PRIu64, width, b.first + i);
    }
    print("\n");
    return width;
}

/* Draws the step by which X's wins reach further in the next row. */
static void print_stair_step(int margin, int from, int to) {
    print("%*s |%*s", margin, "", from, "");
    for (int i = from; i < to; i++)
        print("-");
    print("\n");
}

/* X wins up to some B, and Y from there on. */
static int count_wins_of_x(uint64_t a, Range b) {
    uint64_t wins = 0;
    while (wins <= b.last - b.first &&
           stonegame_alternating_sqrt(a, b.first + wins) == STONEGAME_FIRST)
        wins++;
    return (int)wins;
}

void run_table(const Settings *settings) {
    const Words ranges = settings->inputs;
    check_options(settings);
    if (ranges.count != 2)
        fail("table takes two ranges, as in: stonegame table 0..16 0..20");
    const Range a = read_range(ranges.words[0]);
    const Range b = read_range(ranges.words[1]);
    const int margin = (int)max_of((uint64_t)decimal_width(a.last), strlen("A\\B"));
    const int pitch = print_axis(b, margin) + 1;
    int wins_above = 0;
    for (uint64_t row = 0; row <= a.last - a.first; row++) {
        const int wins = count_wins_of_x(a.first + row, b);
        if (row > 0 && wins > wins_above)
            print_stair_step(margin, wins_above * pitch, wins * pitch);
        print("%*" PRIu64 " |", margin, a.first + row);
        for (int i = 0; i <= (int)(b.last - b.first); i++)
            print("%*s", pitch, i < wins ? "X" : "Y");
        print("\n");
        wins_above = wins;
    }
}
