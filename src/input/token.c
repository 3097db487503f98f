#include "token.h"

#include "line.h"
#include "number.h"

static bool is_first(const Token *token) {
    return token->facts == 0;
}

static bool has_comments(const Token *token) {
    return !(token->facts & IN_CELL) && !token->progress->format.operands;
}

/* Returns the field that starts the text. One that is too long to be right is cut short. */
static Slice find_field(const Token *token, Slice text) {
    const Classes quotes = token->facts & IN_QUOTES ? QUOTE : 0;
    Slice rest = slice_head(text, LONGEST_FIELD + 1);
    while (!quotes && slice_take(&rest, "\"")) { /* A doubled quote opens them again. */
        cut_until(&rest, QUOTE | LINE_ENDS);
        slice_take(&rest, "\"");
    }
    while (cut_until(&rest, NUMBER_ENDS | OPENERS | SLASH | quotes), starts_in(rest, SLASH)) {
        if (has_comments(token) && starts_comment(rest, false))
            break;
        cut(&rest, 1);
    }
    return slice_between(text.bytes, rest.bytes);
}

void check_is_no_list(const Progress *progress, Slice pile) {
    const Format *format = &progress->format;
    /* "2,050" could not be two piles. */
    if (format->layout == LAYOUT_LINES && !format->pairs && starts_in(pile, QUOTE) &&
        slice_has(pile, ',') && !slice_contains(pile, ",0"))
        refuse(progress->source, pile,
               "may be one pile or a list; remove its commas, or for a list, put [ ] inside its "
               "quotes");
}

/* A line's first number may be all of its game, or only number it. */
static void check_first_number(const Token *token, Slice number) {
    const Slice after = slice_from(token->text, number.length);
    const Slice next = find_field(token, skip_span(after, SEPARATORS));
    if (!starts_as_number(next))
        check_is_no_list(token->progress, number);
    else if (slice_last(number) == '.' && !slice_has(next, '.') &&
             next.bytes == skip_span(after, BLANKS).bytes)
        refuse(token->progress->source, number,
               "ends in a point, so this line may be numbered; remove that number, or if it is "
               "part of the game, only its point");
}

/* Refuses a number if the bare comma before it may be a part of it. */
static void check_half_number(const Token *token, Slice number) {
    const size_t digits = count_digits(number.bytes);
    const Progress *progress = token->progress;
    const char *comma = token->gap.text.bytes;
    if (digits == GROUP_DIGITS && has_leading_zero(number) && !(token->facts & PADDED_START))
        fail_at(source_place(progress->source, comma),
                "the comma in ',%s' may mark thousands or decimals; remove it, or if it parts two "
                "numbers, put a blank after it",
                quote(number).text);
    /* Many spreadsheets write 1.5e+11 as 1,5e+11. But one number is no game of two budgets, and
     * code has no decimal commas. */
    const bool after_one_digit = is_digit(comma[-1]) && !is_in(comma[-2], DIGITS | FULL_STOP);
    if (after_one_digit && digits > 0 && fold_case(slice_at(number, digits)) == 'e' &&
        !progress->format.pairs && !progress->draft.closer)
        fail_at(source_place(progress->source, comma),
                "this comma may mark decimals; write a point for that, or if it parts two piles, "
                "put a blank after it");
}

/* Takes a good number that is not plain. */
static const char *take_spelled_number(Token *token, Slice number, uint64_t value) {
    const size_t digits = count_digits(number.bytes);
    token->facts = check_gap(token->progress, token->facts, token->gap, number, digits) |
                   AFTER_NUMBER | HAS_SPELLED;
    layout_number(token->progress, token->progress->format.pairs, number, value);
    return slice_end(number);
}

/* Takes a field that can only be a number, in any spelling. */
static const char *take_field_as_number(Token *token) {
    const Slice number = find_field(token, token->text);
    uint64_t value = 0;
    if (number_read(number, &value) != NUMBER_GOOD)
        refuse_word(token, number);
    if (is_first(token) && (*number.bytes == '"' || slice_last(number) == '.'))
        check_first_number(token, number);
    if (!(token->facts & (HAS_GAP | AFTER_NUMBER)) && has_leading_zero(number))
        token->facts |= PADDED_START;
    if ((token->facts & AFTER_NUMBER) && slice_is(token->gap.text, ","))
        check_half_number(token, number);
    return take_spelled_number(token, number, value);
}

/* Judges the gap before a bracket, a quote or code. Only a number can be half of another. */
static void check_gap_before(Token *token, Slice text) {
    const Facts after = token->facts & AFTER_ANY ? AFTER_CELL : 0;
    const Facts facts = (token->facts & ~(Facts)AFTER_ANY) | after;
    token->facts = check_gap(token->progress, facts, token->gap, text, 0);
}

static char closer_of(char opener) {
    if (opener == '[')
        return ']';
    return opener == '(' ? ')' : '}';
}

