#include "commas.h"

#include <stdio.h>

enum { GROUP_DIGITS = 3 };

static void check_not_thousands(Place comma, Slice number) {
    Slice rest = number;
    if (slice_starts(number, "0") && cut_span(&rest, DIGITS).length == GROUP_DIGITS)
        fail_at(comma,
                "the comma in ',%s' may mark thousands or decimals; remove it, or if it parts two "
                "numbers, put a blank after it",
                quote(number).text);
}

void commas_check_halves(const Source *source, Slice left, Slice right) {
    const char *joint = slice_end(left);
    if (joint + 1 == right.bytes && *joint == ',' && has_leading_zero(right) &&
        !has_leading_zero(left))
        check_not_thousands(source_place(source, joint), right);
}

/* Many spreadsheets write 1.5e+11 as 1,5e+11. But in 1,5e3,2 another comma follows. */
static bool may_be_decimals(const Lexer *lexer) {
    Slice number = lexer->token.text;
    if (!cut_span(&number, DIGITS).length || !slice_starts(number, "e"))
        return false;
    Slice after = slice_from(lexer_rest(lexer), lexer->token.text.length);
    return !(slice_take(&after, ",") && starts_in(after, DIGITS));
}

static uint64_t count_groups(const Commas *commas, Joint joint, Slice number) {
    const bool may_lead = !has_leading_zero(number);
    slice_take(&number, "+");
    const size_t digits = cut_span(&number, DIGITS).length;
    if (joint == BARE_COMMA)
        return commas->groups > 0 && digits == GROUP_DIGITS ? commas->groups + 1 : 0;
    return may_lead && digits <= GROUP_DIGITS && !number.length ? 1 : 0;
}

void commas_check(Commas *commas, const Progress *progress, const Lexer *lexer, Joint joint) {
    const Slice number = lexer->token.text;
    const uint64_t width = lexer->gap.width;
    commas->has_joint[joint] = true;
    if (joint == BARE_COMMA && !commas->after_leading_zero)
        check_not_thousands(lexer_place(lexer, width), number);
    if (commas->has_joint[BARE_COMMA] && commas->has_joint[NO_COMMA])
        fail_at(lexer_place(lexer, width),
                "separators are mixed on this line, so a comma may mark thousands or decimals; "
                "use one kind, and write each number in digits only");
    /* One number is no game of two budgets, and code has no decimal commas. */
    const bool may_be_one_pile = !progress->format->pairs && !progress->draft.closer;
    if (joint == BARE_COMMA && commas->groups == 1 && may_be_one_pile && may_be_decimals(lexer))
        fail_at(lexer_place(lexer, width),
                "this comma may mark decimals; write a point for that, or if it parts two piles, "
                "put a blank after it");
    commas->groups = count_groups(commas, joint, number);
    if (commas->groups == 2 && !commas->between_groups.line)
        commas->between_groups = lexer_place(lexer, width);
    if (commas->between_groups.line && commas->has_joint[SPACED_COMMA])
        fail_at(commas->between_groups,
                "this comma may mark thousands, as the others have a blank after them; remove it, "
                "or put a blank after it too");
    commas->after_leading_zero = has_leading_zero(number);
}

bool commas_are_settled(const Commas *commas) {
    return commas->groups < 2 && !commas->after_leading_zero;
}

void commas_doubt_groups(const Commas *commas, Progress *progress) {
    if (progress->format->layout != LAYOUT_UNSTATED || progress->draft.list != NO_LIST ||
        commas->groups < 2 || commas->groups != progress->game.count)
        return;
    progress->draft.doubtful_count = commas->groups;
    (void)snprintf(progress->doubt, sizeof progress->doubt, "%s",
                   "this may be one number with thousands commas; remove them, or if they part "
                   "the piles, use --one");
}

void commas_doubt_quoted(Progress *progress, const Token *pile) {
    const Draft *draft = &progress->draft;
    if (!starts_in(pile->text, QUOTE) || progress->format->pairs || progress->game.count != 1 ||
        draft->list != NO_LIST || draft->is_counted)
        return;
    /* "2,050" could not be two piles. */
    if (!slice_has(pile->text, ',') || slice_contains(pile->text, ",0"))
        return;
    progress->draft.doubtful_count = 1;
    (void)snprintf(progress->doubt, sizeof progress->doubt,
                   "'%s' may be one pile or a list; remove its commas, or for a list, put [ ] "
                   "inside its quotes",
                   quote(pile->text).text);
}

bool is_list_in_cell(Slice text, bool is_one_comma_enough) {
    if (is_grouped(text))
        return false;
    size_t commas = 0;
    for (Slice rest = text; rest.length; cut(&rest, 1)) {
        if (starts_in(rest, BLANKS | SEMICOLON | BAR | LINE_ENDS | OPENERS))
            return true;
        if (starts_in(rest, COMMA) && has_leading_zero(slice_from(rest, 1))) /* India's 1,00,000 */
            return false;
        commas += starts_in(rest, COMMA);
    }
    return commas >= 2 || (commas == 1 && is_one_comma_enough);
}
