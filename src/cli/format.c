/* The options that solving and gen share: the layout, the names and the bounds. */
#include "options.h"

#include "input/header.h"
#include "input/number.h"

#include <stdio.h>

void read_option(const Settings *settings, Option option, uint64_t *value) {
    const char *text = settings->given[option];
    if (text && number_read(slice_of(text), value) != NUMBER_GOOD)
        fail("--%s '%s' %s", options[option].name, quote(slice_of(text)).text,
             number_complaint(slice_of(text)));
}

static Bounds read_bounds(const Settings *settings) {
    const Bounds none = {0, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    const Bounds for_gen = {
        .min = 1, .max = 1000000000, .length = 50, .count = 1000, .sum = UINT64_MAX};
    Bounds bounds = settings->command & GEN ? for_gen : none;
    read_option(settings, OPTION_MIN, &bounds.min);
    read_option(settings, OPTION_MAX, &bounds.max);
    read_option(settings, OPTION_LENGTH, &bounds.length);
    read_option(settings, OPTION_COUNT, &bounds.count);
    read_option(settings, OPTION_SUM, &bounds.sum);
    if (bounds.count == 0)
        fail("--count is 0, but a file has at least one game; give 1 or more");
    if (bounds.min > bounds.max)
        fail("--min %" PRIu64 " is above --max %" PRIu64
             ", so no number is allowed; lower the one, or raise the other",
             bounds.min, bounds.max);
    return bounds;
}

/* Returns whether --check could misread a name that gen has written after a game. */
static bool is_hard_to_read(Slice name) {
    return name.length > LONGEST_FIELD || starts_in(name, BAR) ||
           has_any(name, QUOTE | SEMICOLON | HASH | SLASH | OPENERS | CLOSERS);
}

static void check_name(const Settings *settings, Slice name) {
    const Quote shown = quote(name);
    if (settings->given[OPTION_ANSWERS] && is_hard_to_read(name))
        fail("--check could not read the name '%s' back; give --names a short word in its place",
             shown.text);
    bool shows = false;
    while (name.length) {
        const uint32_t code = utf8_take(&name);
        const uint32_t character = code % UTF8_STRAY; /* A stray byte is taken as Latin-1. */
        const bool is_modifier = unicode_is_modifier(character);
        if (character == ' ' || !(unicode_is_visible(character) || is_modifier))
            fail(
                "--names has '%s'; give names without blanks, control characters or invisible ones",
                shown.text);
        if (code >= UTF8_STRAY && settings->given[OPTION_JSON])
            fail("--names has '%s'; give names in UTF-8, as JSON requires", shown.text);
        shows |= !is_modifier;
    }
    if (!shows)
        fail("--names has a name that is all invisible; give one that can be seen");
}

static void read_names(const Settings *settings, Slice names[2]) {
    const char *usual = settings->format.pairs ? "X,Y" : "A,B";
    Slice rest = slice_of(settings->given[OPTION_NAMES] ? settings->given[OPTION_NAMES] : usual);
    names[0] = cut_until(&rest, COMMA);
    slice_take(&rest, ",");
    names[1] = rest;
    if (!names[0].length || !names[1].length || has_any(names[1], COMMA))
        fail("--names takes two names with a comma between them, as in Alice,Bob");
    if (slice_matches(names[0], names[1]))
        fail("--names takes two names that differ by more than case; change one of them");
    check_name(settings, names[0]);
    check_name(settings, names[1]);
}

static void read_columns(const char *text, Format *format) {
    format->columns = read_column_names(text);
    const size_t min_for_game = format->pairs ? 2 : 1;
    if (format->claims && format->columns.count <= min_for_game)
        fail("--columns lacks a name for --check; after the game's columns, add the winner's "
             "column");
}

static Layout choose_layout(const char *const *given, const Format *format) {
    if (given[OPTION_ONE] || (format->pairs && format->operands))
        return LAYOUT_ONE;
    if (given[OPTION_COUNTED])
        return LAYOUT_COUNTED;
    if (given[OPTION_CONTEST])
        return LAYOUT_CONTEST;
    if (given[OPTION_LINES] || format->pairs || format->claims)
        return LAYOUT_LINES;
    return LAYOUT_UNSTATED;
}

static void list_barred_options(Settings *settings) {
    char *end = settings->format.barred;
    for (Option option = 0; option < OPTIONS; option++)
        if (!may_add_option(settings, option))
            end += sprintf(end, "%s ", options[option].name);
}

void set_format(Settings *settings) {
    const char *const *given = settings->given;
    const Words inputs = settings->inputs;
    const bool has_files = given[OPTION_FILE] || given[OPTION_CHECK] || inputs.count == 0 ||
                           (inputs.count == 1 && strcmp(inputs.words[0], "-") == 0);
    Format *format = &settings->format;
    *format = (Format){.pairs = settings->command & ANY_ALTERNATING,
                       .operands = (settings->command & SOLVING) && !has_files,
                       .claims = given[OPTION_CHECK] || given[OPTION_ANSWERS],
                       .drops_first_line = given[OPTION_HEADER],
                       .strict = given[OPTION_STRICT],
                       .exact = given[OPTION_EXACT]};
    check_options(settings);
    list_barred_options(settings);
    format->layout = choose_layout(given, format);
    format->bounds = read_bounds(settings);
    read_names(settings, format->names);
    if (given[OPTION_COLUMNS])
        read_columns(given[OPTION_COLUMNS], format);
    settings->play = given[OPTION_MISERE] ? STONEGAME_MISERE : STONEGAME_NORMAL;
}
