/* The settings that depend on several options, or on the operands. */
#include "options.h"

#include "input/rules/number.h"
#include "input/text/quote.h"
#include "input/text/utf8.h"
#include "system/system.h"

#include <inttypes.h>

enum { MOST_VALUES = 1000 }; /* in a range of table */

static const char *check_names(const Options *options, Slice both) {
    const Format *format = &options->settings.format;
    const Slice *names = format->names;
    if (names[0].length == 0 || names[1].length == 0 || strchr(names[1].bytes, ','))
        return "give two names with a comma between them, as in Alice,Bob";
    if (slice_equals(names[0], names[1]))
        return "give two names that differ by more than case";
    if (options->command == COMMAND_GEN && format->claims && strpbrk(both.bytes, "\";#/()[]{}"))
        return "--check could not read these back; leave out \" ; # / and brackets";
    while (both.length > 0) {
        const uint32_t code = utf8_take(&both);
        if (code <= ' ' || (code >= 0x7F && code <= 0xA0))
            return "give names without blanks or control bytes";
        if (code >= UTF8_STRAY && options->settings.answer == ANSWER_JSON)
            return "give names in UTF-8, as JSON requires";
    }
    return NULL;
}

static bool read_names(const Options *options, Format *format) {
    const char *text = options->names ? options->names : format->pairs ? "X,Y" : "A,B";
    const size_t comma = strcspn(text, ",");
    format->names[0] = (Slice){text, comma};
    format->names[1] = slice_of(text + comma + (text[comma] == ','));
    const char *problem = check_names(options, slice_of(text));
    return !problem || complain("--names '%s': %s", quote_string(text).text, problem);
}

static bool read_end(const char *range, Slice text, uint64_t *value) {
    if (text.length == 0 || text.bytes[0] == '.')
        return complain("'%s' is not a range; write FIRST..LAST, or LAST alone",
                        quote_string(range).text);
    const Fault fault = number_read(text, value);
    return !fault || complain("'%s' %s", quote(text).text, number_explain(fault));
}

static bool read_range(const char *text, Range *range) {
    const char *dots = strstr(text, "..");
    if ((dots && !read_end(text, (Slice){text, (size_t)(dots - text)}, &range->first)) ||
        !read_end(text, slice_of(dots ? dots + 2 : text), &range->last))
        return false;
    const Quote shown = quote_string(text);
    if (range->first > range->last)
        return complain("the range '%s' runs backwards; put the smaller end first", shown.text);
    return range->last - range->first < MOST_VALUES ||
           complain("the range '%s' has more than 1,000 values; narrow it", shown.text);
}

static bool read_table(const Options *options, Settings *settings) {
    if (options->input_count != 2)
        return complain("table takes two ranges, as in: stonegame table 0..16 0..20");
    return read_range(settings->inputs[0], &settings->a) &&
           read_range(settings->inputs[1], &settings->b);
}

static bool check_bounds(const Bounds *bounds) {
    if (bounds->count == 0)
        return complain("--count is 0; allow at least 1 game");
    return bounds->min <= bounds->max ||
           complain("--min %" PRIu64 " is above --max %" PRIu64 "; change one of them", bounds->min,
                    bounds->max);
}

static bool check_gen(const Options *options, const Settings *settings) {
    const Bounds *bounds = &settings->format.bounds;
    if (options->game == COMMAND_NONE)
        return complain("gen needs a game; try gen alternating or gen piles");
    if (options->input_count > 0)
        return complain("gen takes no operand after its game; remove '%s', or use --count",
                        quote_string(settings->inputs[0]).text);
    if (bounds->sum < bounds->count && bounds->length > 0)
        return complain("--sum %" PRIu64 " is too few piles for %" PRIu64
                        " games; raise it, or lower --count",
                        bounds->sum, bounds->count);
    return settings->format.claims ||
           !(options->names || (options->misere && !settings->only_random)) ||
           complain("--%s changes only the answers; add --answers, or leave it out",
                    options->names ? "names" : "misere");
}

