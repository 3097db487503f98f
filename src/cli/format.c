/* The options that solving and gen share: the layout, the names and the bounds. */
#include "cli.h"

void read_option(const Settings *settings, Option option, uint64_t *value) {
    const char *text = settings->given[option];
    const char *fault = text ? number_read(slice_of(text), value) : NULL;
    if (fault)
        fail("--%s '%s' %s", options[option].name, quote(slice_of(text)).text, fault);
}

static Bounds read_bounds(const Settings *settings) {
    const Bounds none = {0, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    Bounds bounds = settings->command & GEN ? (Bounds){1, 1000000000, 50, 1000, UINT64_MAX} : none;
    read_option(settings, OPTION_MIN, &bounds.min);
    read_option(settings, OPTION_MAX, &bounds.max);
    read_option(settings, OPTION_LENGTH, &bounds.length);
    read_option(settings, OPTION_COUNT, &bounds.count);
    read_option(settings, OPTION_SUM, &bounds.sum);
    if (bounds.count == 0)
        fail("--count is 0; allow at least 1 game");
    if (bounds.min > bounds.max)
        fail("--min %" PRIu64 " is above --max %" PRIu64 "; change one", bounds.min, bounds.max);
    return bounds;
}

static void check_name(const Settings *settings, Slice name) {
    enum { NON_JOINER = 0x200C, JOINER }; /* Persian and emoji need these. */
    const Quote shown = quote(name);
    if (settings->given[OPTION_ANSWERS] &&
        (name.length > LONGEST_FIELD || starts_in(name, "|") || has_any(name, "\";#/()[]{}")))
        fail("--check could not read the name '%s' back; give a short word", shown.text);
    while (name.length) {
        const uint32_t code = utf8_take(&name);
        const bool is_visible = unicode_is_visible(code % UTF8_STRAY); /* A stray is Latin-1. */
        if (code == ' ' || !(is_visible || code == NON_JOINER || code == JOINER))
            fail("--names '%s': give names without blanks or control characters", shown.text);
        if (code >= UTF8_STRAY && settings->given[OPTION_JSON])
            fail("--names '%s': give names in UTF-8, as JSON requires", shown.text);
    }
}

static void read_names(const Settings *settings, Slice names[2]) {
    const char *usual = settings->format.pairs ? "X,Y" : "A,B";
    names[1] = slice_of(settings->given[OPTION_NAMES] ? settings->given[OPTION_NAMES] : usual);
    names[0] = cut_until(&names[1], ",");
    slice_take(&names[1], ",");
    if (!names[0].length || !names[1].length || has_any(names[1], ","))
        fail("--names takes two names with a comma, as in Alice,Bob");
    if (slice_matches(names[0], names[1]))
        fail("--names takes two names that differ by more than case");
    check_name(settings, names[0]);
    check_name(settings, names[1]);
}

static Layout choose_layout(const char *const *given, const Format *format) {
    if (given[OPTION_ONE] || (format->pairs && format->operands))
        return LAYOUT_ONE;
    if (given[OPTION_COUNTED] || given[OPTION_CONTEST])
        return given[OPTION_COUNTED] ? LAYOUT_COUNTED : LAYOUT_CONTEST;
    return given[OPTION_LINES] || format->pairs || format->claims ? LAYOUT_LINES : LAYOUT_UNSTATED;
}

void set_format(Settings *settings) {
    const char *const *given = settings->given;
    const Words inputs = settings->inputs;
    const bool has_files = given[OPTION_FILE] || given[OPTION_CHECK] || inputs.count == 0 ||
                           (inputs.count == 1 && strcmp(inputs.words[0], "-") == 0);
    Format *format = &settings->format;
    *format = (Format){.pairs = settings->command & ANY_ALTERNATING,
                       .operands = settings->command & SOLVING && !has_files,
                       .claims = given[OPTION_CHECK] || given[OPTION_ANSWERS],
                       .drops_first_line = given[OPTION_HEADER],
                       .strict = given[OPTION_STRICT],
                       .exact = given[OPTION_EXACT],
                       .columns = given[OPTION_COLUMNS]};
    check_options(settings);
    format->layout = choose_layout(given, format);
    format->bounds = read_bounds(settings);
    read_names(settings, format->names);
    settings->play = given[OPTION_MISERE] ? STONEGAME_MISERE : STONEGAME_NORMAL;
}
