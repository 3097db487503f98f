#include "interpret.h"

#include "system/system.h"

#include <inttypes.h>

enum { MOST_VALUES = 1000 }; /* A range of table has no more. */

/* Reads one end of `range`, of which `text` is a part. */
static bool read_end(const char *range, Slice text, uint64_t *value) {
    const char *fault = number_read(text, value);
    if (slice_starts(text, ".") || !number_has_form(text))
        fail("'%s' is not a range; write FIRST..LAST, or LAST alone", quote_string(range).text);
    if (fault != NULL)
        fail("'%s' %s", quote(text).text, fault);
    return true;
}

static bool read_range(const char *text, Range *range) {
    const char *dots = strstr(text, "..");
    if (dots && !read_end(text, slice_between(text, dots), &range->first))
        return false;
    if (!read_end(text, slice_of(dots ? dots + 2 : text), &range->last))
        return false;
    const Quote shown = quote_string(text);
    if (range->first > range->last)
        fail("the range '%s' runs backwards; put the smaller end first", shown.text);
    if (range->last - range->first >= MOST_VALUES)
        fail("the range '%s' has more than 1,000 values; narrow it", shown.text);
    return true;
}

static bool read_table(const Arguments *arguments, Settings *settings) {
    if (arguments->input_count != 2)
        fail("table takes two ranges, as in: stonegame table 0..16 0..20");
    return read_range(arguments->inputs[0], &settings->a) &&
           read_range(arguments->inputs[1], &settings->b);
}

/* If the option is absent and has no default here, `value` stays as it is. */
static bool read_number(const Arguments *arguments, Option option, uint64_t *value) {
    const char *text = arguments->given[option];
    if (text == NULL && arguments->request.command == COMMAND_GEN)
        text = options[option].gen_default;
    if (text == NULL)
        return true;
    const char *fault = number_read(slice_of(text), value);
    if (fault != NULL)
        fail("--%s '%s' %s", options[option].name, quote_string(text).text, fault);
    return true;
}

static bool read_bounds(const Arguments *arguments, Bounds *bounds) {
    *bounds = NO_BOUNDS;
    if (!read_number(arguments, OPTION_MIN, &bounds->min) ||
        !read_number(arguments, OPTION_MAX, &bounds->max) ||
        !read_number(arguments, OPTION_LENGTH, &bounds->length) ||
        !read_number(arguments, OPTION_COUNT, &bounds->count) ||
        !read_number(arguments, OPTION_SUM, &bounds->sum))
        return false;
    if (bounds->count == 0)
        fail("--count is 0; allow at least 1 game");
    if (bounds->min > bounds->max)
        fail("--min %" PRIu64 " is above --max %" PRIu64 "; change one of them", bounds->min,
             bounds->max);
    return true;
}

/* Returns what is wrong with the names, or NULL. `both` is the value of --names. */
static const char *check_names(const Arguments *arguments, const Slice names[2], const char *both) {
    if (names[0].length == 0 || names[1].length == 0 || slice_has(names[1], ','))
        return "give two names with a comma between them, as in Alice,Bob";
    if (slice_matches(names[0], names[1]))
        return "give two names that differ by more than case";
    if (is_given(arguments, OPTION_ANSWERS) && strpbrk(both, "\";#/()[]{}"))
        return "--check could not read these back; leave out \" ; # / and brackets";
    Slice rest = slice_of(both);
    while (rest.length > 0) {
        const uint32_t code = utf8_take(&rest);
        if (code <= ' ' || (code >= 0x7F && code <= 0xA0))
            return "give names without blanks or control bytes";
        if (code >= UTF8_STRAY && is_given(arguments, OPTION_JSON))
            return "give names in UTF-8, as JSON requires";
    }
    return NULL;
}

static bool read_names(const Arguments *arguments, Format *format) {
    const char *both = arguments->given[OPTION_NAMES];
    if (both == NULL)
        both = format->pairs ? "X,Y" : "A,B";
    const char *comma = strchr(both, ',');
    format->names[0] = comma ? slice_between(both, comma) : slice_of(both);
    format->names[1] = slice_of(comma ? comma + 1 : "");
    const char *problem = check_names(arguments, format->names, both);
    if (problem != NULL)
        fail("--names '%s': %s", quote_string(both).text, problem);
    return true;
}