static bool read_method(const char *name, Settings *settings) {
    const bool pairs = settings->format.pairs;
    const char *fast = pairs ? "sqrt" : "stream";
    const char *slow = pairs ? "loop" : "scan";
    settings->slow_method = name ? strcmp(name, slow) == 0 : !pairs && settings->format.operands;
    return !name || settings->slow_method || strcmp(name, fast) == 0 ||
           complain("'%s' is not a method of %s; give --method %s or %s", quote_string(name).text,
                    pairs ? "alternating" : "piles", fast, slow);
}

static bool read_expected(const char *name, Settings *settings) {
    const Slice *names = settings->format.names;
    return format_find_player(&settings->format, slice_of(name), &settings->expected) ||
           complain("--expect '%s' names no player; give %s or %s, or change --names",
                    quote_string(name).text, quote(names[0]).text, quote(names[1]).text);
}

static bool check_columns(const Format *format) {
    const char *columns = format->columns;
    const Quote shown = quote_string(columns);
    if (slice_count(slice_of(columns), ',') >= MOST_COLUMNS)
        return complain("--columns has more than 16,384 names, the most that are read; give fewer");
    for (size_t at = 0; at == 0 || columns[at - 1] != '\0'; at += strcspn(columns + at, ",") + 1)
        if (strspn(columns + at, " \t") == strcspn(columns + at, ","))
            return complain("--columns '%s' has an empty name; give names with commas between them",
                            shown.text);
    return !format->claims || strchr(columns, ',') ||
           complain("--columns '%s' is one name; for --check, put the winner's column last",
                    shown.text);
}

static bool check_operands(const Settings *settings) {
    for (size_t i = 0; settings->inputs[i]; i++) {
        const char *operand = settings->inputs[i];
        if (operand[strspn(operand, " \t\r\n")] == '\0')
            return complain("operand %zu is empty; is a shell variable unset?", i + 1);
        if (settings->format.layout == LAYOUT_LINES && strpbrk(operand, "\r\n"))
            return complain(
                "operand %zu has several lines, but operands are one game; pipe them in", i + 1);
    }
    return true;
}

static bool read_files(const Options *options, Settings *settings) {
    static const char *standard_input[] = {"-", NULL};
    size_t dashes = settings->claims && strcmp(settings->claims, "-") == 0;
    for (size_t i = 0; i < options->input_count; i++)
        dashes += strcmp(settings->inputs[i], "-") == 0;
    if (dashes > 1)
        return complain("'-' is given twice, but standard input is read once; name a file");
    settings->inputs = options->files ? settings->inputs : standard_input;
    return options->files || !system_input_is_terminal() ||
           complain("no game given; give it as operands, pipe it in, or use - to type it");
}

static bool read_solving(const Options *options, Settings *settings) {
    Format *format = &settings->format;
    if (!read_method(options->method, settings) ||
        (options->expect && !read_expected(options->expect, settings)) ||
        (format->columns && !check_columns(format)) ||
        !(format->operands ? check_operands(settings) : read_files(options, settings)))
        return false;
    const bool analyses = settings->answer == ANSWER_EXPLAIN || settings->answer == ANSWER_JSON;
    format->all_piles = !format->pairs && (settings->slow_method || analyses);
    if (format->pairs && format->operands)
        format->layout = LAYOUT_ONE;
    else if (format->layout == LAYOUT_UNSTATED && (format->pairs || format->claims))
        format->layout = LAYOUT_LINES;
    return true;
}

bool options_interpret(Options *options) {
    Settings *settings = &options->settings;
    if (options->command == COMMAND_TABLE)
        return read_table(options, settings);
    settings->play = options->misere ? STONEGAME_MISERE : STONEGAME_NORMAL;
    settings->format.pairs = options->game == COMMAND_ALTERNATING;
    return read_names(options, &settings->format) && check_bounds(&settings->format.bounds) &&
           (options->command == COMMAND_GEN ? check_gen(options, settings)
                                            : read_solving(options, settings));
}
