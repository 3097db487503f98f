/* Ordinary files, and damaged copies of them. Runs must take the piles that they are for, and
 * neither they nor the size of reads may change what is read. */
#include "support/reading.h"

/* In a line, N is a number, R a run of piles, K their count, I a rising id, W a word, C a claim,
 * and _ is padding. A byte in the header is itself. */
typedef struct {
    Format format;
    const char *top, *line;
    const char *gap; /* within R */
} Sample;

#define COUNTED ((Format){.layout = LAYOUT_COUNTED})
#define EXACT(format) as_exact(format)

static Format as_exact(Format format) {
    format.exact = true;
    return format;
}

static size_t list_samples(Sample *out) {
    const Sample samples[] = {
        {PAIRS, "", "N N\n"},
        {PAIRS, "", "N, N\r\n"},
        {PAIRS, "", "N,N\r"},
        {PAIRS, "", "_N _N\n"},
        {PAIRS, "", "N_ N_\n"},
        {PAIRS, "", "N N \n"},
        {PAIRS, "", "N.0 N.0\n"},
        {PAIRS, "", "(N, N)\n"},
        {PAIRS, "", "b=N a=N\n"},
        {PAIRS, "", "N N # W\n"},
        {PAIRS, "", "\"N\",\"N\"\n"},
        {PAIRS, "", "| _N | _N |\n"},
        {PAIRS, "a;b\n", "N;N\n"},
        {PAIRS, "b,a\n", "N,N\n"},
        {PAIRS, "# id,b,a\n", "I,N,N\n"},
        {PAIRS, "id,a,b\n", "\"I\",N,N\n"},
        {PAIRS, "\"id\",\"a\",\"b\"\n", "\"I\",\"N\",\"N\"\r\n"},
        {PAIRS, "name,a,b,note\n", "W,N,N,W\n"},
        {PAIRS, "name\ta\tb\n", "\"W\"\tN\tN\n"},
        {PAIRS, "| id | name | a | b |\n|---|---|---|---|\n", "| I | W_ | _N | _N |\n"},
        {PAIRS, "id  a  b\n", "I  _N  _N\n"},
        {PAIRS, "name a b\n", "W N N\n"},
        {PAIRS, "      a  b\n", "I  _N  _N\n"},
        {with_columns(PAIRS, "0,1"), ",0,1\n", "I,N,N\n"},
        {with_columns(PAIRS, "0,1"), "0,1\n", "N,N\n"},
        {EXACT(PAIRS), "", "N N\n"},
        {CHECK_PAIRS, "", "N N C\n"},
        {CHECK_PAIRS, "", "N,N,\"C\" // W\n"},
        {CHECK_PAIRS, "winner,id,by,a,b\n", "C,I,W,N,N\n"},
        {LINES, "", "R\n", " "},
        {LINES, "", "R\r\n", ","},
        {LINES, "", "[R]\n", ", "},
        {LINES, "", "p = {R};\n", ","},
        {LINES, "", "_R\n", "   "},
        {LINES, "", "\"R\"\n", "\",\""},
        {LINES, "p1\tp2\tp3\n", "N\tN\tN\n"},
        {LINES, "id,p2,p1,\n", "I,N,N,\n"},
        {LINES, "id,piles\n", "I,\"[R]\"\n", ", "},
        {LINES, "| id | piles |\n|---|---|\n", "| I | R_ |\n", " "},
        {CHECK, "", "R C\n", " "},
        {CHECK, "", "\"R\",C\n", " "},
        {CHECK, "id;piles;winner\n", "I;R;C\n", " "},
        {EXACT(CHECK), "", "R C\r\n", " "},
        {COUNTED, "", "K\nR\n", " "},
        {COUNTED, "", "K R\n", " "},
        {COUNTED, "", "K [R]\n", ","},
        {EXACT(COUNTED), "", "K\r\nR\r\n", " "},
        {PILES, "", "N\n"},
        {PILES, "size\n", "N\r\n"},
        {PILES, "", "_N\n"},
        {PILES, "", "N.00e+00\n"},
        {PILES, "", "N "},
        {PILES, "", "N, "},
        {PILES, "[\n", "    N,\n"},
        {PILES, "[\n", "  R,\n", ", "},
        {PILES, "id,size\n", "I,N\n"},
        {PILES, "pile,stones\n", "I,N\n"},
        {PILES, "name,size\n", "WI,N\n"},
        {with_columns(PILES, "size"), "id size by\n", "I N W\n"},
        {ONE, "", "R\n", " "},
        {ONE, "id,p1,p2\n", "I,N,N\n"},
    };
    memcpy(out, samples, sizeof samples);
    return LENGTH(samples);
}

