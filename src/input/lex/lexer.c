#include "lexer.h"

#include "claim.h"
#include "syntax.h"

Lexer lexer_for_cell(Source *source, const Format *format) {
    return (Lexer){source, format, .cell_marks = DELIMITERS, .token.kind = TOKEN_END};
}

Lexer lexer_for_line(Source *source, const Format *format) {
    Lexer lexer = lexer_for_cell(source, format);
    lexer.has_comments = !format->operands;
    lexer.has_claims = format->claims;
    return lexer;
}

/* Returns how long the separator at the start of the text is, or 0. Among cells, "" counts as
 * one. But alone on its line it is a missing value, and """a" starts a word. */
static size_t separator_length(const Lexer *lexer, Slice text) {
    if (starts_in(text, SEPARATORS))
        return 1;
    if (lexer->in_quotes || !slice_take(&text, "\"\""))
        return 0;
    const bool is_cell = lexer->is_first ? starts_in(text, SEPARATORS) : !starts_in(text, QUOTE);
    return is_cell ? 2 : 0;
}

/* Passes the gap before the next token, and returns the text after it. */
static Slice take_gap(Lexer *lexer) {
    Source *source = lexer->source;
    const TokenKind before = lexer->token.kind;
    /* A mark ends a cell, which is empty unless a number or a list came first. */
    bool is_filled = before == TOKEN_NUMBER || before == TOKEN_CLOSE ||
                     (before == TOKEN_QUOTE && !lexer->in_quotes);
    Gap gap = {0};
    Slice text = source_reach(source);
    for (size_t length; (length = separator_length(lexer, text)) > 0; text = source_reach(source)) {
        const Classes class = class_of(*text.bytes);
        const bool is_mark = (class & lexer->cell_marks) != 0;
        /* The bar that starts a row of Markdown has no cell before it. */
        const bool is_edge =
            class == BAR && lexer->is_first && !(gap.classes & (DELIMITERS | QUOTE));
        if (gap.empty_cell > 0 || class == QUOTE || (is_mark && !is_filled && !is_edge))
            gap.empty_cell += length;
        if (is_mark || class == QUOTE)
            is_filled = false;
        gap.classes |= class;
        gap.width += length;
        source->at += length;
    }
    lexer->gap = gap;
    return text;
}

/* Returns the field that starts the text. One that is too long to be right is cut short. */
static Slice find_field(const Lexer *lexer, Slice text) {
    const Classes ends = SEPARATORS | OPENERS | CLOSERS;
    const bool is_quoted = starts_in(text, QUOTE);
    bool in_own_quotes = is_quoted;
    text = slice_head(text, LONGEST_FIELD + 2); /* A // may start at the last byte that counts. */
    for (Slice rest = slice_from(text, 1);; cut(&rest, 1)) {
        cut_until(&rest, ends | LINE_ENDS | QUOTE | SLASH);
        if (is_quoted && starts_in(rest, QUOTE))
            in_own_quotes = !in_own_quotes;
        const bool is_last = !rest.length || starts_in(rest, LINE_ENDS);
        const bool ends_game = lexer->in_quotes && starts_in(rest, QUOTE);
        const bool ends_field =
            starts_in(rest, ends) || (lexer->has_comments && starts_comment(rest, false));
        if (is_last || ends_game || (ends_field && !in_own_quotes))
            return slice_head(slice_between(text.bytes, rest.bytes), LONGEST_FIELD + 1);
    }
}

/* Returns whether only separators and a comment follow the next `length` bytes. It may read. */
static bool ends_line(Source *source, size_t length) {
    Slice rest = skip_span(slice_from(source_ahead(source), length), SEPARATORS);
    /* A spreadsheet may add thousands of separators, so the line may go on out of reach. */
    if (slice_end(rest) - source->at == FIELD_REACH && rest.length < strlen("//"))
        rest = skip_span(slice_from(source_line(source), length), SEPARATORS);
    return !rest.length || starts_comment(rest, is_in(rest.bytes[-1], BLANKS));
}

/* Returns the name's length if the text starts with it, and else 0. */
static size_t measure_name(Slice text, Slice name) {
    const bool starts_so =
        slice_matches(slice_head(slice_head(text, FIELD_REACH), name.length), name);
    return starts_so ? name.length : 0;
}

/* Returns how long the claim at the cursor is, or 0. It may read. A claim is a field, perhaps in
 * quotes; but a name may also hold what would end a field, as P(1) does. */
static size_t find_claim(const Lexer *lexer, Slice text) {
    const Format *format = lexer->format;
    const Slice field = find_field(lexer, text);
    const size_t lengths[] = {is_player(format, field) ? field.length : 0,
                              measure_name(text, format->names[0]),
                              measure_name(text, format->names[1])};
    size_t longest = 0;
    for (size_t i = 0; i < sizeof lengths / sizeof *lengths; i++)
        if (lengths[i] > longest && ends_line(lexer->source, lengths[i]))
            longest = lengths[i];
    return longest;
}

/* Quotes may enclose a whole game: "[1, 2]", or in a check file "1 2". Not so those of "1,500". */
static bool is_quote_of_game(const Lexer *lexer, Slice text) {
    if (!starts_in(text, QUOTE))
        return false;
    if (lexer->in_quotes)
        return true;
    return lexer->is_first && (lexer->has_claims || slice_starts(text, "\"[")) &&
           token_of(find_field(lexer, text)).kind != TOKEN_NUMBER;
}

