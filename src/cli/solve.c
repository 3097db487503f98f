/* The commands alternating and piles: read the games, solve them, then print or check them. */
#include "commands.h"

#include "check.h"
#include "input/header.h"
#include "input/number.h"
#include "input/reader.h"
#include "output/digits.h"
#include "output/error.h"
#include "stonegame/stonegame.h"

typedef enum { METHOD_SQRT, METHOD_LOOP, METHOD_STREAM, METHOD_SCAN } Method;

typedef struct {
    const Settings *settings;
    Method method;
    Input input;        /* the file that is being read */
    Printer printer;    /* for its answers */
    bool has_explained; /* a game, of any file */
    bool checks;
    Check check;
} Solving;

static stonegame_player solve(const Solving *solving, const Game *game) {
    const uint64_t *numbers = game->numbers;
    if (LIKELY(solving->method == METHOD_SQRT))
        return stonegame_alternating_sqrt(numbers[0], numbers[1]);
    if (solving->method == METHOD_STREAM)
        return stonegame_piles_winner(&game->stream, solving->settings->play);
    if (solving->method == METHOD_LOOP)
        return stonegame_alternating_loop(numbers[0], numbers[1]);
    return stonegame_piles_scan(numbers, (size_t)game->count, solving->settings->play);
}

/* One of these three receives each game. With its calls inlined, each is a few instructions. */

FLATTENED static void print_game(void *context, const Game *game) {
    Solving *solving = context;
    print_winner(&solving->printer, game->line, solve(solving, game));
}

FLATTENED static void check_game(void *context, const Game *game) {
    Solving *solving = context;
    check_winner(&solving->check, &solving->input, game, solve(solving, game));
}

/* Prints what --json or --explain makes of a game. */
static void analyse_game(void *context, const Game *game) {
    Solving *solving = context;
    const Answer answer = {solving->settings, &solving->input, game, solve(solving, game)};
    if (solving->settings->given[OPTION_JSON])
        print_json(&answer);
    else
        print_explanation(&answer, !solving->has_explained);
    solving->has_explained = true;
}

static void read_source(Solving *solving, Source source) {
    const char *const *given = solving->settings->given;
    Receiver *receive = given[OPTION_JSON] || given[OPTION_EXPLAIN] ? analyse_game : print_game;
    read_games(&source, &solving->settings->format, solving->checks ? check_game : receive,
               solving);
    source_close(&source);
}

static Method choose_method(const char *name, const Format *format) {
    static const char *const names[] = {[METHOD_SQRT] = "sqrt",
                                        [METHOD_LOOP] = "loop",
                                        [METHOD_STREAM] = "stream",
                                        [METHOD_SCAN] = "scan"};
    const Method usual = format->pairs ? METHOD_SQRT : METHOD_STREAM;
    const Method other = format->pairs ? METHOD_LOOP : METHOD_SCAN;
    if (!name)
        return !format->pairs && format->operands ? METHOD_SCAN : usual;
    if (strcmp(name, names[usual]) == 0)
        return usual;
    if (strcmp(name, names[other]) != 0)
        fail("'%s' is not a method for this game; give %s or %s", quote(slice_of(name)).text,
             names[usual], names[other]);
    return other;
}

/* Returns the option that needs all the piles of a game, or NULL. */
static const char *find_keeper(const Solving *solving) {
    const Settings *settings = solving->settings;
    if (settings->format.pairs)
        return NULL;
    if (settings->given[OPTION_EXPLAIN])
        return "--explain";
    if (settings->given[OPTION_JSON])
        return "--json";
    return solving->method == METHOD_SCAN ? "--method scan" : NULL;
}

static size_t fetch_text(void *context, char *buffer, size_t size) {
    Slice *rest = context;
    const Slice part = cut(rest, (size_t)min_of(size, rest->length));
    return (size_t)(put_text(buffer, part) - buffer);
}

/* Refuses two slips in a shell. */
static void check_operand(const char *operand, size_t position) {
    if (has_only(slice_of(operand), BLANKS | LINE_ENDS))
        fail("operand %zu is empty; is a shell variable unset?", position);
    /* Polygon calls its tests 01, 02 and so on, so a * may give those. */
    File file;
    if (has_leading_zero(slice_of(operand)) && system_open(&file, operand))
        fail("'%s' is a number, but also the name of a file; to read files, put -f before them, "
             "and to give the number, leave out its leading zeros",
             quote(slice_of(operand)).text);
}

/* The operands are read as one text, with a blank after each. */
static void read_operands(Solving *solving) {
    const Settings *settings = solving->settings;
    /* xargs and $(cat file) join the lines, which would then be read as one game. */
    if (settings->format.layout == LAYOUT_LINES)
        fail(
            "--lines cannot go with operands, as those are one game; pipe the lines in, or use -f");
    size_t size = 0;
    for (size_t i = 0; i < settings->inputs.count; i++) {
        check_operand(settings->inputs.words[i], i + 1);
        size += strlen(settings->inputs.words[i]) + 1;
    }
    char *text = resize(NULL, size);
    char *end = text;
    for (size_t i = 0; i < settings->inputs.count; i++)
        end = put_text(put_text(end, slice_of(settings->inputs.words[i])), slice_of(" "));
    solving->printer = printer_for(settings, &solving->input);
    check_start(&solving->check, NULL);
    Slice rest = slice_between(text, end);
    read_source(solving, source_open(fetch_text, &rest, NULL));
    release(text);
}

/* Makes the inputs the list of files to read. */
static void list_files(Words *paths) {
    if (paths->count == 0 && system_is_terminal(STANDARD_INPUT))
        fail("no game given; give one as operands or through a pipe, or give - to type it");
    if (paths->count == 0)
        paths->words[paths->count++] = "-";
    expand_paths(paths);
    size_t dashes = 0;
    for (size_t i = 0; i < paths->count; i++)
        dashes += strcmp(paths->words[i], "-") == 0;
    if (dashes > 1)
        fail("'-' is given twice, but standard input can be read only once; give it once");
}

static void read_files(Solving *solving) {
    const Settings *settings = solving->settings;
    for (size_t i = 0; i < settings->inputs.count; i++) {
        input_open(&solving->input, settings->inputs.words[i], &settings->format);
        solving->printer = printer_for(settings, &solving->input);
        check_start(&solving->check, &solving->input);
        read_source(solving, input_source(&solving->input));
        system_close(solving->input.file);
    }
}

Status run_solve(Settings *settings) {
    set_format(settings);
    const char *const *given = settings->given;
    Format *format = &settings->format;
    Solving solving = {settings, choose_method(given[OPTION_METHOD], format),
                       .checks =
                           given[OPTION_EXPECT] || given[OPTION_CHECK] || given[OPTION_COMPARE],
                       .check.settings = settings};
    format->keeper = find_keeper(&solving);
    if (format->keeper)
        format->keep = KEEP_ALL;
    else if (solving.checks || format->pairs) /* A failure shows its game. */
        format->keep = KEEP_HEAD;

    if (format->operands) {
        read_operands(&solving);
    } else {
        list_files(&settings->inputs);
        read_files(&solving);
    }
    column_names_free(&format->columns);
    return solving.checks ? check_finish(&solving.check) : STATUS_OK;
}
