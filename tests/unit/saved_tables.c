/* The same games, saved as many kinds of table. Read strictly, a whole one gives those games, and a
 * damaged one gives them up to an error. One whose header has two readings gives them, or an
 * error. Neither runs nor the size of reads may change that. */
#include "support/reading.h"

enum { SIZE = 1 << 15, MAX_CELLS = 9, CLAIM = -2, ID = -3, TEXT = -4 };

typedef enum {
    WHOLE,
    PLACEHOLDER,
    THOUSANDS,
    LOST_CELL,
    TOTAL,
    STRAY_LINE,
    NO_NAMES,
    DAMAGES
} Damage;

typedef struct {
    uint64_t seed;
    Format format;
    FILE *out, *expected;
    const char *gap, *edge, *eol;
    const char *mark; /* what makes the header a comment, or NULL */
    bool quoted, lists, underlined;
    int numbers, width;
    int roles[MAX_CELLS]; /* a number's slot, or one of the negative roles */
    const char *names[MAX_CELLS];
} Sheet;

static void add_column(Sheet *sheet, int role, const char *name) {
    const size_t place = draw_below(&sheet->seed, (size_t)sheet->width + 1);
    sheet->roles[sheet->width] = sheet->roles[place];
    sheet->names[sheet->width++] = sheet->names[place];
    sheet->roles[place] = role;
    sheet->names[place] = name;
}

static void plan(Sheet *sheet) {
    static const char *const budgets[][2] = {{"a", "b"}, {"X", "Y"}, {"max_a", "Max_B"}};
    static const char *const series[][3] = {{"p1", "p2", "p3"}, {"heap_9", "heap_10", "heap_11"}};
    uint64_t *seed = &sheet->seed;
    sheet->format = draw_below(seed, 2) ? CHECK : LINES;
    sheet->format.strict = true;
    sheet->format.pairs = draw_below(seed, 2);
    sheet->gap = PICK(seed, ",", ",", ", ", ";", "\t", "|", " | ", " ", "   ");
    sheet->edge = strchr(sheet->gap, '|') ? PICK(seed, "", "|") : "";
    sheet->eol = PICK(seed, "\n", "\n", "\r\n", "\r");
    sheet->quoted = draw_below(seed, 4) == 0;
    sheet->underlined = draw_below(seed, 4) == 0;
    const bool blanks = sheet->gap[strspn(sheet->gap, " ")] == '\0';
    sheet->lists = !sheet->format.pairs && !blanks && draw_below(seed, 2);
    sheet->numbers = sheet->format.pairs ? 2 : sheet->lists ? 1 : 3;
    const char *const *names =
        sheet->format.pairs ? budgets[draw_below(seed, 3)] : series[draw_below(seed, 2)];
    for (int slot = 0; slot < sheet->numbers; slot++)
        add_column(sheet, slot, sheet->lists ? PICK(seed, "piles", "Stones") : names[slot]);
    if (sheet->format.claims)
        add_column(sheet, CLAIM, blanks ? "winner" : PICK(seed, "winner", "Expected"));
    /* Piles in plain lines may have any length, so no damage to them would show. */
    if (!sheet->format.pairs || draw_below(seed, 2))
        add_column(sheet, ID, PICK(seed, "id", "No", "game_id"));
    if (draw_below(seed, 2))
        add_column(sheet, TEXT, "name");
}

static void put_cell(const Sheet *sheet, int index, const char *text, bool quoted) {
    fprintf(sheet->out, quoted ? "%s\"%s\"" : "%s%s", index > 0 ? sheet->gap : sheet->edge, text);
    if (index == sheet->width - 1)
        fprintf(sheet->out, "%s%s", sheet->edge, sheet->eol);
}

static void put_header(const Sheet *sheet, Damage damage) {
    if (sheet->mark)
        fputs(sheet->mark, sheet->out);
    for (int i = 0; i < sheet->width; i++)
        put_cell(sheet, i,
                 damage == NO_NAMES && sheet->roles[i] != TEXT ? (char[]){'c', (char)('k' + i), 0}
                                                               : sheet->names[i],
                 sheet->quoted);
    if (sheet->underlined)
        fprintf(sheet->out, "--+--%s", sheet->eol);
}

static const char *spoil(uint64_t *seed, Damage damage) {
    if (damage == PLACEHOLDER)
        return PICK(seed, "NaN", "#REF!", "?", "2.5");
    return damage == THOUSANDS ? "1,500" : "";
}

static const char *spell(Sheet *sheet, int role, const uint64_t *values, const char *claim,
                         char *text) {
    if (role == CLAIM || role == TEXT)
        return role == CLAIM ? claim : PICK(&sheet->seed, "ok", "Summer", "7", "#2");
    if (role == 0 && sheet->lists)
        sprintf(text,
                sheet->quoted ? "[%" PRIu64 ", %" PRIu64 ", %" PRIu64 "]"
                              : "%" PRIu64 " %" PRIu64 " %" PRIu64,
                values[0], values[1], values[2]);
    else
        sprintf(text, "%" PRIu64, role == ID ? draw_below(&sheet->seed, 999) : values[role]);
    return text;
}