static const char *open_list(Token *token, const char *at) {
    Progress *progress = token->progress;
    const Slice bracket = {at, 1};
    check_gap_before(token, bracket);
    if (progress->draft.closer)
        refuse(progress->source, bracket,
               "starts a JSON object or a list of lists, and those are not read; save the games as "
               "CSV, or write each as one list on a line of its own%s",
               advice_to_use_lines(&progress->format));
    /* A game's quotes or its cell have opened it already. */
    if (progress->draft.list != OPEN_LIST || progress->game.count > 0)
        layout_open_list(progress, bracket);
    progress->draft.closer = closer_of(*at);
    progress->bracket = source_place(progress->source, at);
    return at + 1;
}

/* Takes the bracket or the quote that ends a list. */
static const char *close_list(Token *token) {
    Progress *progress = token->progress;
    const Slice closer = slice_head(token->text, 1);
    if (*closer.bytes == '"')
        token->facts &= ~(Facts)IN_QUOTES;
    else if (*closer.bytes == progress->draft.closer)
        progress->draft.closer = 0;
    else
        refuse(progress->source, closer,
               "closes no such bracket; open the list with its partner, or if the line starts with "
               "a label or its number, remove those from each line");
    layout_close_list(progress);
    token->facts = (token->facts & ~(Facts)AFTER_ANY) | AFTER_CELL | HAS_VALUE;
    return slice_end(closer);
}

/* Quotes may enclose a whole game: "[1, 2]", or in a check file "1 2". Not so those of "1,500". */
static bool opens_quoted_game(const Token *token) {
    return is_first(token) &&
           (token->progress->format.claims || slice_starts(token->text, "\"[")) &&
           !has_number_form(find_field(token, token->text));
}

/* Among cells, "" is an empty one. But alone on its line it is a missing value, and """a" starts
 * a word. */
static bool is_empty_cell(const Token *token) {
    Slice rest = token->text;
    return slice_take(&rest, "\"\"") && starts_in(rest, SEPARATORS | LINE_ENDS) &&
           !(is_first(token) && starts_in(skip_span(rest, BLANKS), LINE_ENDS));
}

/* Returns any code that starts the text: up to an =, and the blanks after that. */
static Slice find_code(Slice text) {
    Slice rest = slice_head(text, LONGEST_CODE);
    const Slice code = cut_until(&rest, EQUALS | LINE_ENDS);
    if (!starts_in(rest, EQUALS) || before_comment(code).length < code.length)
        return slice_head(text, 0);
    return slice_between(text.bytes, skip_span(slice_from(text, code.length + 1), BLANKS).bytes);
}

/* Returns 'a' or 'b' for code such as "a=", "long B = " and "Input: a ="; or else 0. */
static char budget_named_by(Slice code) {
    Slice word = {code.bytes, 0};
    while (starts_in(code, LETTERS)) {
        word = cut_span(&code, LETTERS | DIGITS | UNDERSCORE);
        cut_span(&code, BLANKS | COLON);
    }
    const char name = fold_case(slice_at(word, 0));
    const bool is_budget = word.length == 1 && (name == 'a' || name == 'b');
    return (char)(is_budget && starts_in(code, EQUALS) ? name : 0);
}

/* Takes a token that starts as a field does. */
OUT_OF_LINE FLATTENED static const char *take_other(Token *token) {
    Progress *progress = token->progress;
    const Slice text = token->text;
    if (progress->format.claims) {
        const Slice field = find_field(token, text);
        stonegame_player player = STONEGAME_FIRST;
        if (find_player(&progress->format, field, &player) &&
            take_claim(progress, token->facts, token->gap, field, player))
            return slice_end(field);
    }
    if (is_empty_cell(token)) {
        token->facts |= EMPTY_CELL;
        return text.bytes + 2;
    }
    if (starts_in(text, QUOTE) && opens_quoted_game(token)) {
        check_gap_before(token, slice_head(text, 1));
        layout_open_list(progress, slice_head(text, 1));
        token->facts |= IN_QUOTES;
        return text.bytes + 1;
    }
    const Slice code = starts_with_letter(text) ? find_code(text) : slice_head(text, 0);
    const Slice value = slice_from(text, code.length);
    if (starts_in(value, OPENERS))
        return open_list(token, value.bytes);
    const char name = (char)(progress->format.pairs ? budget_named_by(code) : 0);
    if (!name || !starts_in(value, DIGITS | PLUS | MINUS | FULL_STOP | QUOTE))
        return take_field_as_number(token);
    check_gap_before(token, code);
    layout_name_budget(progress, code, name);
    return value.bytes;
}

OUT_OF_LINE FLATTENED const char *take_token(Token *token) {
    const Slice text = token->text;
    if (starts_in(text, OPENERS))
        return open_list(token, text.bytes);
    if (starts_in(text, token->facts & IN_QUOTES ? CLOSERS | QUOTE : CLOSERS))
        return close_list(token);
    if (starts_in(text, DIGITS | QUOTE) && token->progress->number_starts) {
        uint64_t value = 0;
        const char *end = read_saved_number(text.bytes, &value);
        if (end && is_in(*end, NUMBER_ENDS))
            return take_spelled_number(token, slice_between(text.bytes, end), value);
    }
    if (!starts_comment(text, is_in(text.bytes[-1], BLANKS)) || !has_comments(token))
        return take_other(token);
    token->facts |= AT_COMMENT;
    return text.bytes;
}
