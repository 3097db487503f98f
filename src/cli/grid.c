/* The command table: the winners of alternating, with A down and B across. */
#include "settings.h"

#include <inttypes.h>

typedef struct {
    Output *out;
    Range a, b;
    size_t columns;
    int label_width, cell_width;
} Grid;

/* Long labels would push the staircase off the screen, so they keep only the digits that differ. */
static void print_axis(Grid *grid) {
    const bool shortened = grid->b.last >= 1000;
    const int short_width = grid->columns > 100 ? 3 : 2;
    const uint64_t modulus = shortened && short_width == 2 ? 100 : 1000;
    grid->cell_width = shortened ? short_width : decimal_width(grid->b.last);
    if (shortened)
        say(grid->out, "B is %" PRIu64 "..%" PRIu64 ", shown by its last %d digits.", grid->b.first,
            grid->b.last, short_width);
    print(grid->out, "%*s |", grid->label_width, "A\\B");
    for (size_t i = 0; i < grid->columns; i++)
        print(grid->out, " %*.*" PRIu64, grid->cell_width, shortened ? short_width : 1,
              (grid->b.first + i) % modulus);
    print(grid->out, "\n");
}

static void print_rule(const Grid *grid, size_t from, size_t to) {
    const int pitch = grid->cell_width + 1;
    print(grid->out, "%*s |%*s", grid->label_width, "", (int)from * pitch, "");
    for (size_t i = from; i < to; i++)
        print(grid->out, "%.*s", pitch, "----");
    print(grid->out, "\n");
}

/* X wins the columns before this one, and Y the rest. */
static size_t find_step(const Grid *grid, uint64_t a) {
    size_t step = 0;
    while (step < grid->columns &&
           stonegame_alternating_sqrt(a, grid->b.first + step) == STONEGAME_FIRST)
        step++;
    return step;
}

Status run_table(const Settings *settings, Output *out) {
    Grid grid = {out, settings->a, .b = settings->b};
    grid.columns = (size_t)(grid.b.last - grid.b.first) + 1;
    grid.label_width = grid.a.last < 1000 ? 3 : decimal_width(grid.a.last);

    print_axis(&grid);
    size_t above = find_step(&grid, grid.a.first);
    for (uint64_t row = 0; row <= grid.a.last - grid.a.first; row++) {
        const size_t step = find_step(&grid, grid.a.first + row);
        if (step > above)
            print_rule(&grid, above, step);
        above = step;
        print(out, "%*" PRIu64 " |", grid.label_width, grid.a.first + row);
        for (size_t i = 0; i < grid.columns; i++)
            print(out, " %*s", grid.cell_width, i < step ? "X" : "Y");
        print(out, "\n");
    }
    return STATUS_OK;
}