enum { MAX_SAMPLES = 100, ROUNDS = 1000, SIZE = 1 << 17 };

typedef struct {
    uint64_t seed;
    const Sample *sample;
    bool is_wild;     /* Now and then a field or a byte is not as the sample has it. */
    uint64_t id;      /* the last */
    size_t length;    /* of the next run */
    uint64_t numbers; /* how many budgets and piles were written */
} Writer;

static bool is_odd(Writer *writer, size_t odds) {
    return writer->is_wild && draw_below(&writer->seed, odds) == 0;
}

static char *write_number(Writer *writer, char *end) {
    uint64_t *seed = &writer->seed;
    writer->numbers++;
    if (is_odd(writer, 60))
        return stpcpy(end, PICK(seed, "", "050", "500", "00", "5e3", "1.000", "2.50", "7.0", "1.",
                                "+1", "1,500", "1 2", "18446744073709551616", "NaN", "0", "1"));
    if (writer->is_wild && draw_below(seed, 2))
        return end + sprintf(end, "%zu", draw_below(seed, 3));
    return end + sprintf(end, "%" PRIu64, 2 + (draw_magnitude(seed) >> 1));
}

static char *write_word(Writer *writer, char *end) {
    uint64_t *seed = &writer->seed;
    if (is_odd(writer, 12))
        return stpcpy(end, PICK(seed, "", " ", "Total", "all", "mean x", "X", "a", "7", "1 2", "#x",
                                "# x", "//", "\\", "x\\", "\"", "a,b", "a|b", "a  b", "\uFEFF",
                                "\u00A0", "(3 rows", "name", "-"));
    return stpcpy(end, PICK(seed, "ok", "Ann", "über", "case_7", "summer"));
}

static char *write_field(Writer *writer, char *end, char code) {
    const Sample *sample = writer->sample;
    uint64_t *seed = &writer->seed;
    switch (code) {
    case 'N':
        return write_number(writer, end);
    case 'R':
        for (size_t i = 0; i < writer->length; i++)
            end = write_number(writer, stpcpy(end, i > 0 ? sample->gap : ""));
        return end;
    case 'K':
        return end + sprintf(end, "%zu", is_odd(writer, 40) ? draw_below(seed, 4) : writer->length);
    case 'I':
        writer->id += is_odd(writer, 40) ? draw_below(seed, 2) - 1 : 1;
        return is_odd(writer, 60) ? write_word(writer, end)
                                  : end + sprintf(end, "%" PRIu64, writer->id);
    case 'W':
        return write_word(writer, end);
    case 'C':
        return is_odd(writer, 40) ? write_word(writer, end)
                                  : stpcpy(end, sample->format.names[draw_below(seed, 2)].bytes);
    case '_':
        return end + sprintf(end, "%*s", (int)draw_below(seed, is_odd(writer, 20) ? 40 : 9), "");
    default:
        if (is_odd(writer, 150))
            end =
                stpcpy(end, PICK(seed, " ", "  ", ",", "\t", "\n", "\r", "\"", "|", "#", "0", "]"));
        if (!is_odd(writer, 300))
            *end++ = code;
        return end;
    }
}

