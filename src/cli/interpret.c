#include "interpret.h"

#include "input/rules/number.h"
#include "input/text/quote.h"
#include "input/text/utf8.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_VALUES = 1000 }; /* in a range of table */

const Scanner *choose_scanner(void) {
    const Scanner *portable = scanner_portable();
    const Scanner *best = scanner_best();
    const char *name = getenv("STONEGAME_SIMD");
    if (!name || *name == '\0' || strcmp(name, best->name) == 0)
        return best;
    if (strcmp(name, portable->name) == 0)
        return portable;
    complain("STONEGAME_SIMD is '%s', which is no path that runs here; unset it, or set it to %s",
             quote_string(name).text, portable->name);
    return NULL;
}

static const char *check_names(const Slice *names, Slice both, const char *const *given) {
    if (names[0].length == 0 || names[1].length == 0 || strchr(names[1].bytes, ','))
        return "give two names with a comma between them, as in Alice,Bob";
    if (slice_equals(names[0], names[1]))
        return "give two names that differ by more than case";
    if (given[OPTION_ANSWERS] && strpbrk(both.bytes, "\";#/()[]{}"))
        return "--check could not read these back; leave out \" ; # / and brackets";
    while (both.length > 0) {
        const uint32_t code = utf8_take(&both);
        if (code <= ' ' || (code >= 0x7F && code <= 0xA0))
            return "give names without blanks or control bytes";
        if (code >= UTF8_STRAY && given[OPTION_JSON])
            return "give names in UTF-8, as JSON requires";
    }
    return NULL;
}

static bool read_names(const char *const *given, Format *format) {
    const char *text = given[OPTION_NAMES] ? given[OPTION_NAMES] : format->pairs ? "X,Y" : "A,B";
    const size_t comma = strcspn(text, ",");
    format->names[0] = (Slice){text, comma};
    format->names[1] = slice_of(text + comma + (text[comma] == ','));
    const char *problem = check_names(format->names, slice_of(text), given);
    return !problem || complain("--names '%s': %s", quote_string(text).text, problem);
}

static bool read_end(const char *range, Slice text, uint64_t *value) {
    if (text.length == 0 || text.bytes[0] == '.')
        return complain("'%s' is not a range; write FIRST..LAST, or LAST alone",
                        quote_string(range).text);
    const char *problem = number_read(text, value);
    return !problem || complain("'%s' %s", quote(text).text, problem);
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
    if (options->operand_count != 2)
        return complain("table takes two ranges, as in: stonegame table 0..16 0..20");
    return read_range(options->operands[0], &settings->a) &&
           read_range(options->operands[1], &settings->b);
}

static bool read_number(const char *const *given, Option option, uint64_t *value) {
    const char *problem = given[option] ? number_read(slice_of(given[option]), value) : NULL;
    return !problem ||
           complain("--%s '%s' %s", option_name(option), quote_string(given[option]).text, problem);
}

static bool read_bounds(const char *const *given, Bounds *bounds) {
    if (!read_number(given, OPTION_COUNT, &bounds->count) ||
        !read_number(given, OPTION_MIN, &bounds->min) ||
        !read_number(given, OPTION_MAX, &bounds->max) ||
        !read_number(given, OPTION_LENGTH, &bounds->length) ||
        !read_number(given, OPTION_SUM, &bounds->sum))
        return false;
    if (bounds->count == 0)
        return complain("--count is 0; ask for at least 1 game");
    return bounds->min <= bounds->max ||
           complain("--min %" PRIu64 " is above --max %" PRIu64 "; change one of them", bounds->min,
                    bounds->max);
}

static bool read_gen(const char *const *given, Settings *settings) {
    settings->seed = 1;
    if (!read_number(given, OPTION_SEED, &settings->seed))
        return false;
    return given[OPTION_ANSWERS] || !(given[OPTION_NAMES] || given[OPTION_MISERE]) ||
           complain("--%s changes only the answers; add --answers, or leave it out",
                    given[OPTION_NAMES] ? "names" : "misere");
}

static bool read_method(const char *name, Settings *settings) {
    static const char *const names[] = {"sqrt", "loop", "stream", "scan"};
    const bool piles = !settings->format.pairs;
    const Method fast = piles ? METHOD_STREAM : METHOD_SQRT;
    const Method slow = piles ? METHOD_SCAN : METHOD_LOOP;
    if (!name)
        name = names[piles && settings->format.operands ? slow : fast];
    settings->method = strcmp(name, names[slow]) == 0 ? slow : fast;
    return strcmp(name, names[settings->method]) == 0 ||
           complain("'%s' is not a method of %s; give --method %s or %s", quote_string(name).text,
                    piles ? "piles" : "alternating", names[fast], names[slow]);
}

