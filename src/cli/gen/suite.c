#include "suite.h"

#include "output/output.h"

uint64_t suite_clamp(const Suite *suite, uint64_t value) {
    return min_of(max_of(value, suite->bounds.min), suite->bounds.max);
}

void suite_print_number(uint64_t index, uint64_t value) {
    if (index > 0)
        print_text(slice_of(" "));
    print_number(value);
}

void suite_end_game(Suite *suite, stonegame_player winner) {
    const Format *format = &suite->settings->format;
    if (format->claims) {
        print_text(slice_of(" "));
        print_text(format->names[winner]);
    }
    print_text(slice_of("\n"));
    suite->wanted--;
}
