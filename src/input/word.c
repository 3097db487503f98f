/* The errors of a plain line: for a gap, and for a field that is no good number. */
#include "token.h"

#include "number.h"

void refuse_gap(const Source *source, Facts facts, const char *gap, Slice token) {
    const Place place = source_place(source, gap);
    const Facts clashes = facts & facts >> CLASH;
    if (clashes & EMPTY_CELL)
        fail_at(place, "an empty cell stands before '%s'; write a number there, or remove the cell",
                quote(token).text);
    if (clashes & BARE_COMMA)
        fail_at(place, "separators are mixed on this line, so a comma may mark thousands or "
                       "decimals; use one kind, and write each number in digits only");
    if (clashes & GROUP_COMMA)
        fail_at(place, "a comma on this line may mark thousands, as others have a blank after "
                       "them; remove it, or put a blank after it too");
    fail_at(place, "the first number may be a line number, as this gap is of another kind than the "
                   "one after that; use one separator throughout, or remove the line numbers");
}

#define OR_LABEL "; or if a label or its number starts each line, remove those"
#define OR_HEADER                                                                                  \
    "; or if this line is a header, name its columns with --columns, or drop it with --header"

/* Returns what else a line may have been meant as. */
static const char *advice_for_line(const Progress *progress, bool may_be_label) {
    if (progress->format.operands)
        return "";
    if (may_advise_dropping(progress, progress->source->place.line))
        return may_be_label ? OR_LABEL OR_HEADER : OR_HEADER;
    if (may_be_label)
        return OR_LABEL "; or if this line is a footer, remove it";
    return "; or if this line is a title or a footer, remove it";
}

static void check_not_player(const Progress *progress, Slice word, Slice rest, bool is_first) {
    const Format *format = &progress->format;
    if (!is_player(format, word))
        return;
    if (format->claims && progress->draft.list != OPEN_LIST)
        refuse(progress->source, rest,
               "goes on after the winner; put the winner last, and blanks around the # of any "
               "comment%s",
               advise_claim(format).text);
    if (format->claims || is_first || progress->draft.closer)
        return;
    if (!may_advise(format, format->operands ? "expect" : "check"))
        refuse(progress->source, word, "names a player, but a game is only numbers; remove it");
    refuse(progress->source, word, "names a player; to check that claim, use %s",
           format->operands ? "--expect before it" : "--check, with a game on each line");
}

/* `rest` starts with a word, and has an = that no list or budget follows. */
FAILS static void refuse_code(const Progress *progress, Slice word, Slice rest) {
    const Source *source = progress->source;
    const Format *format = &progress->format;
    const Slice code = cut_until(&rest, EQUALS);
    const Slice value = skip_span(rest, EQUALS | BLANKS);
    if (code.length >= LONGEST_CODE)
        refuse(source, word,
               "starts more than 256 bytes of code before an =; shorten that, or remove it");
    if (format->pairs)
        refuse(source, word,
               "is code, which is not run; write only the budgets, as in 7 6 or a=7 b=6%s",
               advise_claim(format).text);
    const bool is_alone = !slice_has(value, '=') && !has_any(value, OPENERS);
    if (format->operands && is_alone && starts_in(value, DIGITS))
        refuse(source, word,
               "has no list in brackets after its =; a shell removes the braces of {1,2}, so put "
               "the whole list in quotes, or give only the piles");
    refuse(source, word,
           "is code, which is not run; write only the list, as in [1, 2] or p = [1, 2]%s",
           advise_claim(format).text);
}

void refuse_word(const Token *token, Slice word) {
    const Progress *progress = token->progress;
    const bool is_first = token->facts == 0;
    Slice rest = token->text;
    rest = cut_until(&rest, LINE_ENDS);
    const Source *source = progress->source;
    const Format *format = &progress->format;
    const char *complaint = number_complaint(word);
    if (format->operands && starts_comment(word, true))
        refuse(source, word, "would start a comment, but only a file may have those; leave it out");
    if ((token->facts & IN_CELL) && (starts_in(word, HASH | SLASH) || is_player(format, word)))
        refuse(source, word, "stands in a list of piles; leave only the piles in their cell");
    if (!format->operands)
        rest = before_comment(rest);
    check_not_player(progress, word, rest, is_first);
    if (is_first && is_dashes(rest) && rest.length > 1 && may_advise(format, "columns"))
        refuse(source, rest,
               "may underline a header of numbers; if it does, name the columns to read with "
               "--columns, and if not, remove it");
    if (!is_mere_word(word))
        refuse(source, word, "%s%s", complaint, advise_claim(format).text);
    const bool needs_claim = format->claims && progress->game.count > 0;
    if (slice_has(rest, '=') && !starts_in(word, DIGITS | EQUALS) && !needs_claim)
        refuse_code(progress, word, rest);
    if (format->operands && is_first)
        refuse(source, word, "%s, or if it is a file, put -f before it", complaint);
    cut(&rest, slice_head(rest, word.length).length);
    const Slice after = skip_span(rest, SEPARATORS);
    const char *advice = advice_for_line(progress, is_first && starts_as_game(after));
    if (needs_claim && !after.length && progress->draft.list != OPEN_LIST)
        refuse(source, word, "%s%s%s", advise_names(format).text, advise_claim(format).text,
               advice);
    refuse(source, word, "%s%s%s", format->claims ? "is not a number" : complaint,
           advise_claim(format).text, advice);
}
