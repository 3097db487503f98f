/* The commands alternating and piles: read the games, solve them, then print or check them. */
#include "commands.h"

#include "check.h"
#include "input/reader.h"
#include "output/digits.h"
#include "output/error.h"
#include "stonegame/stonegame.h"

typedef enum { METHOD_SQRT, METHOD_LOOP, METHOD_STREAM, METHOD_SCAN } Method;

typedef struct {
    const Settings *settings;
    Method method;
    Input input;     /* the file that is being read */
    Printer printer; /* for its answers */
    uint64_t games;  /* so far, in all files */
    bool checks;
    Check check;
} Solving;

/* The method is chosen outside the loops, so that each has only its own solver in it. */
static void solve(Method method, stonegame_play play, const Game *games, size_t count,
                  stonegame_player *winners) {
    switch (method) {
    case METHOD_SQRT:
        for (size_t i = 0; i < count; i++)
            winners[i] = stonegame_alternating_sqrt(games[i].numbers[0], games[i].numbers[1]);
        break;
    case METHOD_LOOP:
        for (size_t i = 0; i < count; i++)
            winners[i] = stonegame_alternating_loop(games[i].numbers[0], games[i].numbers[1]);
        break;
    case METHOD_STREAM:
        for (size_t i = 0; i < count; i++)
            winners[i] = stonegame_piles_winner(&games[i].stream, play);
        break;
    case METHOD_SCAN:
        for (size_t i = 0; i < count; i++)
            winners[i] = stonegame_piles_scan(games[i].numbers, (size_t)games[i].count, play);
        break;
    }
}

/* Prints what --json or --explain makes of each game. */
static void print_analyses(const Solving *solving, const Game *games,
                           const stonegame_player *winners, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const Answer answer = {solving->settings, &solving->input, &games[i], winners[i]};
        if (solving->settings->given[OPTION_JSON])
            print_json(&answer);
        else
            print_explanation(&answer, solving->games + i == 0);
    }
}

static void answer_games(void *context, const Game *games, size_t count) {
    Solving *solving = context;
    const Settings *settings = solving->settings;
    stonegame_player winners[BATCH];
    solve(solving->method, settings->play, games, count, winners);
    if (solving->checks)
        check_winners(&solving->check, &solving->input, games, winners, count);
    else if (settings->given[OPTION_JSON] || settings->given[OPTION_EXPLAIN])
        print_analyses(solving, games, winners, count);
    else
        print_winners(&solving->printer, games, winners, count);
    solving->games += count;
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

/* The operands are read as one text, with a blank after each. */
static void read_operands(Solving *solving) {
    const Settings *settings = solving->settings;
    size_t size = 1;
    for (size_t i = 0; i < settings->inputs.count; i++) {
        const Slice operand = slice_of(settings->inputs.words[i]);
        if (has_only(operand, BLANKS | LINE_ENDS))
            fail("operand %zu is empty; is a shell variable unset?", i + 1);
        if (settings->format.layout == LAYOUT_LINES && has_any(operand, LINE_ENDS))
            fail("operand %zu has several lines, but operands are one game; pipe the games in",
                 i + 1);
        size += operand.length + 1;
    }
    char *text = resize(NULL, size);
    char *end = text;
    for (size_t i = 0; i < settings->inputs.count; i++)
        end = put_text(put_text(end, slice_of(settings->inputs.words[i])), slice_of(" "));
    *end = '\0';
    solving->printer = printer_for(settings, &solving->input);
    check_start(&solving->check, NULL);
    Source source = source_of_text(slice_between(text, end), (Place){NULL, 1, 1});
    read_games(&source, &settings->format, answer_games, solving);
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
        Source source = input_source(&solving->input);
        read_games(&source, &settings->format, answer_games, solving);
        source_close(&source);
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
    release(format->columns.names);
    return solving.checks ? check_finish(&solving.check) : STATUS_OK;
}