static void put_game(Sheet *sheet, Damage damage) {
    uint64_t *seed = &sheet->seed;
    uint64_t values[3];
    for (size_t i = 0; i < LENGTH(values); i++)
        values[i] = draw_below(seed, 2) ? draw_magnitude(seed) : 1;
    const char *claim = PICK(seed, "A", "B");
    const int count = sheet->format.pairs ? 2 : 3;
    for (int i = 0; i < count; i++)
        fprintf(sheet->expected, "%c%" PRIu64, i > 0 ? ' ' : '(', values[i]);
    fprintf(sheet->expected, sheet->format.claims ? "=%s)" : ")", claim);

    const bool spoilt = damage >= PLACEHOLDER && damage <= LOST_CELL;
    for (int i = 0; i < sheet->width; i++) {
        char text[100];
        if (sheet->roles[i] == 0 && spoilt)
            put_cell(sheet, i, spoil(seed, damage), false);
        else
            put_cell(sheet, i, spell(sheet, sheet->roles[i], values, claim, text), sheet->quoted);
    }
}

static void put_sheet(Sheet *sheet, Damage damage) {
    uint64_t *seed = &sheet->seed;
    const size_t games = 1 + draw_below(seed, 40);
    const size_t victim = draw_below(seed, games);
    fprintf(sheet->out, "%s%s", PICK(seed, "", "Weekly games", "# run 7", "## Results"),
            sheet->eol);
    put_header(sheet, damage);
    for (size_t game = 0; game < games; game++) {
        if (game > 0 && draw_below(seed, 30) == 0)
            put_header(sheet, damage);
        if (game == victim && damage == STRAY_LINE)
            fprintf(sheet->out, "%s%s", PICK(seed, "page 2", "(3 rows)", "..."), sheet->eol);
        for (int i = 0; game == victim && damage == TOTAL && i < sheet->width; i++)
            put_cell(sheet, i, i == 0 ? "Total" : "99", false);
        put_game(sheet, game == victim ? damage : WHOLE);
    }
}

TEST(a_table_gives_its_games_or_an_error) {
    static char text[SIZE];
    static char expected[SIZE];
    static char bytes[2 * SIZE];
    size_t refused = 0;
    for (uint64_t i = 1; i <= 6000; i++) {
        Sheet sheet = {.seed = i * 0x9E3779B97F4A7C15U,
                       .out = fmemopen(text, SIZE, "w"),
                       .expected = fmemopen(expected, SIZE, "w")};
        Damage damage = i % 2 ? WHOLE : (Damage)draw_below(&sheet.seed, DAMAGES);
        plan(&sheet);
        /* Between blanks, a game that lost a pile is just a shorter game. */
        if (damage == LOST_CELL && !sheet.format.pairs && has_only(slice_of(sheet.gap), SPACE))
            damage = PLACEHOLDER;
        put_sheet(&sheet, damage);
        fclose(sheet.out);
        fclose(sheet.expected);
        const Memory memory = {encode(bytes, text, &sheet.seed), 1 + draw_below(&sheet.seed, 2000)};
        char *seen = transcript(memory, sheet.format);
        const char *error = error_in(seen);
        const size_t length = error ? (size_t)(error - seen) : SIZE;
        if (strncmp(seen, expected, length) != 0 || (error && damage == WHOLE))
            fail_msg("%s\ngave %s\n not %s", text, seen, expected);
        refused += error != NULL;
        free(seen);
        sheet.format.strict = i % 4 < 2;
        assert_true(readings_agree(memory, sheet.format));
    }
    assert_true(refused > 2000);
}

static void add_first_column(Sheet *sheet, const char *name) {
    memmove(sheet->roles + 1, sheet->roles, (size_t)sheet->width * sizeof *sheet->roles);
    memmove(sheet->names + 1, sheet->names, (size_t)sheet->width * sizeof *sheet->names);
    sheet->roles[0] = ID;
    sheet->names[0] = name;
    sheet->width++;
}

enum { HASH_COLUMN = 1, UNNAMED_INDEX = 2, COMMENTED = 4, ALL_ODDITIES = 7 };

TEST(a_table_with_an_odd_header_is_never_misread) {
    static char text[SIZE];
    static char expected[SIZE];
    size_t right = 0;
    for (uint64_t i = 1; i <= 7000; i++) {
        Sheet sheet = {.seed = i * 0xD1B54A32D192ED03U,
                       .out = fmemopen(text, SIZE, "w"),
                       .expected = fmemopen(expected, SIZE, "w")};
        const uint64_t oddities = 1 + i % ALL_ODDITIES;
        plan(&sheet);
        sheet.format.strict = false;
        if (oddities & HASH_COLUMN)
            add_first_column(&sheet, "#");
        /* Between blanks, only alignment shows an index, and these tables have none. */
        if (oddities & UNNAMED_INDEX && !has_only(slice_of(sheet.gap), SPACE))
            add_first_column(&sheet, "");
        if (oddities & COMMENTED)
            sheet.mark = "# ";
        put_header(&sheet, WHOLE);
        for (size_t games = 1 + draw_below(&sheet.seed, 3); games > 0; games--)
            put_game(&sheet, WHOLE);
        fclose(sheet.out);
        fclose(sheet.expected);

        char *seen = transcript(whole(text), sheet.format);
        const char *error = error_in(seen);
        if (strncmp(seen, expected, error ? (size_t)(error - seen) : SIZE) != 0)
            fail_msg("%s\ngave %s\n not %s", text, seen, expected);
        right += !error;
        free(seen);
    }
    assert_true(right > 4000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_gives_its_games_or_an_error),
        cmocka_unit_test(a_table_with_an_odd_header_is_never_misread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