static Slice write_file(Writer *writer, char *text, size_t lines) {
    char *end = stpcpy(text, writer->sample->top);
    for (size_t i = 0; i < lines; i++) {
        writer->length = 1 + draw_below(&writer->seed, draw_below(&writer->seed, 4) ? 4 : 30);
        for (const char *code = writer->sample->line; *code; code++)
            end = write_field(writer, end, *code);
    }
    return slice_between(text, stpcpy(end, *writer->sample->top == '[' ? "1]" : ""));
}

/* Returns whether the sample has plain piles with the same short gap between them: along its
 * lines, or down a column. */
static bool has_runs(const Sample *sample) {
    static const char *const piles[] = {"N\n", "N\r\n", "N ", "N, ", "    N,\n"};
    for (size_t i = 0; i < LENGTH(piles); i++)
        if (strcmp(sample->line, piles[i]) == 0)
            return true;
    return sample->gap && !strchr(sample->gap, '"');
}

TEST(each_ordinary_file_is_read_and_runs_take_most_of_its_piles) {
    static char text[SIZE];
    Sample samples[MAX_SAMPLES];
    const size_t count = list_samples(samples);
    for (size_t i = 0; i < count * 3; i++) {
        Writer writer = {i + 1, &samples[i % count]};
        Format format = writer.sample->format;
        format.keep = (Keep)(i / count);
        const Slice file = write_file(&writer, text, 400);
        char *seen = transcript((Memory){file, READ_SIZE}, format);
        if (error_in(seen))
            fail_msg("%.200s\ngave%s", text, error_in(seen));
        free(seen);
        /* A run leaves each line's first pile to the loop, and under --exact its last too. */
        const uint64_t in_runs = count_piles_in_runs(file, format);
        if (has_runs(writer.sample) && in_runs < writer.numbers * 6 / 10)
            fail_msg("%.200s\n%" PRIu64 " of %" PRIu64 " piles were in runs", text, in_runs,
                     writer.numbers);
        format.has_no_runs = true;
        assert_int_equal(count_piles_in_runs(file, format), 0);
        format.has_no_runs = false;
        assert_true(readings_agree((Memory){file, 1000}, format));
    }
}

TEST(a_line_that_only_looks_alike_is_read_the_same_without_runs) {
    static char text[SIZE];
    Sample samples[MAX_SAMPLES];
    const size_t count = list_samples(samples);
    for (size_t i = 0; i < count * ROUNDS; i++) {
        Writer writer = {(i + 1) * UINT64_C(0x9E3779B97F4A7C15), &samples[i % count], true};
        Format format = writer.sample->format;
        format.keep = (Keep)draw_below(&writer.seed, 3);
        if (draw_below(&writer.seed, 8) == 0)
            format.bounds =
                (Bounds){draw_below(&writer.seed, 2), UINT64_MAX >> 2,
                         format.pairs ? UINT64_MAX : 25, 7, format.pairs ? UINT64_MAX : 40};
        const Slice file = write_file(&writer, text, 3 + draw_below(&writer.seed, 9));
        assert_true(readings_agree((Memory){file, 1 + draw_below(&writer.seed, 300)}, format));
    }
}

/* The piles 1 5 could pass for a count and its game. */
TEST(exact_keeps_a_count_on_its_own_line) {
    assert_true(readings_agree(whole("2\n1 5\n1 5\n1 5\n"), EXACT(COUNTED)));
}

/* A run would take such a name for one more pile. */
TEST(a_name_that_is_a_number_is_in_no_run) {
    Format format = CHECK;
    format.names[1] = slice_of("2");
    for (int exact = 0; exact < 2; exact++) {
        format.exact = exact;
        char *seen = transcript(whole("1 3 A\n1 3 2\n1 3 4 2\n1 2 2 2\n"), format);
        assert_string_equal(seen, "(1 3=A)(1 3=2)(1 3 4=2)(1 2 2=2)");
        free(seen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_ordinary_file_is_read_and_runs_take_most_of_its_piles),
        cmocka_unit_test(a_line_that_only_looks_alike_is_read_the_same_without_runs),
        cmocka_unit_test(exact_keeps_a_count_on_its_own_line),
        cmocka_unit_test(a_name_that_is_a_number_is_in_no_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