static Layout choose_layout(const Arguments *arguments, const Format *format) {
    if (is_given(arguments, OPTION_ONE) || (format->pairs && format->operands))
        return LAYOUT_ONE;
    if (is_given(arguments, OPTION_COUNTED))
        return LAYOUT_COUNTED;
    if (is_given(arguments, OPTION_CONTEST))
        return LAYOUT_CONTEST;
    if (is_given(arguments, OPTION_LINES) || format->pairs || format->claims)
        return LAYOUT_LINES;
    return LAYOUT_UNSTATED;
}

static bool read_format(const Arguments *arguments, Format *format) {
    format->pairs = arguments->request.game == GAME_ALTERNATING;
    format->operands = arguments_hold_game(arguments);
    format->claims = is_given(arguments, OPTION_CHECK) || is_given(arguments, OPTION_ANSWERS);
    format->drops_first_line = is_given(arguments, OPTION_HEADER);
    format->strict = is_given(arguments, OPTION_STRICT);
    format->exact = is_given(arguments, OPTION_EXACT);
    format->columns = arguments->given[OPTION_COLUMNS];
    format->layout = choose_layout(arguments, format);
    return read_names(arguments, format) && read_bounds(arguments, &format->bounds);
}

static bool refuse_without_answers(Option option, Layout layout) {
    if (has_counts(layout))
        fail("--%s changes only the answers, and --%s has none; leave --%s out",
             options[option].name, layout == LAYOUT_CONTEST ? "contest" : "counted",
             options[option].name);
    fail("--%s changes only the answers; add --answers, or leave it out", options[option].name);
}

static bool read_gen(const Arguments *arguments, Settings *settings) {
    const Format *format = &settings->format;
    const Bounds *bounds = &format->bounds;
    settings->only_random = is_given(arguments, OPTION_RANDOM);
    settings->has_seed = is_given(arguments, OPTION_SEED);
    if (!read_number(arguments, OPTION_SEED, &settings->seed))
        return false;
    if (arguments->request.game == GAME_UNSTATED)
        fail("gen needs a game; try gen alternating or gen piles");
    if (arguments->input_count > 0)
        fail("gen takes no operand after its game; remove '%s', or use --count",
             quote_string(arguments->inputs[0]).text);
    if (bounds->sum < bounds->count && bounds->length > 0)
        fail("--sum %" PRIu64 " is too few piles for %" PRIu64 " games; raise it, or lower --count",
             bounds->sum, bounds->count);
    if (!format->claims && is_given(arguments, OPTION_NAMES))
        return refuse_without_answers(OPTION_NAMES, format->layout);
    /* Under --random, the rules also decide which games make the winners even. */
    if (!format->claims && is_given(arguments, OPTION_MISERE) && !settings->only_random)
        return refuse_without_answers(OPTION_MISERE, format->layout);
    return true;
}

static bool read_method(const char *name, Settings *settings) {
    static const char *const names[] = {[METHOD_SQRT] = "sqrt",
                                        [METHOD_LOOP] = "loop",
                                        [METHOD_STREAM] = "stream",
                                        [METHOD_SCAN] = "scan"};
    const Format *format = &settings->format;
    const Method quick = format->pairs ? METHOD_SQRT : METHOD_STREAM;
    const Method slow = format->pairs ? METHOD_LOOP : METHOD_SCAN;
    if (name == NULL)
        settings->method = !format->pairs && format->operands ? METHOD_SCAN : quick;
    else if (strcmp(name, names[quick]) == 0)
        settings->method = quick;
    else if (strcmp(name, names[slow]) == 0)
        settings->method = slow;
    else
        fail("'%s' is not a method of %s; give --method %s or %s", quote_string(name).text,
             format->pairs ? "alternating" : "piles", names[quick], names[slow]);
    return true;
}

static Answer choose_answer(const Arguments *arguments) {
    if (is_given(arguments, OPTION_EXPLAIN))
        return ANSWER_EXPLAIN;
    if (is_given(arguments, OPTION_JSON))
        return ANSWER_JSON;
    if (is_given(arguments, OPTION_EXPECT))
        return ANSWER_EXPECT;
    if (is_given(arguments, OPTION_CHECK))
        return ANSWER_CHECK;
    return is_given(arguments, OPTION_COMPARE) ? ANSWER_COMPARE : ANSWER_WINNER;
}

