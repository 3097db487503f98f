/* No number of a table is dropped, tried on seeded tables. */
#include "support/reading.h"

enum { SIZE = 2048, MAX_CELLS = 7 };

typedef struct {
    size_t width;
    const char *names[MAX_CELLS];
    enum {
        LABEL,
        UNNAMED,
        OTHER,
        NUMBERED
    } kinds[MAX_CELLS]; /* before the piles, UNNAMED is a label */
} Sheet;

static Sheet draw_sheet(uint64_t *seed) {
    static const char *const series[] = {"p1", "p2", "p3", "p4", "p5", "p6", "p7"};
    Sheet sheet = {.width = 2 + draw_below(seed, MAX_CELLS - 1)};
    for (size_t i = 0; i < sheet.width; i++) {
        const char *const names[] = {
            PICK(seed, "id", "No", "name", "game_id"), PICK(seed, "", "Unnamed: 1"),
            PICK(seed, "piles", "size", "last", "First pile", "pn"), series[i]};
        sheet.kinds[i] = min_of(draw_below(seed, 6), NUMBERED);
        sheet.names[i] = names[sheet.kinds[i]];
    }
    return sheet;
}

/* The number in each cell is its own: 1000 times its row, plus its column. Rows may end early. */
static void write_sheet(char *end, const Sheet *sheet, Format format, const size_t lengths[3],
                        const char *gap) {
    for (size_t row = 0; row <= 3; row++) {
        for (size_t i = 0; i < sheet->width; i++) {
            end = stpcpy(end, i > 0 ? gap : "");
            if (row == 0)
                end = stpcpy(end, sheet->names[i]);
            else if (i < lengths[row - 1])
                end += sprintf(end, "%zu", 1000 * row + i);
        }
        end += sprintf(end, "%s%s\n", format.claims ? gap : "",
                       !format.claims ? ""
                       : row == 0     ? "winner"
                                      : "A");
    }
}

static size_t first_unread(const Sheet *sheet, const size_t lengths[3], const char *games) {
    for (size_t row = 1; row <= 3; row++) {
        bool after_pile = false;
        for (size_t i = 0; i < lengths[row - 1]; i++) {
            char number[24];
            sprintf(number, "%zu", 1000 * row + i);
            const bool is_read = strstr(games, number) != NULL;
            if (!is_read && sheet->kinds[i] != LABEL && (sheet->kinds[i] != UNNAMED || after_pile))
                return 1000 * row + i;
            after_pile |= is_read;
        }
    }
    return 0;
}

TEST(each_number_in_a_table_is_read_or_labelled_or_refused) {
    uint64_t seed = 12;
    size_t read = 0;
    size_t refused = 0;
    for (size_t i = 0; i < 8000; i++) {
        const Format format = i % 2 ? CHECK : LINES;
        const Sheet sheet = draw_sheet(&seed);
        size_t lengths[3];
        for (size_t row = 0; row < 3; row++)
            lengths[row] = sheet.width - draw_below(&seed, 2) * draw_below(&seed, sheet.width);
        char input[SIZE];
        write_sheet(input, &sheet, format, lengths, PICK(&seed, ",", ";", "\t", ", "));
        char *games = transcript(whole(input), format);
        const size_t unread = error_in(games) ? 0 : first_unread(&sheet, lengths, games);
        if (unread > 0)
            fail_msg("%s\ngave %s, without %zu", input, games, unread);
        read += !error_in(games);
        refused += strstr(games, "would not be read") != NULL;
        free(games);
    }
    assert_true(read > 1000 && refused > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_number_in_a_table_is_read_or_labelled_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