static bool read_answer(const char *const *given, Settings *settings) {
    for (Answer answer = ANSWER_EXPLAIN; answer <= ANSWER_COMPARE; answer++)
        if (given[OPTION_EXPLAIN + answer - ANSWER_EXPLAIN])
            settings->answer = answer;
    settings->claims = given[OPTION_COMPARE];
    const Slice *names = settings->format.names;
    const Slice expected = given[OPTION_EXPECT] ? slice_of(given[OPTION_EXPECT]) : names[0];
    settings->expected = slice_find(names, expected);
    return settings->expected != NO_PLAYER ||
           complain("--expect '%s' names no player; give %s or %s, or change --names",
                    quote(expected).text, quote(names[0]).text, quote(names[1]).text);
}

static bool check_columns(const Format *format) {
    const char *columns = format->columns;
    const Quote shown = quote_string(columns);
    for (size_t at = 0; at <= strlen(columns); at += strcspn(columns + at, ",") + 1)
        if (strspn(columns + at, " \t") == strcspn(columns + at, ","))
            return complain("--columns '%s' has an empty name; give names with commas between them",
                            shown.text);
    return !format->claims || strchr(columns, ',') ||
           complain("--columns '%s' is one name; for --check, name the game's columns, and the "
                    "winner's column last",
                    shown.text);
}

static bool read_origin(const Options *options, Settings *settings) {
    const char *const *given = options->given;
    const char *file = given[OPTION_CHECK] ? given[OPTION_CHECK] : given[OPTION_FILE];
    settings->file = file ? file : "-";
    settings->operands = options->operands;
    for (size_t i = 0; i < options->operand_count; i++) {
        const char *operand = options->operands[i];
        if (operand[strspn(operand, " \t\r\n")] == '\0')
            return complain("operand %zu is empty; is a shell variable unset?", i + 1);
        if (given[OPTION_LINES] && strpbrk(operand, "\r\n"))
            return complain(
                "operand %zu has several lines, but operands are one game; pipe them in", i + 1);
    }
    return file || settings->format.operands || !system_input_is_terminal() ||
           complain("no game given; pipe one in, or use - to type it\n%s",
                    command_usage(options->command));
}

static bool read_solving(const Options *options, Settings *settings) {
    Format *format = &settings->format;
    if (!(settings->scanner = choose_scanner()) ||
        !read_method(options->given[OPTION_METHOD], settings) ||
        !read_answer(options->given, settings) || (format->columns && !check_columns(format)))
        return false;
    const bool analyses = settings->answer == ANSWER_EXPLAIN || settings->answer == ANSWER_JSON;
    format->all_piles = !format->pairs && (settings->method == METHOD_SCAN || analyses);
    return read_origin(options, settings);
}

bool interpret(const Options *options, Settings *settings) {
    const char *const *given = options->given;
    *settings = (Settings){.command = options->command};
    settings->play = given[OPTION_MISERE] ? STONEGAME_MISERE : STONEGAME_NORMAL;
    Format *format = &settings->format;
    format->bounds =
        options->command == COMMAND_GEN ? (Bounds){1, 1000000000, 50, 1000, UINT64_MAX} : NO_BOUNDS;
    format->strict = given[OPTION_STRICT];
    format->pairs = options->game == COMMAND_ALTERNATING;
    format->operands = given[OPTION_OPERANDS];
    format->claims = given[OPTION_CHECK] || given[OPTION_ANSWERS];
    format->header = given[OPTION_HEADER];
    format->columns = given[OPTION_COLUMNS];
    if (given[OPTION_CONTEST])
        format->layout = LAYOUT_CONTEST;
    else if (given[OPTION_COUNTED])
        format->layout = LAYOUT_COUNTED;
    else if (given[OPTION_ONE] || (format->pairs && format->operands))
        format->layout = LAYOUT_ONE;
    else if (given[OPTION_LINES] || format->pairs || format->claims)
        format->layout = LAYOUT_LINES;

    if (options->command == COMMAND_TABLE)
        return read_table(options, settings);
    return read_names(given, format) && read_bounds(given, &format->bounds) &&
           (options->command == COMMAND_GEN ? read_gen(given, settings)
                                            : read_solving(options, settings));
}