static bool read_expected(const char *name, Settings *settings) {
    const Format *format = &settings->format;
    if (name == NULL || find_player(format, slice_of(name), &settings->expected))
        return true;
    fail("--expect '%s' names no player; give %s or %s, or change --names", quote_string(name).text,
         quote(format->names[0]).text, quote(format->names[1]).text);
}

static bool has_empty_name(const char *list) {
    for (;;) {
        const size_t length = strcspn(list, ",");
        if (strspn(list, " \t") == length)
            return true;
        if (list[length] == '\0')
            return false;
        list += length + 1;
    }
}

static bool check_columns(const Format *format) {
    if (format->columns == NULL)
        return true;
    const size_t count = slice_count(slice_of(format->columns), ',') + 1;
    const Quote shown = quote_string(format->columns);
    if (count > MOST_COLUMNS)
        fail("--columns has more than 16,384 names, the most that are read; give fewer");
    if (has_empty_name(format->columns))
        fail("--columns '%s' has an empty name; give names with commas between them", shown.text);
    if (format->claims && count == 1)
        fail("--columns '%s' is one name; for --check, put the winner's column last", shown.text);
    return true;
}

static bool read_operands(const Arguments *arguments, Settings *settings) {
    const bool asks_for_lines = settings->format.layout == LAYOUT_LINES;
    for (size_t i = 0; i < arguments->input_count; i++) {
        const char *operand = arguments->inputs[i];
        if (operand[strspn(operand, " \t\r\n")] == '\0')
            fail("operand %zu is empty; is a shell variable unset?", i + 1);
        if (asks_for_lines && strpbrk(operand, "\r\n"))
            fail("operand %zu has several lines, but operands are one game; pipe them in", i + 1);
    }
    settings->inputs = (Words){arguments->inputs, arguments->input_count};
    return true;
}

static bool read_files(const Arguments *arguments, Settings *settings) {
    static const char *standard_input[] = {"-"};
    size_t dashes = 0;
    if (settings->compare_path && strcmp(settings->compare_path, "-") == 0)
        dashes++;
    for (size_t i = 0; i < arguments->input_count; i++)
        if (strcmp(arguments->inputs[i], "-") == 0)
            dashes++;
    if (dashes > 1)
        fail("'-' is given twice, but standard input is read once; name a file");
    if (arguments->input_count == 0 && system_input_is_terminal())
        fail("no game given; give it as operands, pipe it in, or use - to type it");
    settings->inputs = arguments->input_count > 0
                           ? (Words){arguments->inputs, arguments->input_count}
                           : (Words){standard_input, 1};
    settings->names_files = arguments->input_count > 1;
    return true;
}

static bool read_solving(const Arguments *arguments, Settings *settings) {
    Format *format = &settings->format;
    settings->answer = choose_answer(arguments);
    settings->compare_path = arguments->given[OPTION_COMPARE];
    if (!read_method(arguments->given[OPTION_METHOD], settings) ||
        !read_expected(arguments->given[OPTION_EXPECT], settings) || !check_columns(format))
        return false;
    const bool analyses = settings->answer == ANSWER_EXPLAIN || settings->answer == ANSWER_JSON;
    format->kept = is_check(settings->answer) || format->pairs ? GAME_HEAD : 0;
    if (!format->pairs && (settings->method == METHOD_SCAN || analyses))
        format->kept = MOST_HELD;
    return format->operands ? read_operands(arguments, settings) : read_files(arguments, settings);
}

bool interpret(const Arguments *arguments, Settings *settings) {
    *settings = (Settings){0};
    if (arguments->request.command == COMMAND_TABLE)
        return read_table(arguments, settings);
    settings->play = is_given(arguments, OPTION_MISERE) ? STONEGAME_MISERE : STONEGAME_NORMAL;
    if (!read_format(arguments, &settings->format))
        return false;
    if (arguments->request.command == COMMAND_GEN)
        return read_gen(arguments, settings);
    return read_solving(arguments, settings);
}