/* Returns any code that starts the text: from a letter to an =, and the blanks after that. */
static Slice find_prefix(Slice text) {
    const Slice none = {text.bytes, 0};
    Slice rest = text;
    if (starts_in(text, DIGITS | OPENERS) || !unicode_is_letter(utf8_take(&rest)))
        return none;
    rest = slice_head(text, LONGEST_PREFIX);
    const Slice code = cut_until(&rest, EQUALS | LINE_ENDS);
    if (!starts_in(rest, EQUALS) ||
        before_comment(slice_head(text, code.length + 1)).length <= code.length)
        return none;
    const Slice value =
        skip_span(slice_from(slice_head(text, FIELD_REACH), code.length + 1), BLANKS);
    if (!value.length || starts_in(value, LINE_ENDS))
        return none;
    return slice_between(text.bytes, value.bytes);
}

/* Returns 'a' or 'b' for prefixes such as "a=", "long B = " and "Input: a ="; or else 0. */
static char budget_named_by(Slice prefix) {
    Slice word = {prefix.bytes, 0};
    while (starts_in(prefix, LETTERS)) {
        word = cut_span(&prefix, LETTERS | DIGITS | UNDERSCORE);
        cut_span(&prefix, BLANKS | COLON);
    }
    if (word.length != 1 || !starts_in(prefix, EQUALS))
        return 0;
    const char name = fold_case(*word.bytes);
    return (char)(name == 'a' || name == 'b' ? name : 0);
}

static Token mark_token(TokenKind kind, const char *at, size_t length) {
    return (Token){{at, length}, kind, NOT_A_NUMBER, 0};
}

/* Returns the bracket that opens a list, or a field. A prefix before it is passed. */
static Token find_value(Lexer *lexer, Slice text) {
    const Slice prefix = find_prefix(text);
    if (starts_in(slice_from(text, prefix.length), OPENERS))
        return mark_token(TOKEN_OPEN, slice_end(prefix), 1);
    if (prefix.length && lexer->format->pairs)
        lexer->budget_name = budget_named_by(prefix);
    if (lexer->budget_name) {
        lexer->source->at = slice_end(prefix);
        text = source_reach(lexer->source);
    }
    return token_of(find_field(lexer, text));
}

/* Returns whether digits may be a player's name, or the start of one. */
static bool may_be_claim(const Lexer *lexer, Slice digits) {
    const Slice *names = lexer->format->names;
    return lexer->has_claims && (slice_is_same(digits, slice_head(names[0], digits.length)) ||
                                 slice_is_same(digits, slice_head(names[1], digits.length)));
}

static Token find_token(Lexer *lexer, Slice text) {
    /* Most tokens are digits up to a separator, which none of the tests below would change. */
    if (starts_in(text, DIGITS)) {
        Slice rest = text;
        const Token number = take_digits(&rest);
        if (starts_in(rest, SEPARATORS | CLOSERS | LINE_ENDS) && !may_be_claim(lexer, number.text))
            return number;
    }
    if (!text.length || starts_in(text, LINE_ENDS))
        return mark_token(TOKEN_END, text.bytes, 0);
    if (lexer->has_comments && starts_in(text, HASH | SLASH)) {
        const bool after_blank = lexer->gap.width ? is_in(text.bytes[-1], BLANKS) : lexer->is_first;
        Slice start = slice_head(text, strlen("//"));
        if (starts_comment(cut_until(&start, LINE_ENDS), after_blank))
            return mark_token(TOKEN_COMMENT, text.bytes, starts_in(text, HASH) ? 1 : 2);
    }
    if (lexer->has_claims && !lexer->in_brackets && !lexer->in_quotes) {
        const size_t length = find_claim(lexer, text);
        text = source_reach(lexer->source);
        if (length > 0)
            return mark_token(TOKEN_CLAIM, text.bytes, length);
    }
    if (is_quote_of_game(lexer, text))
        return mark_token(TOKEN_QUOTE, text.bytes, 1);
    if (starts_in(text, CLOSERS))
        return mark_token(TOKEN_CLOSE, text.bytes, 1);
    return find_value(lexer, text);
}

bool lexer_next(Lexer *lexer) {
    lexer->is_first = lexer->token.kind == TOKEN_END;
    lexer->budget_name = 0;
    const Slice text = take_gap(lexer);
    const uint64_t after_gap = source_span(lexer->source, text).start;
    lexer->token = find_token(lexer, text);
    lexer->prefix_length =
        (size_t)(source_span(lexer->source, lexer->token.text).start - after_gap);
    lexer->source->at = slice_end(lexer->token.text);

    const TokenKind kind = lexer->token.kind;
    if (kind == TOKEN_QUOTE)
        lexer->in_quotes = !lexer->in_quotes;
    if (kind == TOKEN_OPEN || kind == TOKEN_CLOSE)
        lexer->in_brackets = kind == TOKEN_OPEN;
    return kind != TOKEN_COMMENT && kind != TOKEN_END;
}

Slice lexer_rest(const Lexer *lexer) {
    Slice rest = slice_between(lexer->token.text.bytes, lexer->source->end);
    rest = slice_head(rest, FIELD_REACH - (lexer->budget_name ? 0 : lexer->prefix_length));
    return cut_until(&rest, LINE_ENDS);
}

Place lexer_place(const Lexer *lexer, uint64_t back) {
    Place place = source_place(lexer->source, lexer->token.text.bytes);
    place.column -= lexer->prefix_length + back;
    return place;
}
