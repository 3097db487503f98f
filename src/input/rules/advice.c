#include "advice.h"

const char advice_word[] = "is not a number; write one in the digits 0 to 9, or remove the line if "
                           "it is a title or a footer";

const char advice_hash[] = "a comment needs a blank on each side of its #";

const char *advice_columns(const Format *format) {
    if (format->drops_first_line)
        return format->claims ? "--columns (the winner's last) in place of --header"
                              : "--columns in place of --header";
    return format->claims ? "--columns (the winner's last)" : "--columns";
}

const char *advice_drop(const Format *format, bool is_first_line) {
    const bool option_is_free = !format->drops_first_line && !format->columns;
    return is_first_line && option_is_free ? "drop it with --header" : "remove it";
}

/* The shape of a file never says for sure which of these is meant. */
const char *advice_layouts(const Format *format) {
    if (format->operands)
        return "use --one if all is one game, and else pipe the games in";
    return "say how to read it: --lines (a game a line), --one (all is one game), --counted (each "
           "game after its count), --contest (the same, after a count of games) or --columns "
           "(only some columns of a table)";
}

const char *advice_lists(const Format *format) {
    if (format->operands)
        return "pipe them in, a list a line, and use --lines";
    if (has_counts(format->layout))
        return "put its count before each";
    if (format->layout == LAYOUT_ONE)
        return "give each a line, and use --lines in place of --one";
    return format->layout == LAYOUT_LINES ? "give each a line"
                                          : "give each a line, and use --lines";
}

const char *advice_third_budget(const Format *format, bool on_later_line) {
    if (format->operands || format->exact)
        return "give only those";
    if (on_later_line)
        return "if each line is a game, leave out --one";
    if (format->columns)
        return "name only their columns in --columns, and with --check the winner's";
    if (format->drops_first_line)
        return "give only those, or pick them with --columns in place of --header";
    return "give only those, or a header that calls their columns a and b";
}

const char *advice_lone_budget(const Format *format, bool is_first_game) {
    if (format->columns)
        return "name the other's column in --columns too";
    /* A lone number on the first line may only mean that the layout is another. */
    if (format->layout != LAYOUT_LINES || format->claims || !is_first_game)
        return "add the other";
    if (format->exact)
        return "add the other, or use --contest if this is a count of games";
    return "add the other, or use --contest (this is a count of games) or --one (the other is on "
           "the next line)";
}
